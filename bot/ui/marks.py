"""The two characters on each figure's token."""

import string
from collections.abc import Iterator, Sequence
from itertools import product

from bot.art.ink import romanised
from rules.engine.position import Fighter
from rules.maps.squares import LOOKALIKES
from rules.narration.short_names import short_names

_NUMERALS = {
    numeral: str(number)
    for number, numeral in enumerate(
        ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"), 1
    )
}


def marks_of(figures: Sequence[Fighter]) -> dict[str, str]:
    """By id, a mark that no other figure has, made from the name that is on the figure's buttons.

    A hidden figure has its counter's label, which is a character longer from the tenth on.
    """
    names = short_names(figures)
    marks = {figure.id: figure.counter_mark for figure in figures if figure.hidden}
    taken = set(map(_look_of, marks.values()))
    for figure in figures:
        if not figure.hidden:
            free = (mark for mark in _candidates(names[figure.id]) if _look_of(mark) not in taken)
            marks[figure.id] = next(free)
            taken.add(_look_of(marks[figure.id]))
    return marks


def _candidates(name: str) -> Iterator[str]:
    """Marks for a name, the likeliest first: B2 for Bandit II, JS for Jo Smith, Ka for Kate."""
    spelt = ("".join(filter(str.isalnum, word)) for word in romanised(name).split())
    first, *others = [word for word in spelt if word] or ["X"]
    initial = first[0].upper()[0]
    if others and (number := _NUMERALS.get(others[-1], others[-1])).isdecimal():
        yield (initial + number)[-2:]
    elif others and name.isascii():
        yield initial + others[-1][0].upper()
    rest = "".join([first[1:], *others]).lower()
    yield from (initial + second for second in rest + "123456789")
    yield from map("".join, product(initial + string.ascii_uppercase, string.ascii_lowercase))
    yield from map("".join, product(string.ascii_uppercase + string.digits, string.digits))


def _look_of(mark: str) -> str:
    """What is the same for two marks that might be mistaken for each other."""
    return mark.upper().translate(LOOKALIKES)
