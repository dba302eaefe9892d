"""`/county`: its map, a posse's jobs, and the referee's tools."""

import discord
from discord import app_commands

from bot.cogs.base import FaroCog
from bot.cogs.campaign_options import AnyPosse, HoldingName, OwnPosse
from bot.cogs.fight_options import RulebookName, ScenarioName
from bot.handlers.campaign import county, jobs
from bot.ui.pace import PACES
from rules.engine.lobby import Pace
from rules.rulebooks import DEFAULT_RULEBOOK
from rules.skirmish.scenarios.schema import MOST_DOLLARS


class CountyCog(FaroCog):
    group = app_commands.Group(name="county", description="Holdings, rival gangs and jobs")

    @group.command(description="Referee: give the campaign a county to fight over")
    @app_commands.describe(rulebook="What jobs are usually played by", pace="And how")
    @app_commands.choices(pace=[app_commands.Choice(name=p.label, value=p.key) for p in PACES])
    async def start(
        self,
        interaction: discord.Interaction,
        rulebook: RulebookName = DEFAULT_RULEBOOK,
        pace: str = Pace.LIVE.value,
    ) -> None:
        await self.run(interaction, county.start, rulebook, Pace(pace))

    @group.command(name="map", description="See who holds what")
    async def show(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, county.show)

    @group.command(name="jobs", description="See the jobs that your posse is offered")
    @app_commands.describe(posse="By default, your most recent")
    async def show_jobs(
        self, interaction: discord.Interaction, posse: OwnPosse | None = None
    ) -> None:
        await self.run(interaction, jobs.show, posse)

    @group.command(description="Referee: give a holding to a posse, or take it away")
    @app_commands.describe(holding="Which", posse="Left out, it goes to nobody")
    async def give(
        self, interaction: discord.Interaction, holding: HoldingName, posse: AnyPosse | None = None
    ) -> None:
        await self.run(interaction, county.give, holding, posse)

    @group.command(description="Referee: offer every posse a job from any scenario")
    @app_commands.describe(
        scenario="Left out, the job that is posted is taken down",
        pay="Dollars for the winner",
        holding="One that is fought on, and goes to the winner",
    )
    async def post(
        self,
        interaction: discord.Interaction,
        scenario: ScenarioName | None = None,
        pay: app_commands.Range[int, 0, MOST_DOLLARS] = 0,
        holding: HoldingName | None = None,
    ) -> None:
        await self.run(interaction, county.post, scenario, pay, holding)
