"""This rulebook's tables: its own, and the parts of the 2d6 gunfight's that it plays by."""

from rules.gunfight import table as gunfight
from rules.scenarios import skirmish
from rules.tables import Tables, Topic


def _borrow(heading: str, rules: str, but: str = "") -> tuple[str, Topic]:
    """A topic with only the named rules, and with all of its numbers `but` some."""
    topic = gunfight.TABLES.topics[heading]
    kept = {
        "rules": {key: topic.rules[key] for key in rules.split()},
        "numbers": {key: e for key, e in topic.numbers.items() if key not in but.split()},
        "modifiers": {key: e for key, e in topic.modifiers.items() if key not in but.split()},
    }
    return heading, topic.model_copy(update=kept | {"rising": ()})


_RUNNING_AWAY = (
    "just-dandy scoot lickety-split scoot-inches lickety-inches friend-inches yellow-belly"
)
_BORROWED = dict(
    [
        _borrow("contact", "", but="evade"),
        _borrow("brawling", "pool"),
        _borrow("blocking", "cancel"),
        _borrow("blows", "singles best"),
        _borrow("knock-outs", "check roll"),
        _borrow("bravery", "asking", but=_RUNNING_AWAY),
    ]
)
TABLES = Tables.load("rules.books.aces_and_eights") | Tables(_BORROWED) | skirmish.TABLES
