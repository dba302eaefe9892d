"""Ground that only the players can see. It asks them as seldom as it can."""

from collections import defaultdict
from collections.abc import Sequence

from rules.engine.intents import MOVE, Move
from rules.engine.position import Fighter
from rules.engine.questions import Answer, Option, Question
from rules.engine.table import Table
from rules.ground import forms
from rules.ground.declarations import Declarations
from rules.ground.events import Moved
from rules.ground.ground import AreaKind, F, Fact, Ground, Line, Prospect
from rules.ground.naming import NO, TOPIC, YES, name_them


class GroundTable(Table):
    """What the declared ground needs of a rulebook's table."""

    def span(self, inches: float) -> str:
        """A distance at an own table, as a question puts it."""
        return "an inch" if inches == 1 else f"{inches:g} inches"

    def forget_statements(self, figure: Fighter) -> None:
        """A figure has moved. Drop whatever the rulebook itself was told about where it stood."""


class DeclaredGround(Ground):
    """The ground at an own table: what players have `said` of it, and ways to ask for more."""

    def __init__(self, table: GroundTable, said: Declarations) -> None:
        self.table = table
        self.said = said
        self.driven_back: defaultdict[str, float] = defaultdict(float)
        """The inches that each figure has been driven straight back in this step."""
        self.ran: set[str] = set()
        """The figures that have run in this step, to where nobody has said."""

    def is_near(self, one: Fighter, other: Fighter, inches: float) -> bool | None:
        return self.said.is_near(one, other, inches)

    def within(self, figure: Fighter, among: Sequence[F], inches: float, seat: int) -> list[F]:
        unknown = [other for other in among if self.is_near(figure, other, inches) is None]
        near = self.who(seat, unknown, f"within {self.table.span(inches)} of {figure.name}")
        for other in unknown:
            self.said.state_near(figure, other, inches, other in near)
        return [other for other in among if self.is_near(figure, other, inches)]

    def touching(self, one: Fighter, other: Fighter) -> bool:
        return self.said.are_touching(one, other)

    def at_hand(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        return list(among)

    def in_sight(self, figure: Fighter, among: Sequence[F]) -> list[F]:
        return list(among)

    def prospect(self, shooter: Fighter, target: Fighter, reach: float) -> Prospect | None:
        if self.is_near(shooter, target, reach) is False:
            return None
        last = self.said.sighting(shooter, target)
        form = forms.shot_form(shooter, target, reach, last.line if last else None)
        holds = last and last.current and not form.missing({})
        return Prospect(last.line if last and holds else None, form)

    def line(self, shooter: Fighter, target: Fighter, prospect: Prospect, answer: Answer) -> Line:
        line = forms.read_line(answer)
        self.said.state_line(shooter, target, line)
        return line

    def line_now(self, shooter: Fighter, target: Fighter, before: Line) -> Line | None:
        if self.ran & {shooter.id, target.id}:
            return None
        farther = self.driven_back[shooter.id] + self.driven_back[target.id]
        return before.model_copy(update={"range": before.range + farther})

    def face(self, figure: Fighter, line: Line, target: Fighter) -> None:
        if line.turned:
            self.said.forget_facing(figure)
            self.said.state_line(figure, target, line.model_copy(update={"turned": False}))

    def cover(self, figure: Fighter) -> Fact:
        def find_out() -> bool:
            prompt = f"Is {figure.name} in or right behind cover?"
            covered = self.said.cover[figure.id] = self.confirm(figure.seat, prompt)
            return covered

        return Fact(self.said.cover.get(figure.id), find_out)

    def is_in(self, figure: Fighter, area: AreaKind) -> bool | None:
        return figure.id in self.said.in_saloon if area is AreaKind.SALOON else None

    def destinations(self, figure: Fighter, inches: float, may_advance: bool) -> list[Option]:
        return [Option(MOVE, f"Move {inches:g}″", intent=Move())]

    def move(
        self, figure: Fighter, inches: float, may_advance: bool, option: Option, answer: Answer
    ) -> None:
        self.forget(figure)
        self.table.tell(Moved(figure=figure.id, inches=inches, may_advance=may_advance))

    def forget(self, figure: Fighter) -> None:
        """A figure has moved, so nothing that was said of it holds."""
        self.said.forget(figure)
        self.table.forget_statements(figure)

    def doubt(self, figure: Fighter) -> None:
        """A figure is to be measured again where it stands."""
        self.said.doubt(figure)
        self.table.forget_statements(figure)

    def confirm(self, seat: int, prompt: str, usually: bool = False) -> bool:
        """Ask a seat for a yes or a no."""
        options, default = (Option(YES, "Yes"), Option(NO, "No")), YES if usually else NO
        question = Question(self.table.witness(seat), TOPIC, prompt, options, default)
        return self.table.ask(question).option == YES

    def who(self, seat: int, among: Sequence[F], where: str) -> list[F]:
        """Ask a seat which of some figures are somewhere, such as "within an inch of Lem"."""
        if len(among) <= 1:
            return [figure for figure in among if self.confirm(seat, f"Is {figure.name} {where}?")]
        return name_them(self.table, seat, among, f"Who is {where}?", "Who is near?")
