"""The rulebooks that Faro knows, and looking things up in them by name."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec

from rules import books
from rules.engine.attacks import Attack, Odds
from rules.engine.rulebook import AnyRulebook
from rules.errors import InvalidInputError
from rules.names import find
from rules.skirmish.scenarios.reading import read_every_variant
from rules.skirmish.scenarios.schema import Scenario

DEFAULT_RULEBOOK = "battleground"
_SHARED_WORDS = (
    *("narration.engine", "narration.result", "ground.words", "skirmish.scenarios.words"),
    *("calling.words", "gunfight.words"),
)


def _import_book(folder: str) -> AnyRulebook:
    """A folder's `BOOK`. Its words register themselves on import."""
    if find_spec(f"{folder}.words"):
        import_module(f"{folder}.words")
    book: AnyRulebook = import_module(f"{folder}.book").BOOK
    return book


for _words in _SHARED_WORDS:
    import_module(f"rules.{_words}")
_BOOKS = [
    _import_book(folder.name) for folder in pkgutil.iter_modules(books.__path__, "rules.books.")
]
RULEBOOKS = {book.id: book for book in sorted(_BOOKS, key=lambda b: b.id != DEFAULT_RULEBOOK)}
POSSE_RULEBOOKS = {key: book for key, book in RULEBOOKS.items() if book.uses_posses}
"""Those in which Faro plays the figures, and so those that have scenarios and counties."""


def find_rulebook(name: str) -> AnyRulebook:
    return find(name, RULEBOOKS.values(), lambda book: (book.id, book.title), "rulebook")


def read_new_scenario(text: str) -> list[Scenario]:
    """A scenario in each of its variants, the usual one first. Raises InvalidInputError."""
    return read_every_variant(text, list(POSSE_RULEBOOKS))


def find_attack(book: AnyRulebook, attack: str) -> Attack:
    if not book.attacks:
        raise InvalidInputError(f"{book.title} has no shots or brawls. Try {DEFAULT_RULEBOOK}.")
    return book.attacks[find(attack, book.attacks, lambda name: (name,), "attack")]


def odds(rulebook: str, attack: str, situation: str) -> Odds:
    """The exact odds of a `shot` or a `brawl`, described as `faro odds` describes it.

    Raises RulesError for an unknown word, a missing one, or an impossible attack.
    """
    found = find_attack(find_rulebook(rulebook), attack)
    return found.odds(found.read(situation))
