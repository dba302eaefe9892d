"""Words for the deal and the call."""

from rules.calling import events
from rules.deals import SpecialDeal
from rules.narration.folding import Clause
from rules.narration.narrator import Heading, Names, heading, tell
from rules.narration.text import bold, plain

GIFT = "gift"
"""The topic of a special card's clause, which gives way to one that says what came of it."""

_COMMON = (SpecialDeal.PAIR, SpecialDeal.TWO_PAIRS, SpecialDeal.THREE_OF_A_KIND)


@tell.register
def _(event: events.Dealt, names: Names) -> str:
    return ""


@tell.register
def _(event: events.DealAnnounced, names: Names) -> str | Clause:
    """Where figures are played, what comes of a common deal is told soon enough."""
    book, player = names.view.book, names.player(event.seat)
    topic = book.tables.topics["special-deals"]
    name = topic.rules[event.deal].name
    if book.uses_posses and event.deal in _COMMON:
        deal = bold(name.lower())
        return Clause(icon="🃏", who=player, does=f"has {deal}", shared=f"{{}} each have {deal}")
    icon = "💀" if event.deal is SpecialDeal.DEAD_MANS_HAND else "🃏"
    return f"{icon} {player} declares: {bold(f'{name}!')} {plain(topic.text(event.deal))}"


@heading.register
def _(event: events.Played, names: Names) -> Heading:
    title = f"{event.place.rank.plural}!" if event.place else "An Ace cuts in!"
    return Heading(title, names.view.position.seats[event.seat].side)


@tell.register
def _(event: events.Played, names: Names) -> list[str | Clause]:
    played = f"{names.player(event.seat)} plays {_card(event)}."
    if not event.special:
        return [played]
    topic = names.view.book.tables.topics["special-cards"]
    name, effect = topic.rules[event.special].name, plain(topic.text(event.special))
    return [played, Clause(icon="⭐", does=f"{name}: {effect.removesuffix('.')}", topic=GIFT)]


@tell.register
def _(event: events.Discarded, names: Names) -> str:
    return f"{names.player(event.seat)} has nobody left for {_card(event)}."


@tell.register
def _(event: events.CallEnded, names: Names) -> str:
    return ""


def _card(event: events.Shown) -> str:
    standing_in = event.place and event.place != event.card
    return f"`{event.card}` as `{event.place}`" if standing_in else f"`{event.card}`"
