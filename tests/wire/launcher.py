"""Runs `faro` unchanged, but with Discord's addresses pointed at a server on this machine."""

import sys

import discord
import yarl


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    from bot.shell.cli import app

    point_at(int(sys.argv.pop(1)))
    app()
