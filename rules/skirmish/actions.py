"""A figure's actions: each is an option, with its cost and the code that carries it out."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from rules.engine.intents import Finish
from rules.engine.position import Fighter
from rules.engine.questions import MORE, Answer, Option, Question
from rules.engine.table import Table

ACTION = "action"
"""The topic of the question that gives a figure its orders."""
DONE = "done"
FREE = "Costs no action"


@dataclass(frozen=True, slots=True)
class FigureAction:
    """One thing that a figure can do.

    `cost` is in the rulebook's own unit. It is added to the figure's `spent`, unless `do` pays.
    """

    option: Option
    cost: int
    do: Callable[[Answer], object]
    pays_as_it_goes: bool = False

    def then(self, afterwards: Callable[[], object]) -> "FigureAction":
        return replace(self, do=lambda answer: (self.do(answer), afterwards()))


def finishing(do: Callable[[], object], label: str = "Done") -> FigureAction:
    """The action that ends a figure's activation."""
    return FigureAction(Option(DONE, label, intent=Finish()), 0, lambda _: do())


def perform(
    table: Table,
    figure: Fighter,
    prompt: str,
    by_verb: Mapping[str, Iterable[FigureAction]],
    default: str,
    aside: str = "",
) -> None:
    """Ask a figure's player for one of some actions, and carry it out.

    The actions come in lazy lists by their verbs, with all others under "". A hidden figure is
    given its orders in private.
    """
    offered = _listed(by_verb, table.peek_answer())
    question = Question(
        figure.seat,
        ACTION,
        prompt,
        tuple(replace(action.option, cost=action.cost) for action in offered.values()),
        default,
        private=figure.hidden,
        aside=aside,
        figure=figure.id,
    )
    (answer,) = table.ask_all([question])
    action = offered[answer.option]
    if not action.pays_as_it_goes:
        figure.spent += action.cost
    action.do(answer)


def _listed(
    by_verb: Mapping[str, Iterable[FigureAction]], chosen: Answer | None
) -> dict[str, FigureAction]:
    """The actions by key. Listing is most of a step's work, so it stops at one that is chosen."""
    verbs = sorted(by_verb, key=lambda verb: verb != chosen.verb) if chosen else by_verb
    offered: dict[str, FigureAction] = {}
    for verb in verbs:
        offered |= {action.option.key: action for action in by_verb[verb]}
        if chosen and chosen.option in offered:
            break
    return offered


def submenu(
    table: Table, figure: Fighter, option: Option, prompt: str, actions: Iterable[FigureAction]
) -> list[FigureAction]:
    """One action that opens a menu of some seldom-wanted ones, or none if there are none."""
    rest = iter(actions)
    if (first := next(rest, None)) is None:
        return []

    def unfold(_: Answer) -> None:
        listed = [replace(a, option=replace(a.option, menu=option.label)) for a in (first, *rest)]
        listed.append(FigureAction(Option("back", "Never mind"), 0, lambda _: None))
        perform(table, figure, prompt, {"": listed}, "back")

    return [FigureAction(replace(option, menu=MORE), 0, unfold)]
