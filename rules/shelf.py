"""The rulebooks that Faro knows, and looking things up in them by name."""

from rules.books.battleground.book import Battleground
from rules.books.cards.book import Cards
from rules.engine.attacks import Attack, Odds
from rules.engine.rulebook import AnyRulebook
from rules.errors import InvalidInputError
from rules.names import find

_BOOKS: tuple[AnyRulebook, ...] = (Battleground(), Cards())

RULEBOOKS = {book.id: book for book in _BOOKS}
DEFAULT_RULEBOOK = _BOOKS[0].id


def find_rulebook(name: str) -> AnyRulebook:
    return find(name, RULEBOOKS.values(), lambda book: (book.id, book.title), "rulebook")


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
