"""`/resolve` and `/odds`, which describe one attack in the same way."""

from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import FaroCog, Name, Suggestions, Text, offer, rulebooks, suggest
from bot.handlers import tools
from rules.engine.attacks import Attack
from rules.errors import RulesError
from rules.forms import OneOf
from rules.rulebooks import find_attack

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
        app_commands.autocomplete(rulebook=rulebooks),
    ):
        command = decorate(command)
    return command


class AttacksCog(FaroCog):
    @app_commands.command(description="Roll one shot or brawl attack, with every modifier shown")
    @_describing_an_attack
    async def resolve(
        self,
        interaction: discord.Interaction,
        attack: str = "shot",
        situation: Text = "",
        weapon: Name = "",
        inches: float | None = None,
        cover: Name = "",
        rulebook: Name | None = None,
    ) -> None:
        words = _words(situation, weapon, cover)
        await self.run(interaction, tools.resolve, rulebook, attack, words, inches)

    @app_commands.command(description="See the exact odds of one shot or brawl attack")
    @_describing_an_attack
    async def odds(
        self,
        interaction: discord.Interaction,
        attack: str = "shot",
        situation: Text = "",
        weapon: Name = "",
        inches: float | None = None,
        cover: Name = "",
        rulebook: Name | None = None,
    ) -> None:
        words = _words(situation, weapon, cover)
        await self.run(interaction, tools.odds, rulebook, attack, words, inches)

    @resolve.autocomplete("situation")
    @odds.autocomplete("situation")
    async def situations(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        attack = await self._attack(interaction)
        return offer((words, words) for words in attack.completions(typed)) if attack else []

    @resolve.autocomplete("weapon")
    @odds.autocomplete("weapon")
    async def weapons(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self._choices(interaction, "weapon", typed)

    @resolve.autocomplete("cover")
    @odds.autocomplete("cover")
    async def covers(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self._choices(interaction, "cover", typed)

    async def _choices(self, interaction: discord.Interaction, key: str, typed: str) -> Suggestions:
        attack = await self._attack(interaction)
        fields = [f for f in attack.form.fields if f.key == key] if attack else []
        return await suggest(typed, [c for f in fields if isinstance(f, OneOf) for c in f.choices])

    async def _attack(self, interaction: discord.Interaction) -> Attack | None:
        given = interaction.namespace
        try:
            book = await tools.attacking_book(self.request(interaction), given.rulebook)
            return find_attack(book, given.attack or "shot")
        except RulesError:
            return None


def _words(situation: str, weapon: str, cover: str) -> str:
    keyed = {"weapon": weapon, "cover": cover}
    words = [f"{key}={'-'.join(value.split())}" for key, value in keyed.items() if value]
    return " ".join([*words, *situation.split()])
