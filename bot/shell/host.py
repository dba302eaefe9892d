"""Running the bot for real, with plain words for what a host can get wrong."""

import asyncio
import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import discord
import typer
from pydantic import ValidationError

from bot.client import Faro
from bot.settings import Settings
from bot.shell import logins, logs, portal
from bot.shell.collector import tune_collector
from bot.store.files import exclusive_use

TOKEN_STEPS = f"""
  1. Open {portal.ADDRESS} and pick your application, or make one.
  2. On its Bot page, press Reset Token, and copy the token.
  3. In the folder where you run Faro, make a file called .env with this line in it:
       FARO_TOKEN=paste-the-token-here
  4. Run faro run again.

To try Faro without a token, run faro demo."""

_CERTIFICATE_CURE = """\
Python could not verify Discord's certificate, so Faro has not connected.
  On macOS, open the Python folder in Applications, and double-click Install Certificates.command.
  Elsewhere, check this machine's date, and install its updates (on Linux, ca-certificates).
Then try again."""


class HostingError(Exception):
    """Something that the host must put right. The message says how."""


class TokenError(HostingError):
    """The token is missing or wrong."""

    def __init__(self, fault: str) -> None:
        super().__init__(f"{fault} Run faro setup in a terminal, or do this:\n{TOKEN_STEPS}")


def read_settings() -> Settings:
    try:
        return Settings()
    except UnicodeError:
        raise HostingError("Faro cannot read .env. Save it again as UTF-8 text.") from None
    except OSError as error:
        raise HostingError(f"Faro cannot read .env ({error.strerror}). Check its owner.") from None
    except ValidationError as error:
        faults = [
            f"FARO_{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in error.errors()
        ]
        raise HostingError(" ".join([*faults, "Mend it in .env, or remove it."])) from None


def token_in(settings: Settings) -> str:
    """The token, unchecked. It is empty if none is set."""
    return settings.token.get_secret_value().strip() if settings.token else ""


async def check_token(token: str) -> discord.AppInfo:
    """The application that a token belongs to. Raises TokenError if there is none."""
    _require_sendable(token)
    with _reaching_discord():
        return await portal.application_of(token)


def _require_sendable(token: str) -> None:
    if not token:
        raise TokenError("Faro needs a bot token, and FARO_TOKEN is not set.")
    if not (token.isascii() and token.isprintable()):
        raise TokenError("FARO_TOKEN has characters that no token has.")


@contextmanager
def _reaching_discord() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise TokenError("Discord did not accept FARO_TOKEN.") from None
    except aiohttp.ClientConnectorCertificateError:
        raise HostingError(_CERTIFICATE_CURE) from None
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise HostingError(
            f"Faro could not connect to Discord ({error}). "
            "Check this machine's connection, and try again."
        ) from None


def run() -> None:
    settings = read_settings()
    token = token_in(settings)
    _require_sendable(token)
    logs.set_up(token)
    with exclusive_use(settings.database_file), suppress(KeyboardInterrupt):
        asyncio.run(_until_stopped(settings, token))


async def _until_stopped(settings: Settings, token: str) -> None:
    serving = asyncio.create_task(_serve(settings, token))
    with suppress(NotImplementedError):  # Windows has only Ctrl+C.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    try:
        await serving
    except asyncio.CancelledError:
        typer.echo("Faro has stopped. Every game goes on when it is back.")


def _tune_python() -> None:
    """Keep one heavy game or campaign from stalling every other click."""
    # Each query passes to SQLite's thread and back. By default a thread that is playing or drawing
    # can hold up either pass for 5 ms, while every other click waits for the connection.
    sys.setswitchinterval(0.0005)
    # The default is the cores and four more, which a few games' bots would fill.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(max_workers=32))
    tune_collector()


async def _serve(settings: Settings, token: str) -> None:
    if pause := logins.record_login(Path(f"{settings.database_file}.logins"), time.time()):
        typer.echo(
            f"Faro has been started {logins.FREE_STARTS} times in an hour, or cannot write to its "
            f"disk. It waits {pause / 60:g} minutes, so that Discord does not reset the token."
        )
        await asyncio.sleep(pause)
    async with Faro(settings, shard_count=None) as bot:
        with _reaching_discord():
            await bot.login(token)
            assert bot.application_id is not None
            link = portal.invite_link(bot.application_id)
            typer.echo(f"Faro is running as {bot.user}. Press Ctrl+C to stop it.")
            typer.echo(f"Invite it to a server with this link:\n{link}")
            _tune_python()
            await bot.connect()
