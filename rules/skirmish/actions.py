"""A figure's actions: each is an option, with its cost and the code that carries it out."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from rules.engine.intents import Finish
from rules.engine.position import Fighter
from rules.engine.questions import MORE, Answer, Listing, Option, Question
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
        def do(answer: Answer) -> None:
            self.do(answer)
            afterwards()

        return FigureAction(self.option, self.cost, do, self.pays_as_it_goes)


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
    offered: dict[str, FigureAction] = {}

    def options(actions: Iterable[FigureAction]) -> Iterator[Option]:
        for action in actions:
            option = action.option
            offered[option.key] = action
            yield option if option.cost == action.cost else replace(option, cost=action.cost)

    question = Question(
        figure.seat,
        ACTION,
        prompt,
        Listing({verb: options(actions) for verb, actions in by_verb.items()}),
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
