"""This rulebook's tables: its own, and the parts of the 2d6 gunfight's that it plays by."""

from rules.gunfight import table as gunfight
from rules.skirmish import book as skirmish
from rules.tables import Mark, Rule, RuleTables, Topic


def _borrow(heading: str, rules: str, but: str = "") -> tuple[str, Topic]:
    """A topic with only the named rules, and with all of its numbers `but` some."""
    topic = gunfight.TABLES.topics[heading]
    kept = {
        "rules": {key: topic.rules[key] for key in rules.split()},
        "numbers": {key: e for key, e in topic.numbers.items() if key not in but.split()},
        "modifiers": {key: e for key, e in topic.modifiers.items() if key not in but.split()},
    }
    return heading, topic.model_copy(update=kept | {"rising": ()})


def _reword(topic: Topic, **texts: str) -> Topic:
    """A topic with some house rules added, or put in this game's own terms."""
    rules = {key: Rule(mark=Mark.HOUSE, text=text) for key, text in texts.items()}
    return topic.model_copy(update={"rules": topic.rules | rules})


_IN_COUNTS_AND_FEET = {
    "winning": {
        "limit": "When time runs out, the side with the largest share of its figures still "
        "standing wins. Between equal shares, the side whose standing figures are in lower bands "
        "of wounds wins, and otherwise it is a draw.",
        "three": "With three sides or more, time runs out soon after the first of them drops out. "
        "Faro says on which Count.",
    },
    "shootout": {
        "deploy": "The sides start at opposite edges, about 120 ft apart (24″ on the table), or "
        "evenly round the table if there are more than two."
    },
    "high-noon": {
        "deploy": "They face each other on foot, in the open, {apart}″ apart on the table, at five "
        "feet to the inch."
    },
    "jailbreak": {
        "lock": "A figure at the cell spends an action and rolls 2d6 to force the lock. The "
        "prisoner is handed a pistol, and acts at once. Getting away takes him an action."
    },
    "ambush": {
        "deploy": "The escort starts at one edge, unaware of its opponents. The bushwhackers lie "
        "in cover, two thirds of the way across."
    },
}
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
_BORROWED["bravery"] = _reword(
    _BORROWED["bravery"],
    leader="For giving up, only a side's leader rolls, or its best figure once he is out. So a "
    "leader nearby helps only against a Hard stare.",
)
_OWN = RuleTables.load("rules.books.aces_and_eights")
_COMMON = {
    heading: _reword(topic, **_IN_COUNTS_AND_FEET.get(heading, {}))
    for heading, topic in skirmish.TABLES.topics.items()
    if heading not in _OWN.topics
}
TABLES = _OWN | RuleTables(_BORROWED) | RuleTables(_COMMON)
