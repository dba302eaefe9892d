"""`/posse`: a player's own figures."""

from typing import Literal

import discord
from discord import app_commands

from bot.cogs.base import FaroCog, Name, Text
from bot.cogs.campaign_options import (
    AnyPosse,
    Carried,
    ClassName,
    OwnFigure,
    OwnPosse,
    ReadyMade,
    Suspect,
    Wares,
    columns_here,
    words,
)
from bot.cogs.suggesting import Suggestions
from bot.handlers.posse import figures, posses, posters
from bot.handlers.posse import files as posse_files
from rules.campaign.files import COLUMNS
from rules.figures import MOST_PROFICIENCY, PROFICIENCIES

Points = app_commands.Range[int, 0, MOST_PROFICIENCY]
_WHICH = "By default, your most recent"


class PosseCog(FaroCog):
    group = app_commands.Group(name="posse", description="Your own posse")

    @group.command(description="Found a posse in this channel's campaign")
    @app_commands.describe(name="What it is called", ready_made="Start with these figures")
    @app_commands.rename(ready_made="from")
    async def create(
        self, interaction: discord.Interaction, name: Name, ready_made: ReadyMade | None = None
    ) -> None:
        await self.run(interaction, posses.create, name, ready_made)

    @group.command(description="Open a posse's sheet, with its advances and the doctor")
    @app_commands.describe(posse=_WHICH)
    async def show(self, interaction: discord.Interaction, posse: AnyPosse | None = None) -> None:
        await self.run(interaction, posses.show, posse)

    @group.command(description="Hire a figure. Give just a name, or nothing, to get the form")
    @app_commands.describe(
        name="Left out, one is made up",
        grade="Greenhorn, unless you say otherwise",
        weapons="One or more, with semicolons between",
        skills="One or more, with semicolons between",
        role="Leader, A-list, B-list, a flag or musician",
        posse=_WHICH,
        **dict.fromkeys(PROFICIENCIES, "Points, which can be bought only now"),
    )
    @app_commands.rename(grade="class")
    async def recruit(
        self,
        interaction: discord.Interaction,
        name: Name | None = None,
        grade: ClassName | None = None,
        weapons: Text | None = None,
        role: Name | None = None,
        accuracy: Points | None = None,
        alertness: Points | None = None,
        response: Points | None = None,
        brawn: Points | None = None,
        agility: Points | None = None,
        skills: Text | None = None,
        posse: OwnPosse | None = None,
    ) -> None:
        levels = zip(PROFICIENCIES, (accuracy, alertness, response, brawn, agility), strict=True)
        typed = {"name": name, "class": grade, "weapons": weapons, "role": role, "skills": skills}
        typed |= {key: str(points) for key, points in levels if points is not None}
        await self.run(interaction, figures.recruit, posse, typed)

    @group.command(description="Buy or sell a figure's kit")
    @app_commands.describe(figure="Whose", buy="A weapon, a horse or dynamite", sell="What to sell")
    async def equip(
        self,
        interaction: discord.Interaction,
        figure: OwnFigure,
        buy: Wares | None = None,
        sell: Carried | None = None,
    ) -> None:
        await self.run(interaction, figures.equip, figure, buy, sell)

    @group.command(description="Change a figure's name, roles or notes, or rename the posse")
    @app_commands.describe(
        figure="Left out, it is the posse that is renamed",
        name="The new name",
        role="All its roles, with semicolons between, or none",
        posse=_WHICH,
    )
    async def edit(
        self,
        interaction: discord.Interaction,
        figure: OwnFigure | None = None,
        name: Name | None = None,
        role: Name | None = None,
        posse: OwnPosse | None = None,
    ) -> None:
        if figure is None and role is None:
            await self.run(interaction, posses.rename, posse, name)
        else:
            await self.run(interaction, figures.edit, figure or "", name, role, posse)

    @group.command(description="Let a figure go")
    @app_commands.describe(figure="Who")
    async def dismiss(self, interaction: discord.Interaction, figure: OwnFigure) -> None:
        await self.run(interaction, figures.dismiss, figure)

    @group.command(description="Post a WANTED poster")
    @app_commands.describe(figure="Anybody, living or dead")
    async def wanted(self, interaction: discord.Interaction, figure: Suspect) -> None:
        await self.run(interaction, posters.wanted, figure)

    @group.command(description="Take a posse out of the standings")
    @app_commands.describe(posse=_WHICH)
    async def retire(self, interaction: discord.Interaction, posse: OwnPosse | None = None) -> None:
        await self.run(interaction, posses.retire, posse)

    @group.command(description="Hand a posse to another player")
    @app_commands.describe(player="Its new owner", posse=_WHICH)
    async def give(
        self,
        interaction: discord.Interaction,
        player: discord.Member,
        posse: OwnPosse | None = None,
    ) -> None:
        await self.run(interaction, posses.hand_over, player, posse)

    @group.command(name="import", description="Found a posse from a file, or update one from it")
    @app_commands.describe(
        file="CSV, xlsx, or the JSON from /posse export",
        posse="The posse to update. Left out, a new one is founded",
    )
    async def import_file(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        posse: OwnPosse | None = None,
    ) -> None:
        await self.run(interaction, posse_files.import_file, file, posse)

    @group.command(description="Get a posse as a file")
    @app_commands.describe(kind="JSON keeps who put down whom", posse=_WHICH)
    @app_commands.rename(kind="format")
    async def export(
        self,
        interaction: discord.Interaction,
        kind: Literal["csv", "json"] = "csv",
        posse: AnyPosse | None = None,
    ) -> None:
        await self.run(interaction, posse_files.export, posse, kind)

    @recruit.autocomplete("weapons")
    async def weapons(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return words((await columns_here(self.request(interaction)))["weapons"], typed)

    @recruit.autocomplete("skills")
    async def skills(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return words(COLUMNS["skills"], typed)

    @recruit.autocomplete("role")
    @edit.autocomplete("role")
    async def roles(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return words(COLUMNS["role"], typed)
