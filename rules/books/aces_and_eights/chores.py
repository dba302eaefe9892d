"""The actions that are neither moves nor attacks. Each is done only if it still can be when due."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.books.aces_and_eights.columns import Modifiers
from rules.books.aces_and_eights.moving import RISING
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.engine.position import Posture
from rules.engine.questions import MORE, Answer, Option
from rules.names import counted
from rules.skirmish.actions import FigureAction

DIVE = "dive"


@dataclass(frozen=True, slots=True)
class Chore:
    option: Option
    act: Act
    cost: Modifiers
    finish: Callable[[], object]
    what: str = ""
    guns: tuple[int, ...] = ()
    drawing: Modifiers = ()
    """The part of the cost that takes in hand the weapons at the places `guns`."""

    def deed(self, table: CountTable, figure: Shootist) -> FigureAction:
        cost = table.slowed(figure, self.cost)
        time = counted(table.counts(figure, cost), "Count")
        if self.option.menu:
            option = replace(self.option, detail=f"{time}. {self.option.detail}".strip(". "))
        else:
            option = replace(self.option, label=f"{self.option.label} ({time})")

        def begin(answer: Answer) -> None:
            table.begin(
                figure,
                self.act,
                cost,
                self.what,
                order=answer,
                guns=self.guns,
                drawing=self.drawing,
            )

        return FigureAction(option, 0, begin)


def postures(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    def chore(posture: Posture, label: str, act: Act, row: str) -> Chore:
        cost = table.tables.modifiers("postures", {row: 1})
        return Chore(
            Option(posture, label, menu=MORE), act, cost, partial(table.pose, figure, posture)
        )

    if figure.mounted:
        yield chore(Posture.UPRIGHT, "Dismount", Act.DISMOUNTING, "saddle")
        return
    if row := RISING.get(figure.posture):
        yield chore(Posture.UPRIGHT, "Stand up", Act.STANDING, row)
    elif figure.horse_points:
        yield chore(Posture.MOUNTED, "Mount", Act.MOUNTING, "saddle")
    if not figure.crouching:
        row = "kneel-up" if figure.prone else "kneel"
        yield chore(Posture.CROUCHING, "Kneel", Act.KNEELING, row)
    if not figure.prone and figure.journey is None:
        yield chore(Posture.PRONE, "Drop prone", Act.DROPPING, "drop")


def dive(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    def do(_: Answer) -> None:
        table.halt(figure)
        figure.journey = None
        table.pose(figure, Posture.PRONE)

    if figure.journey and not (figure.prone or figure.mounted):
        yield FigureAction(Option(DIVE, "Dive prone", "Free, as part of the move", MORE), 0, do)


def errands(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    """What the scenario lets a figure do."""
    cost = table.tables.modifiers("count", {"errand": 1})
    for deed in table.tasks(figure):
        finish = partial(deed.do, deed.option.answer())
        yield Chore(deed.option, Act.WORKING, cost, finish, f"to {deed.option.label.lower()}")
