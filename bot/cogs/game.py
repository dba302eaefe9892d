"""`/game`: opening, joining, refereeing and ending a fight; and `/tutorial`."""

import discord
from discord import app_commands

from bot.cogs.base import FaroCog, Text
from bot.cogs.fight_options import (
    Correctable,
    Correction,
    FigureOnTable,
    GroundName,
    PlaceName,
    PosseToBring,
    RulebookName,
    ScenarioName,
    SeatName,
    SideToAddTo,
    SideToJoin,
    Winner,
)
from bot.handlers.fight import (
    ending,
    latecomers,
    lobby,
    new_game,
    private,
    referee,
    seats,
    staging,
    tutorial,
    undo,
)
from bot.handlers.fight.pace import set_pace
from bot.ui import staging as ui
from bot.ui.pace import DEADLINE, LONGEST_WAIT, PACE, PACES, REMINDER
from rules.engine.lobby import Pace
from rules.figures import Grade, title_of
from rules.rulebooks import DEFAULT_RULEBOOK

_PACES = [app_commands.Choice(name=pace.label, value=str(pace.key)) for pace in PACES]
_CLASSES = [app_commands.Choice(name=title_of(grade), value=grade.value) for grade in Grade]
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
        await self.run(interaction, latecomers.join, posse)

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

    @game.command(description="Referee: name the winner, or call the game off")
    @app_commands.describe(winner="A side, or a draw; leave it out to call the game off")
    async def end(self, interaction: discord.Interaction, winner: Winner | None = None) -> None:
        if winner:
            await self.run(interaction, ending.declare, winner)
        else:
            await self.run(interaction, ending.end)

    @game.command(description="Referee: stand a figure somewhere else")
    @app_commands.describe(figure="Which figure", to="A square, a building or a landmark")
    async def place(
        self, interaction: discord.Interaction, figure: FigureOnTable, to: PlaceName
    ) -> None:
        await self.run(interaction, staging.place, {ui.FIGURE: figure, ui.TO: to})

    @game.command(description="Referee: bring figures into the fight")
    @app_commands.describe(
        name="What they are called",
        at="A square, a building or a landmark",
        side="Whose they are; your own, unless you say",
        grade="Competent, unless you say",
        weapons="Such as: Winchester, knife, horse",
        count="How many",
    )
    @app_commands.rename(grade="class")
    @app_commands.choices(grade=_CLASSES)
    async def add(
        self,
        interaction: discord.Interaction,
        name: Text,
        at: PlaceName | None = None,
        side: SideToAddTo = ui.REFEREES,
        grade: str | None = None,
        weapons: Text | None = None,
        count: app_commands.Range[int, 1, ui.MOST_AT_ONCE] = 1,
    ) -> None:
        given = {ui.NAME: name, ui.AT: at, ui.CLASS: grade, ui.KIT: weapons, ui.COUNT: count}
        await self.run(interaction, staging.add, side, given)

    @game.command(description="Referee: take a figure off the table")
    @app_commands.describe(figure="Which figure")
    async def remove(self, interaction: discord.Interaction, figure: FigureOnTable) -> None:
        await self.run(interaction, staging.remove, {ui.FIGURE: figure})

    @game.command(description="Referee: open a seat for a latecomer")
    @app_commands.describe(side="The side that they join")
    async def seat(self, interaction: discord.Interaction, side: SideToJoin) -> None:
        await self.run(interaction, latecomers.open_seat, side)

    @app_commands.command(name="tutorial", description="Learn to play, in a five-minute fight")
    async def start_tutorial(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, tutorial.start)
