"""The Discord client, which wires the services together and passes events to them."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.cogs.attacks import AttacksCog
from bot.cogs.campaign import CampaignCog
from bot.cogs.county import CountyCog
from bot.cogs.fight import FightCog
from bot.cogs.game import GameCog
from bot.cogs.maps import MapsCog
from bot.cogs.posse import PosseCog
from bot.cogs.scenarios import ScenariosCog
from bot.cogs.tools import ToolsCog
from bot.handlers.controls import route_control
from bot.limits import Limits
from bot.outbox.pacing import pacing
from bot.services import departures
from bot.services.clock import Clock
from bot.services.games import GameService
from bot.settings import Settings
from bot.store.backups import Backups
from bot.store.database import Database
from bot.store.files import DatabaseError
from bot.store.posts import Address

log = logging.getLogger(__name__)

COGS = (
    GameCog,
    FightCog,
    ToolsCog,
    AttacksCog,
    MapsCog,
    ScenariosCog,
    PosseCog,
    CampaignCog,
    CountyCog,
)

_SHUTDOWN_GRACE = 10
"""The seconds that a shutdown gives to clicks that are being handled."""
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Faro(commands.AutoShardedBot):
    def __init__(self, settings: Settings, shard_count: int | None = 1) -> None:
        """Make the bot. With no `shard_count`, Discord says how many shards it needs."""
        # Faro has no voice, so the host need not hear that its libraries are missing.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=False, private_channel=False
            ),
            http_trace=pacing(),
            max_messages=None,
            shard_count=shard_count,
        )
        self._backups = Backups(
            settings.database_file, settings.backup_folder, settings.backups_kept
        )
        self._database = Database(settings.database_file, self._backups)
        self._service = GameService(self, self._database, Limits(settings))
        self._clock = Clock(self._service, self)
        self._clicks: set[int] = set()
        """The clicks that are being handled. A repeated event must not answer ahead of one."""

    async def setup_hook(self) -> None:
        await self._database.open()
        for cog in COGS:
            await self.add_cog(cog(self._service))
        await self.tree.sync()
        await self._service.outbox.recover()
        await self._clock.start()
        self._back_up.start()

    @tasks.loop(hours=1)
    async def _back_up(self) -> None:
        try:
            await asyncio.to_thread(self._backups.take_daily, discord.utils.utcnow().date())
        except (DatabaseError, OSError) as error:
            log.warning("Today's backup has failed, and is tried again in an hour. %s", error)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROLS or interaction.id in self._clicks:
            return
        self._clicks.add(interaction.id)
        try:
            await route_control(interaction, self._service)
        finally:
            self._clicks.remove(interaction.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._service.dispatch([Address(thread.id)])

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._service.abandon_channel(channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._service.abandon_channel(thread.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await departures.leave_server(self._service, guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await departures.join_server(self._service, guild.id)

    async def close(self) -> None:
        # A click that came in after the wait below would find the database and the session closed.
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        await self._service.shut_down(_SHUTDOWN_GRACE)
        self._back_up.cancel()
        self._clock.stop()
        if isinstance(self.loop, asyncio.AbstractEventLoop):
            # A sharded client cannot be closed unless it has been started.
            await super().close()
        await self._database.close()


def create_bot(settings: Settings | None = None) -> commands.AutoShardedBot:
    """Make the bot. It needs no token, and opens no file, until it is run."""
    return Faro(settings or Settings())
