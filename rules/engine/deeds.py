"""A deed is an option together with what it costs and what it does."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from rules.engine.position import Fighter
from rules.engine.questions import MORE, Answer, Option, Question
from rules.engine.table import Table

ACTION = "action"
DONE = "done"
FREE = "Costs no action"


@dataclass(frozen=True, slots=True)
class FigureAction:
    option: Option
    actions: int
    do: Callable[[Answer], object]

    def then(self, afterwards: Callable[[], object]) -> "FigureAction":
        return replace(self, do=lambda answer: (self.do(answer), afterwards()))


def perform(
    table: Table,
    figure: Fighter,
    prompt: str,
    deeds: Mapping[str, Iterable[FigureAction]],
    default: str,
    aside: str = "",
) -> None:
    """Ask the figure's player for one of some deeds, and do it.

    They come in lists by the first word of their keys, with any others under "". Listing them is
    most of a step's work, so once the answer is known only its own list is gone through.
    A hidden figure is given its orders in private.
    """
    lists = list(deeds.values())
    if chosen := table.peek_answer():
        lists = [deeds.get(chosen.option.partition("-")[0], deeds[""])]
    by_key = {deed.option.key: deed for listed in lists for deed in listed}
    options = tuple(deed.option for deed in by_key.values())
    question = Question(
        figure.seat,
        ACTION,
        prompt,
        options,
        default,
        private=figure.hidden,
        aside=aside,
        figure=figure.id,
    )
    (answer,) = table.ask_all([question])
    deed = by_key[answer.option]
    figure.spent += deed.actions
    deed.do(answer)


def submenu(
    table: Table, figure: Fighter, option: Option, prompt: str, deeds: Iterable[FigureAction]
) -> list[FigureAction]:
    """Fold some seldom-wanted deeds behind one option, or behind none if there are none."""
    rest = iter(deeds)
    if (first := next(rest, None)) is None:
        return []

    def unfold(_: Answer) -> None:
        listed = [replace(d, option=replace(d.option, menu=option.label)) for d in (first, *rest)]
        listed.append(FigureAction(Option("back", "Never mind"), 0, lambda _: None))
        perform(table, figure, prompt, {"": listed}, "back")

    return [FigureAction(replace(option, menu=MORE), 0, unfold)]
