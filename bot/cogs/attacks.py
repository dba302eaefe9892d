"""`/resolve` and `/odds`, which describe one attack in the same way."""

from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import FaroCog, Text, anywhere
from bot.cogs.fight_options import (
    AttackWeapon,
    CoverName,
    RulebookName,
    attack_so_far,
)
from bot.cogs.suggesting import Suggestions, offer
from bot.handlers import tools
from rules.errors import RulesError

_KINDS = [app_commands.Choice(name=kind, value=kind) for kind in ("shot", "brawl")]


def _describing_an_attack(command: Any) -> Any:  # noqa: ANN401 - as discord.py's own decorators
    for decorate in (
        app_commands.describe(
            attack="A shot, unless you say a brawl",
            situation="Keys and flags, such as: aimed wounds=1. For a brawl: attack=6 block=4",
            weapon="For a shot",
            inches="For a shot, in inches or the rulebook's own unit",
            cover="The target's cover",
            rulebook="By default, this game's",
        ),
        app_commands.rename(inches="range"),
        app_commands.choices(attack=_KINDS),
    ):
        command = decorate(command)
    return command


class AttacksCog(FaroCog):
    @app_commands.command(description="Roll one shot or brawl attack, with every modifier shown")
    @_describing_an_attack
    @anywhere
    async def resolve(
        self,
        interaction: discord.Interaction,
        attack: str = "shot",
        situation: Text = "",
        weapon: AttackWeapon = "",
        inches: float | None = None,
        cover: CoverName = "",
        rulebook: RulebookName | None = None,
    ) -> None:
        words = _words(situation, weapon, cover)
        await self.run(interaction, tools.resolve, rulebook, attack, words, inches)

    @app_commands.command(description="See the exact odds of one shot or brawl attack")
    @_describing_an_attack
    @anywhere
    async def odds(
        self,
        interaction: discord.Interaction,
        attack: str = "shot",
        situation: Text = "",
        weapon: AttackWeapon = "",
        inches: float | None = None,
        cover: CoverName = "",
        rulebook: RulebookName | None = None,
    ) -> None:
        words = _words(situation, weapon, cover)
        await self.run(interaction, tools.odds, rulebook, attack, words, inches)

    @resolve.autocomplete("situation")
    @odds.autocomplete("situation")
    async def situations(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        try:
            attack = await attack_so_far(self.request(interaction))
        except RulesError:
            return []
        return offer((words, words) for words in attack.completions(typed))


def _words(situation: str, weapon: str, cover: str) -> str:
    keyed = {"weapon": weapon, "cover": cover}
    words = [f"{key}={'-'.join(value.split())}" for key, value in keyed.items() if value]
    return " ".join([*words, *situation.split()])
