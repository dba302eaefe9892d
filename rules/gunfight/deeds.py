"""A deed is an option together with what it costs and what it does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from rules.engine.questions import MORE, Answer, Option, Question
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.table import GunfightTable

ACTION = "action"


@dataclass(frozen=True, slots=True)
class Deed:
    option: Option
    actions: int
    do: Callable[[Answer], object]

    def then(self, afterwards: Callable[[], object]) -> "Deed":
        return replace(self, do=lambda answer: (self.do(answer), afterwards()))


def perform(
    table: GunfightTable, figure: Gunfighter, prompt: str, deeds: Iterable[Deed], default: str
) -> None:
    """Ask the figure's player for one of some deeds, and do it."""
    by_key = {deed.option.key: deed for deed in deeds}
    options = tuple(deed.option for deed in by_key.values())
    answer = table.ask(Question(figure.seat, ACTION, prompt, options, default))
    deed = by_key[answer.option]
    figure.spent += deed.actions
    deed.do(answer)


def submenu(
    table: GunfightTable, figure: Gunfighter, option: Option, prompt: str, deeds: Iterable[Deed]
) -> list[Deed]:
    """Fold some seldom-wanted deeds behind one option, or behind none if there are none."""
    listed = [replace(deed, option=replace(deed.option, menu=option.label)) for deed in deeds]
    if not listed:
        return []
    listed.append(Deed(Option("back", "Never mind"), 0, lambda _: None))
    return [
        Deed(
            replace(option, menu=MORE), 0, lambda _: perform(table, figure, prompt, listed, "back")
        )
    ]
