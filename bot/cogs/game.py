"""`/game`: opening, joining, refereeing and ending a fight; and `/tutorial`."""

import discord
from discord import app_commands

from bot.cogs.base import FaroCog, Text
from bot.cogs.fight_options import (
    Correctable,
    Correction,
    GroundName,
    PosseToBring,
    RulebookName,
    ScenarioName,
    SeatName,
)
from bot.handlers.fight import (
    ending,
    lobby,
    new_game,
    posse_choice,
    private,
    referee,
    seats,
    tutorial,
    undo,
)
from bot.handlers.fight.pace import set_pace
from bot.ui.pace import DEADLINE, LONGEST_WAIT, PACE, PACES, REMINDER
from rules.engine.lobby import Pace
from rules.rulebooks import DEFAULT_RULEBOOK

_PACES = [app_commands.Choice(name=pace.label, value=str(pace.key)) for pace in PACES]
Hours = app_commands.Range[float, 0, LONGEST_WAIT]


class GameCog(FaroCog):
    game = app_commands.Group(name="game", description="Run a fight here")

    @game.command(description="Open a lobby in this channel, with you as its referee")
    @app_commands.describe(
        rulebook="The rules to play by",
        ground="A map, or your own table",
        scenario="What the fight is about",
        pace="Live, unless you say by post",
    )
    @app_commands.rename(ground="map")
    @app_commands.choices(pace=_PACES)
    async def new(
        self,
        interaction: discord.Interaction,
        rulebook: RulebookName = DEFAULT_RULEBOOK,
        ground: GroundName | None = None,
        scenario: ScenarioName = "shootout",
        pace: str = Pace.LIVE.value,
    ) -> None:
        await self.run(interaction, new_game.new_game, rulebook, ground, scenario, Pace(pace))

    @game.command(description="Take a seat in this channel's lobby")
    @app_commands.describe(posse="The posse to bring")
    async def join(
        self, interaction: discord.Interaction, posse: PosseToBring | None = None
    ) -> None:
        await self.run(interaction, posse_choice.join_with, posse)

    @game.command(description="Begin the fight")
    async def start(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, lobby.start)

    @game.command(description="See every figure, and bring the controls back down")
    async def status(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, private.status_and_controls)

    @game.command(description="Take back the last decision, or ask the other side to")
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, undo.undo)

    @game.command(description="Referee: correct a figure or the turn limit, in public")
    @app_commands.describe(
        figure="The figure, or the turn limit", change="What it should be", reason="For the log"
    )
    async def adjust(
        self,
        interaction: discord.Interaction,
        figure: Correctable,
        change: Correction | None = None,
        reason: Text = "",
    ) -> None:
        await self.run(interaction, referee.adjust_by_name, figure, change, reason)

    @game.command(description="Referee: move on past a player who has gone quiet")
    async def skip(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, referee.skip)

    @game.command(description="See what has changed since you last acted")
    async def recap(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, private.recap)

    @game.command(name="pace", description="Referee: play live or by post, and set the timers")
    @app_commands.describe(
        pace="Live or by post",
        reminder="Hours before a quiet player is reminded; 0 for the usual",
        deadline="Hours before Faro acts for a quiet player; 0 for never",
    )
    @app_commands.choices(pace=_PACES)
    async def change_pace(
        self,
        interaction: discord.Interaction,
        pace: str | None = None,
        reminder: Hours | None = None,
        deadline: Hours | None = None,
    ) -> None:
        await self.run(interaction, set_pace, {PACE: pace, REMINDER: reminder, DEADLINE: deadline})

    @game.command(description="Hand a seat to another player, or to the bot")
    @app_commands.describe(
        player="Who is offered it; leave it out for the bot",
        seat="Referee: whose seat, if not your own",
    )
    async def handover(
        self,
        interaction: discord.Interaction,
        player: discord.Member | None = None,
        seat: SeatName | None = None,
    ) -> None:
        await self.run(interaction, seats.hand_over, player, seat)

    @game.command(description="Give up the fight")
    async def concede(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, ending.concede)

    @game.command(description="Referee: call the game off, with no winner")
    async def end(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, ending.end)

    @app_commands.command(name="tutorial", description="Learn to play, in a five-minute fight")
    async def start_tutorial(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, tutorial.start)
