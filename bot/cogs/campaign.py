"""`/campaign`: a channel's standings, its history and its referee's tools."""

import discord
from discord import app_commands

from bot.cogs.base import FaroCog, Name, Text
from bot.cogs.campaign_options import (
    NumberName,
    OwnFigure,
    OwnPosse,
    OwnWeaponName,
    WeaponName,
    columns_here,
    member_so_far,
    words,
)
from bot.cogs.fight_options import (
    RulebookName,
)
from bot.cogs.suggesting import Suggestions, offer
from bot.handlers.campaign import campaigns, recording, rulings, weapons
from rules.campaign.files import COLUMNS
from rules.campaign.gunsmith import (
    LEAST_RANGE,
    MOST_POWER,
    MOST_PRICE,
    MOST_RANGE,
    MOST_SHOTS,
    Design,
)
from rules.errors import RulesError
from rules.figures import LARGEST_COUNT, title_of

_DETAILS = [app_commands.Choice(name=title_of(key), value=key) for key in COLUMNS]
Price = app_commands.Range[int, 0, MOST_PRICE]
Shots = app_commands.Range[int, 0, MOST_SHOTS]
Reach = app_commands.Range[int, LEAST_RANGE, MOST_RANGE]
Power = app_commands.Range[int, -MOST_POWER, MOST_POWER]


class CampaignCog(FaroCog):
    group = app_commands.Group(name="campaign", description="The campaign here")

    @group.command(description="Begin a campaign here, with you as its referee")
    @app_commands.describe(name="What it is called")
    async def start(self, interaction: discord.Interaction, name: Name) -> None:
        await self.run(interaction, campaigns.start, name)

    @group.command(description="See the standings")
    async def status(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, campaigns.status)

    @group.command(description="See past fights, seasons and rulings")
    async def history(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, campaigns.show_history)

    @group.command(description="Visit the dead")
    async def boothill(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, campaigns.boot_hill)

    @group.command(description="Post a fight's front page")
    @app_commands.describe(
        fight="Its number; by default, the last",
        paragraph="Referee: words of your own to add to it, or: none",
    )
    async def newspaper(
        self,
        interaction: discord.Interaction,
        fight: app_commands.Range[int, 1, LARGEST_COUNT] | None = None,
        paragraph: Text | None = None,
    ) -> None:
        await self.run(interaction, campaigns.newspaper, fight, paragraph)

    @group.command(description="See the limits, prices and changed numbers. Referees can set them")
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, rulings.settings)

    @group.command(description="Referee: name another referee, or remove one")
    @app_commands.describe(player="Who", remove="Take the job away")
    async def referee(
        self, interaction: discord.Interaction, player: discord.User, remove: bool = False
    ) -> None:
        await self.run(interaction, rulings.appoint, player, remove)

    @group.command(description="Referee: correct a figure or a purse, in public")
    @app_commands.describe(
        figure="Left out, it is a purse that is corrected",
        detail="What is wrong with the figure",
        value="What it should be; leave it out to get the form",
        posse="Whose purse",
        reason="For the log",
    )
    @app_commands.choices(detail=_DETAILS)
    async def correct(
        self,
        interaction: discord.Interaction,
        figure: OwnFigure | None = None,
        detail: str | None = None,
        value: Text | None = None,
        posse: OwnPosse | None = None,
        reason: Text = "",
    ) -> None:
        await self.run(interaction, rulings.correct, figure, detail, value, posse, reason)

    @group.command(description="Referee: change any number in the rules, from the next fight")
    @app_commands.describe(
        number="Type any word of its name",
        value="A whole number, or a row with spaces between, or: usual",
        rulebook="By default, this game's",
    )
    async def override(
        self,
        interaction: discord.Interaction,
        number: NumberName,
        value: Text,
        rulebook: RulebookName | None = None,
    ) -> None:
        await self.run(interaction, rulings.override, number, value, rulebook)

    @group.command(description="Referee: record a fight played elsewhere, and run its aftermath")
    async def record(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, recording.begin)

    @group.command(description="See the campaign's own weapons. Referees can make and change them")
    @app_commands.describe(
        name="A new weapon's name, or the one to change",
        like="The weapon that it is played as, but for the numbers that you give",
        price="In dollars",
        shots="Between reloads. 0 is as many as the one that it is like",
        reach="In per cent of the range of the one that it is like",
        power="How much harder it hits",
        rename="Another name for it",
        remove="Remove it, if nobody carries it",
    )
    @app_commands.rename(reach="range")
    async def weapon(
        self,
        interaction: discord.Interaction,
        name: OwnWeaponName | None = None,
        like: WeaponName | None = None,
        price: Price | None = None,
        shots: Shots | None = None,
        reach: Reach | None = None,
        power: Power | None = None,
        rename: Name | None = None,
        remove: bool = False,
    ) -> None:
        design = Design(rename, like, price, shots, reach, power)
        await self.run(interaction, weapons.weapon, name, design, remove)

    @group.command(description="Referee: take back the last aftermath")
    async def takeback(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, rulings.take_back)

    @group.command(description="Referee: close the season, and name its champion")
    async def season(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, rulings.close_season)

    @group.command(description="Get the whole campaign as a file")
    async def export(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, campaigns.export)

    @group.command(name="import", description="Carry on an exported campaign in this channel")
    @app_commands.describe(file="The file from /campaign export")
    async def import_file(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        await self.run(interaction, campaigns.import_file, file)

    @group.command(description="Referee: delete the campaign. It asks first")
    async def delete(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, campaigns.delete)

    @correct.autocomplete("value")
    async def values(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        try:
            column = (await columns_here(self.request(interaction)))[interaction.namespace.detail]
            now = column.text(await member_so_far(self.request(interaction))) or "none"
        except (KeyError, RulesError):
            return []
        return words(column, typed) if typed else offer([(now, now)])
