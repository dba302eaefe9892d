"""The actions that are neither moves nor attacks. Each is done only if it still can be when due."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.books.aces_and_eights.modifiers import Modifiers
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act
from rules.content.catalogue import SkillId
from rules.engine.intents import Special
from rules.engine.position import Posture
from rules.engine.questions import MORE, Answer, Option
from rules.names import counted
from rules.skirmish.actions import FigureAction
from rules.skirmish.postures import PostureChange

_POSTURES = {
    PostureChange.DISMOUNT: ("Dismount", Act.DISMOUNTING, "saddle"),
    PostureChange.STAND: ("Stand up", Act.STANDING, "stand"),
    PostureChange.MOUNT: ("Mount", Act.MOUNTING, "saddle"),
    PostureChange.CROUCH: ("Kneel", Act.KNEELING, "kneel"),
    PostureChange.LIE_DOWN: ("Drop prone", Act.DROPPING, "drop"),
}
"""The label of each, its act, and its row in the table of postures."""
_FROM_PRONE = {PostureChange.STAND: "get-up", PostureChange.CROUCH: "kneel-up"}
"""The rows for a figure that is lying down."""
_SKILLS: dict[str, Act] = {
    SkillId.SAWBONES: Act.PATCHING,
    SkillId.RALLYING_CRY: Act.RALLYING,
    SkillId.HARD_STARE: Act.STARING,
    SkillId.ROPER: Act.ROPING,
}


@dataclass(frozen=True, slots=True)
class Chore:
    """An action that takes `cost` Counts, after which `finish` is called."""

    option: Option
    act: Act
    cost: Modifiers
    finish: Callable[[], object]
    what: str = ""
    """The words that follow the act, as in “reloading the Winchester”."""
    guns: tuple[int, ...] = ()
    """The places in `arms` of any weapons that it starts by drawing."""

    def action(self, table: CountTable, figure: Shootist) -> FigureAction:
        cost = table.slowed(figure, self.cost)
        counts = table.counts(figure, cost)
        time = counted(counts, "Count")
        if self.option.menu:
            option = replace(self.option, detail=f"{time}. {self.option.detail}".strip(". "))
        else:
            option = replace(self.option, label=f"{self.option.label} ({time})")

        def begin(answer: Answer) -> None:
            target, guns = option.target, self.guns
            table.begin(figure, self.act, cost, self.what, target=target, answer=answer, guns=guns)

        return FigureAction(option, counts, begin)


def postures(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    for change, (label, act, row) in _POSTURES.items():
        # A figure that is still pulling up dives instead.
        if change.is_open_to(figure) and not (change is PostureChange.LIE_DOWN and figure.journey):
            rows = {_row_for(figure, change, row): 1}
            option = Option(change.posture, label, menu=MORE, intent=change.intent)
            pose = partial(table.pose, figure, change.posture)
            yield Chore(option, act, table.tables.modifiers("postures", rows), pose)


def _row_for(figure: Shootist, change: PostureChange, usual: str) -> str:
    if usual == "saddle" and figure.figure.has(SkillId.HORSEMAN):
        return "vault"
    return _FROM_PRONE.get(change, usual) if figure.prone else usual


def dive(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    def do(_: Answer) -> None:
        table.halt(figure)
        figure.journey = None
        table.pose(figure, Posture.PRONE)

    if figure.journey and not (figure.prone or figure.mounted):
        detail, intent = "Free, as part of the move", PostureChange.LIE_DOWN.intent
        yield FigureAction(Option("dive", "Dive prone", detail, MORE, intent), 0, do)


def errands(table: CountTable, figure: Shootist) -> Iterator[Chore]:
    """What the scenario and its own skills let a figure do."""
    for task in table.tasks(figure):
        option, finish = task.option, partial(task.do, task.option.answer())
        if isinstance(skill := option.intent, Special) and skill.name in _SKILLS:
            cost = table.tables.modifiers("count-skills", {skill.name: 1})
            whom = table.position.fighter(skill.target).name if skill.target else ""
            yield Chore(option, _SKILLS[skill.name], cost, finish, whom)
        else:
            cost = table.tables.modifiers("count", {"errand": 1})
            yield Chore(option, Act.WORKING, cost, finish, f"to {option.label.lower()}")
