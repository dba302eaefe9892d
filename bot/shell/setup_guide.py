"""`faro setup`: takes a host from Discord's developer portal to a saved token and an invite."""

import asyncio
import sys
from pathlib import Path

import discord
import dotenv
import typer

from bot.shell import portal
from bot.shell.host import (
    TOKEN_STEPS,
    HostingError,
    TokenError,
    check_token,
    read_settings,
    token_in,
)
from bot.store.files import create_privately

_STEPS = f"""\
Faro needs a bot account of its own, which is free and takes two minutes to make.

  1. Open {portal.ADDRESS} and log in.
  2. Press New Application, give it a name such as Faro, and press Create.
  3. On its Installation page, leave both Guild Install and User Install ticked.
     User Install lets /roll, /odds, /resolve and /rules work in any server or DM.
  4. On its Bot page, leave the Privileged Gateway Intents off. Faro needs none.
  5. On that page, press Reset Token, and then Copy.
     Whoever has the token controls the bot, so show it to nobody.

Paste the token and press Enter. It stays invisible. On Windows, paste with a right click."""


def offer() -> None:
    """Offer the guide, if Faro has no token and somebody is there to answer."""
    if token_in(read_settings()) or not _has_terminal():
        return
    if typer.confirm("Faro has no bot token yet. Set one up now?", default=True):
        _set_up_token(current="")


def run() -> None:
    if not _has_terminal():
        raise HostingError(f"faro setup needs a terminal to ask in. Without one:\n{TOKEN_STEPS}")
    application = _set_up_token(current=token_in(read_settings()))
    typer.echo(f"Invite Faro to a server with this link:\n{portal.invite_link(application.id)}")
    typer.echo("\nThen start it with faro run. It answers only while that is running.")


def _has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _set_up_token(current: str) -> discord.AppInfo:
    typer.echo(_STEPS)
    if current:
        typer.echo("Faro has a token already. To keep that one, just press Enter.")
    token, application = _ask_for_token(current)
    typer.echo(f"Discord knows it as {application.name}.")
    if token != current:
        _save(token)
    for change in portal.changes_needed(application):
        typer.echo(f"Still to do: {change}")
    typer.echo(
        "\nAnyone can add /roll, /odds, /resolve and /rules to their account with this link:\n"
        f"{portal.user_install_link(application.id)}\n"
    )
    return application


def _ask_for_token(current: str) -> tuple[str, discord.AppInfo]:
    """Ask until Discord accepts a token. An empty answer means the `current` one, if any."""
    while True:
        pasted = typer.prompt("Token", default=current or None, hide_input=True, show_default=False)
        token = pasted.strip().strip("\"'")
        try:
            return token, asyncio.run(check_token(token))
        except TokenError:
            typer.echo(
                "That is not a token that Discord accepts. Copy it from the Bot page: it is not "
                "the Client Secret or the Public Key. Paste it once, or press Ctrl+C to stop."
            )


def _save(token: str) -> None:
    """Set the token in .env, keeping its other lines, and leave the file to its owner alone."""
    file = Path(".env").resolve()
    try:
        create_privately(file)
        if file.is_file():
            file.chmod(0o600)
        dotenv.set_key(file, "FARO_TOKEN", token, quote_mode="never")
    except OSError as error:
        raise HostingError(
            f"Faro cannot write to {file} ({error.strerror}). "
            "Run faro setup again, in a folder that you can write to."
        ) from None
    typer.echo(f"The token is saved in {file}.")
    if token_in(read_settings()) != token:
        typer.echo("Still to do: Remove FARO_TOKEN from the environment, where it overrides .env.")
