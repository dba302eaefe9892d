"""Running the bot for real, with plain words for what a host can get wrong."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord
import typer

from bot.client import create_bot
from bot.handlers.permissions import NEEDED
from bot.settings import Settings

_TOKEN_STEPS = """
  1. Open https://discord.com/developers/applications and pick your application, or make one.
  2. On its Bot page, press Reset Token, and copy the token.
  3. In the folder where you run Faro, make a file called .env with this line in it:
       FARO_TOKEN=paste-the-token-here
  4. Run faro run again.

To try Faro without a token, run faro demo."""


class HostingError(Exception):
    """Something that the host must put right. The message says how."""


def run() -> None:
    try:
        settings = Settings()
    except UnicodeError:
        raise HostingError("Faro cannot read .env. Save it again as UTF-8 text.") from None
    token = settings.token.get_secret_value().strip() if settings.token else ""
    if not token:
        raise HostingError(f"Faro needs a bot token, and FARO_TOKEN is not set.\n{_TOKEN_STEPS}")
    if not (token.isascii() and token.isprintable()):
        raise HostingError(f"FARO_TOKEN has characters that no token has.\n{_TOKEN_STEPS}")
    discord.utils.setup_logging(level=logging.WARNING)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings, token))


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings) as bot:
        try:
            await bot.login(token)
            assert bot.application_id is not None
            link = discord.utils.oauth_url(bot.application_id, permissions=NEEDED)
            typer.echo(f"Faro is running as {bot.user}. Press Ctrl+C to stop it.")
            typer.echo(f"Invite it to a server with this link:\n{link}")
            await bot.connect()
        except discord.LoginFailure:
            raise HostingError(f"Discord did not accept FARO_TOKEN.\n{_TOKEN_STEPS}") from None
        except (
            aiohttp.ClientError,
            OSError,
            discord.HTTPException,
            discord.ConnectionClosed,
        ) as error:
            raise HostingError(
                f"Faro could not connect to Discord ({error}). "
                "Check this machine's connection, and run faro run again."
            ) from None
