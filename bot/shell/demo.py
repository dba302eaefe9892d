"""The real bot in a browser, against SimCord's simulated Discord."""

import asyncio
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import simcord
import typer
from simcord.preview import Preview

from bot.client import create_bot
from bot.settings import Settings
from bot.shell.host import HostingError
from bot.shell.preview import mend
from bot.ui.message import Message, Style, button
from bot.ui.reference import PLAY_THE_TUTORIAL, TUTORIAL
from bot.ui.rendering import render
from bot.ui.routes import SURE, Route, Verb

_TIMEOUT = 120
"""The seconds that Faro is given to start, and to answer each click. SimCord's own limit is 5."""
_SEATS = ("Marshal", "Outlaw")
_TOPIC = (
    "Play the tutorial, start a county, or press Start to fight the bot. For two seats, Remove it, "
    "switch “Viewing as”, and Join. For another game, send /game new and pick a rulebook."
)
TUTORIAL_OFFER = Message(
    content="In place of the lobby above, learn Faro in five minutes, or fight for a county.",
    rows=(
        (
            button(TUTORIAL.to(SURE), PLAY_THE_TUTORIAL, Style.SUCCESS),
            button(Route(Verb.NEW_COUNTY, 0), "Start a county", Style.PRIMARY),
        ),
    ),
)


def run_demo(port: int, browser: bool) -> None:
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(port, browser))


async def _serve(port: int, browser: bool) -> None:
    typer.echo("Starting the demo. The first time can take a minute.")
    try:
        async with demo_page(port) as page:
            typer.echo(
                f"The demo is at {page.url}\n{_TOPIC}\nPress Ctrl+C to stop. Nothing is kept."
            )
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await page.wait_closed()
    except (OSError, simcord.SetupError) as error:
        raise HostingError(_explain(error, port)) from None


def _explain(error: Exception, port: int) -> str:
    match error:
        case TimeoutError():
            return "Faro was too slow to start. Close some other programs, and try again."
        case simcord.SetupError(__cause__=OSError() as cause) if "bind" in str(error):
            return f"The demo could not use port {port} ({cause.strerror}). Try another --port."
        case _:
            return f"The demo could not start: {error}"


@asynccontextmanager
async def demo_page(port: int = 0) -> AsyncIterator[Preview]:
    """Serve a channel on loopback, with two viewers, a lobby against the bot, and the tutorial."""
    with tempfile.TemporaryDirectory(prefix="faro-demo-") as folder:
        bot = create_bot(Settings(database=Path(folder, "demo.db"), _env_file=None))
        try:
            async with simcord.run(bot, settle_timeout=_TIMEOUT) as env:
                env.backend.bot_user.name = "Faro"
                guild = env.create_guild("Dry Fork")
                channel = guild.create_text_channel("main-street", topic=_TOPIC)
                host, guest = (guild.add_member(env.create_user(name)) for name in _SEATS)
                await host.slash(channel, "game new")
                assert channel.last_message is not None
                await host.click(channel.last_message, label="Add a bot")
                await bot.get_partial_messageable(channel.id).send(
                    **(await render(TUTORIAL_OFFER)).to_send()
                )
                viewers = [host, guest]
                page = env.preview(channel, viewers=viewers, layout="channel", port=port or None)
                mend(page)
                async with page:
                    yield page
        finally:
            await bot.close()
