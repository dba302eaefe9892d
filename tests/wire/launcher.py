"""Runs `faro` unchanged, but with Discord's addresses pointed at a server on this machine."""

import sys

import discord
import yarl

from bot.shell.cli import app


async def _identify_at_once(client, shard_id, *, initial=False):
    """Discord wants five seconds between shards, and the stand-in does not."""


def main():
    """The first argument is the server's port, and the rest are `faro`'s."""
    port = int(sys.argv.pop(1))
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    discord.Client.before_identify_hook = _identify_at_once
    app()


if __name__ == "__main__":
    main()
