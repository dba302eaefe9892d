"""The bot itself."""

import discord
from discord.ext import commands

from bot.cogs.attacks import AttacksCog
from bot.cogs.campaign import CampaignCog
from bot.cogs.fight import FightCog
from bot.cogs.game import GameCog
from bot.cogs.maps import MapsCog
from bot.cogs.posse import PosseCog
from bot.cogs.tools import ToolsCog
from bot.handlers.controls import route_control
from bot.master.clock import Clock
from bot.master.master import Master
from bot.settings import Settings
from bot.store.database import Database

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Faro(commands.Bot):
    def __init__(self, settings: Settings) -> None:
        # Faro has no voice, so the host need not hear that its libraries are missing.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._database = Database(settings.database)
        self._master = Master(self, self._database)
        self._clock = Clock(self._master)

    async def setup_hook(self) -> None:
        await self._database.open()
        for cog in (GameCog, FightCog, ToolsCog, AttacksCog, MapsCog, PosseCog, CampaignCog):
            await self.add_cog(cog(self._master))
        await self.tree.sync()
        await self._clock.wake()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CONTROLS:
            await route_control(interaction, self._master)

    async def close(self) -> None:
        self._clock.tick.cancel()
        await super().close()
        await self._database.close()


def create_bot(settings: Settings | None = None) -> commands.Bot:
    """Make the bot. It needs no token, and opens no file, until it is run."""
    return Faro(settings or Settings())
