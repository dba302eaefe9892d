@echo off
rem Runs Faro on Windows, and starts it again 30 seconds after it fails.
title Faro
cd /d "%~dp0.."

:run
.venv\Scripts\faro.exe run && exit /b
timeout /t 30
goto run
