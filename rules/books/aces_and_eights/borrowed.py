"""This rulebook's tables: its own, and the parts of the 2d6 gunfight's that it plays by."""

from rules.gunfight import table as gunfight
from rules.scenarios import skirmish
from rules.tables import Tables, Topic

_NOT_PLAYED = {
    "contact": "roll fight token evade",
    "brawling": "least",
    "blocking": "",
    "blows": "holds",
    "knock-outs": "",
    "bravery": "when results cover doubles running yellow-belly just-dandy scoot lickety-split "
    "scoot-inches lickety-inches",
}


def _without(topic: Topic, keys: list[str]) -> Topic:
    kept = {
        part: {key: entry for key, entry in getattr(topic, part).items() if key not in keys}
        for part in ("rules", "numbers", "modifiers")
    }
    return topic.model_copy(update=kept | {"rising": ()})


_BORROWED = Tables(
    {key: _without(gunfight.TABLES.topics[key], keys.split()) for key, keys in _NOT_PLAYED.items()}
)
TABLES = Tables.load("rules.books.aces_and_eights") | _BORROWED | skirmish.TABLES
