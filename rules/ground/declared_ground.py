"""Ground that only the players can see. It asks them as seldom as it can."""

from collections.abc import Sequence

from rules.engine.position import Fighter
from rules.engine.questions import MORE, MOVE, Answer, Option, Question
from rules.engine.table import Table
from rules.forms import Form
from rules.ground import forms
from rules.ground.declarations import Declarations
from rules.ground.events import Charged, Fled, Moved, Shifted, TookCover
from rules.ground.ground import (
    ARMS_LENGTH,
    Approach,
    Contact,
    Cover,
    F,
    Fact,
    Ground,
    Line,
    Prospect,
    Shift,
    Spot,
)
from rules.ground.naming import NO, TOPIC, YES, name_them

_SALOON, _MEASURE = f"{MOVE}-saloon", "measure"


class DeclaredGround(Ground):
    def __init__(self, table: Table, declared: Declarations) -> None:
        self._table = table
        self._said = declared
        self._driven_back: dict[str, float] = {}
        self._ran: set[str] = set()

    def prospect(self, shooter: Fighter, target: Fighter, reach: float) -> Prospect | None:
        if self._said.is_near(shooter, target, reach) is False:
            return None
        last = self._said.sighting(shooter, target)
        form = forms.shot_form(shooter, target, reach, last.line if last else None)
        holds = last and last.current and not form.missing({})
        return Prospect(last.line if last and holds else None, form)

    def line(self, shooter: Fighter, target: Fighter, prospect: Prospect, answer: Answer) -> Line:
        line = forms.read_line(answer)
        self._said.state_line(shooter, target, line)
        return line

    def line_now(self, shooter: Fighter, target: Fighter, before: Line) -> Line | None:
        if self._ran & {shooter.id, target.id}:
            return None
        apart = sum(self._driven_back.get(figure.id, 0) for figure in (shooter, target))
        return before.model_copy(update={"range": before.range + apart})

    def reach(self, figure: Fighter, target: Fighter, inches: float) -> Prospect | None:
        if self._said.is_near(figure, target, inches) is False:
            return None
        known = self._said.distance(figure, target)
        form = Form(f"How far is {target.name}?", (forms.range_field(inches, known),))
        return Prospect(None if known is None else Line(range=known), form)

    def distance(self, figure: Fighter, target: Fighter, answer: Answer) -> float:
        inches = answer.number(forms.RANGE)
        if inches != self._said.distance(figure, target):
            self._said.doubt_lines(target)
        self._said.state_distance(figure, target, inches)
        return inches

    def approach(self, attacker: Fighter, target: Fighter, charge: float) -> Approach | None:
        # A charge ends an inch from the target's centre, so it spans an inch more than it covers.
        if self._said.is_near(attacker, target, charge + 1) is False:
            return None
        touching = self._said.are_touching(attacker, target)
        apart = self._said.is_near(attacker, target, ARMS_LENGTH) is False
        return Approach(touching, forms.brawl_form(target.name, 0 if touching else charge, apart))

    def contact(self, attacker: Fighter, target: Fighter, answer: Answer) -> Contact:
        return forms.read_contact(answer)

    def close_with(self, attacker: Fighter, target: Fighter, charging: bool) -> bool:
        if charging:
            self._said.forget(attacker)
            self._set_saloon(attacker, self.in_saloon(target))
            self._table.tell(Charged(figure=attacker.id, target=target.id))
        self._said.state_touching(attacker, target)
        return True

    def face(self, figure: Fighter, line: Line, target: Fighter) -> None:
        if line.turned:
            self._said.forget_facing(figure)
            self._said.state_line(figure, target, line.model_copy(update={"turned": False}))

    def destinations(self, figure: Fighter, inches: float, may_advance: bool) -> list[Option]:
        door = "out of the saloon" if self.in_saloon(figure) else "into a saloon"
        return [
            Option(MOVE, f"Move {inches:g}″", verb=MOVE),
            Option(
                _SALOON,
                f"Move {door}",
                "Failed Bravery in a saloon ends in drink",
                verb=MOVE,
                menu=MORE,
            ),
        ]

    def move(self, figure: Fighter, inches: float, may_advance: bool, answer: Answer) -> None:
        saloon = not self.in_saloon(figure) if answer.option == _SALOON else None
        if saloon is not None:
            self._set_saloon(figure, saloon)
        self._said.forget(figure)
        self._table.tell(
            Moved(figure=figure.id, inches=inches, may_advance=may_advance, saloon=saloon)
        )

    def shift(self, figure: Fighter, how: Shift, inches: float, away_from: Fighter | Spot) -> None:
        covered = how is Shift.OUT_OF_SIGHT or self._said.cover.get(figure.id)
        last = self._said.sighting(away_from, figure) if isinstance(away_from, Fighter) else None
        self._said.forget(figure)
        if last and isinstance(away_from, Fighter):
            apart = last.line.range
            after = {
                Shift.BACK: Line(range=apart + inches),
                Shift.OUT_OF_SIGHT: Line(range=apart, cover=Cover.BLIND),
            }
            if how in after:
                self._said.state_likely_line(away_from, figure, after[how])
        if how is Shift.BACK:
            self._driven_back[figure.id] = self._driven_back.get(figure.id, 0) + inches
        # What stood between him and the shooter still does when he is knocked straight back.
        if covered is not None and how is not Shift.ASIDE:
            self._said.cover[figure.id] = covered
        self._table.tell(Shifted(figure=figure.id, how=how, inches=inches))

    def can_hide(self, figure: Fighter, inches: float, source: Fighter | Spot) -> bool:
        return True

    def take_cover(self, figures: Sequence[Fighter]) -> None:
        self._reach_cover([f for f in figures if not self._said.cover.get(f.id)], None)

    def run_for_cover(self, figure: Fighter, inches: float) -> bool:
        prompt = f"Is there cover within {inches:g} inches of {figure.name}?"
        if found := self._confirm(figure.seat, prompt, usually=True):
            self._ran.add(figure.id)
            self._reach_cover([figure], inches)
        return found

    def flee(self, figure: Fighter, inches: float) -> bool:
        self._ran.add(figure.id)
        self._said.forget(figure)
        self._set_saloon(figure, False)
        self._table.tell(Fled(figure=figure.id, inches=inches))
        return self._confirm(figure.seat, f"Did that take {figure.name} off the table?")

    def cover(self, figure: Fighter) -> Fact:
        def find_out() -> bool:
            prompt = f"Is {figure.name} in or right behind cover?"
            covered = self._said.cover[figure.id] = self._confirm(figure.seat, prompt)
            return covered

        return Fact(self._said.cover.get(figure.id), find_out)

    def company(self, figure: Fighter, among: Sequence[Fighter], inches: float) -> Fact:
        said = {self._said.is_near(figure, other, inches) for other in among}
        known = True if True in said else None if None in said else False
        return Fact(known, lambda: bool(self.within(figure, among, inches, figure.seat)))

    def within(self, figure: Fighter, among: Sequence[F], inches: float, seat: int) -> list[F]:
        unknown = [other for other in among if self._said.is_near(figure, other, inches) is None]
        near = self._who(seat, unknown, f"within {self._span(inches)} of {figure.name}")
        for other in unknown:
            self._said.state_near(figure, other, inches, other in near)
        return [other for other in among if self._said.is_near(figure, other, inches)]

    def in_saloon(self, figure: Fighter) -> bool:
        return figure.id in self._said.in_saloon

    def mark(self, thrower: Fighter, beside: Fighter, inches: int, oclock: int) -> Spot:
        return Spot(beside=beside.id, inches=inches, oclock=oclock)

    def around(
        self, spot: Spot, among: Sequence[F], inches: float, seat: int
    ) -> list[tuple[F, Cover]]:
        def cover(figure: Fighter) -> Cover:
            options = tuple(Option(choice.key, choice.label) for choice in forms.COVERS)
            prompt = f"What cover does {figure.name} have from the blast?"
            return Cover(
                self._table.ask(
                    Question(self._table.witness(seat), "cover", prompt, options)
                ).option
            )

        caught = self._who(seat, among, f"within {self._span(inches)} of the blast")
        return [(figure, cover(figure)) for figure in caught]

    def upkeep(self, figure: Fighter) -> list[Option]:
        if not self._said.has_measured(figure):
            return []
        return [Option(_MEASURE, "Measure again", "Free: forget the stated ranges", menu=MORE)]

    def attend(self, figure: Fighter, answer: Answer) -> None:
        self._said.doubt(figure)

    def _reach_cover(self, figures: Sequence[Fighter], inches: float | None) -> None:
        for figure in figures:
            self._said.forget(figure)
            self._said.cover[figure.id] = True
        if figures:
            self._table.tell(TookCover(figures=tuple(f.id for f in figures), inches=inches))

    def _set_saloon(self, figure: Fighter, inside: bool) -> None:
        others = [other for other in self._said.in_saloon if other != figure.id]
        self._said.in_saloon = others + [figure.id] * inside

    def _confirm(self, seat: int, prompt: str, usually: bool = False) -> bool:
        options = (Option(YES, "Yes"), Option(NO, "No"))
        question = Question(
            self._table.witness(seat), TOPIC, prompt, options, YES if usually else NO
        )
        return self._table.ask(question).option == YES

    def _who(self, seat: int, among: Sequence[F], where: str) -> list[F]:
        if len(among) <= 1:
            return [f for f in among if self._confirm(seat, f"Is {f.name} {where}?")]
        return name_them(self._table, seat, among, f"Who is {where}?", "Who is near?")

    def _span(self, inches: float) -> str:
        return "an inch" if inches == 1 else f"{inches:g} inches"
