"""Slash commands for a fight's actions, and for a player's orders and reminders."""

import discord
from discord import app_commands

from bot.cogs.base import FaroCog, Name, in_dms_too
from bot.cogs.fight_options import (
    Brawl,
    Destination,
    Shot,
)
from bot.cogs.suggesting import Suggestions, offer
from bot.handlers.fight import commands, pace, private, queue
from bot.reminders import LONGEST_ABSENCE
from bot.zones import suggest_zones
from rules.ground import forms

_COVERS = [app_commands.Choice(name=cover.label, value=str(cover.key)) for cover in forms.COVERS]


class FightCog(FaroCog):
    @app_commands.command(description="See your cards, name your Aces and make your plans")
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, private.hand)

    @app_commands.command(description="Set how your interrupts are answered, and switch DMs")
    @in_dms_too
    async def orders(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, private.orders)

    @app_commands.command(description="Leave orders that Faro plays when your figures are called")
    async def queue(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, queue.queue)

    @app_commands.command(description="Mute reminders, or set your quiet hours or an absence")
    @app_commands.describe(
        mute="Never remind me",
        away="For so many days; 0 says that you are back",
        quiet_from="The hour at which your quiet time starts",
        quiet_until="The hour at which it ends; the same hour for none",
        zone="Your time zone, such as Europe/Berlin",
    )
    @app_commands.rename(quiet_from="quiet-from", quiet_until="quiet-until", zone="time-zone")
    @in_dms_too
    async def reminders(
        self,
        interaction: discord.Interaction,
        mute: bool | None = None,
        away: app_commands.Range[int, 0, LONGEST_ABSENCE] | None = None,
        quiet_from: app_commands.Range[int, 0, 23] | None = None,
        quiet_until: app_commands.Range[int, 0, 23] | None = None,
        zone: Name | None = None,
    ) -> None:
        await self.run(interaction, pace.reminders, mute, away, quiet_from, quiet_until, zone)

    @app_commands.command(description="Shoot with the figure that is acting")
    @app_commands.describe(
        target="Who to shoot at",
        inches="In inches, or the rulebook's own unit; leave it out to get the form",
        cover="The target's cover",
        own_cover="The shooter's cover",
    )
    @app_commands.rename(inches="range", own_cover="own-cover")
    @app_commands.choices(cover=_COVERS, own_cover=_COVERS)
    async def shoot(
        self,
        interaction: discord.Interaction,
        target: Shot,
        inches: float | None = None,
        cover: str | None = None,
        own_cover: str | None = None,
    ) -> None:
        values = {forms.RANGE: inches, forms.COVER: cover, forms.SHOOTER_COVER: own_cover}
        await self.run(interaction, commands.act, "shoot", target, values)

    @app_commands.command(description="Brawl with the figure that is acting")
    @app_commands.describe(
        target="Who to attack", charge="Whether you charge in; leave it out to get the form"
    )
    async def brawl(
        self, interaction: discord.Interaction, target: Brawl, charge: bool | None = None
    ) -> None:
        how = {None: None, True: forms.CHARGE, False: forms.TOUCHING}[charge]
        await self.run(interaction, commands.act, "brawl", target, {forms.HOW: how})

    @app_commands.command(description="Move the figure that is acting")
    @app_commands.describe(to="A place or a square, such as K12")
    async def move(self, interaction: discord.Interaction, to: Destination = "") -> None:
        await self.run(interaction, commands.act, "move", to, {})

    @reminders.autocomplete("zone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return offer((zone, zone) for zone in suggest_zones(typed))
