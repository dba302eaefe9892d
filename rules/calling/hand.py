"""A player's own side of the call: what their cards do, and naming their Aces."""

from rules.calling.call import NEXT, ORDER, USUAL_ACE, Call, ace_topic
from rules.calling.specials import special_card
from rules.cards import Card, Rank, Suit
from rules.engine.questions import Option, PrivateOrders, Question
from rules.engine.rulebook import HandOfCards, HeldCard
from rules.tables import RuleTables

READY = "ready"
READY_PROMPT = "Look at your hand, name any Aces, and press Ready."

_NEXT = Option(NEXT, "Next", "Act as soon as possible, with no special effect", "Name it…")


def holding(
    tables: RuleTables, call: Call, turn: int, seat: int, orders: PrivateOrders
) -> HandOfCards:
    if not call.hands:
        return HandOfCards()
    hand = call.hands[seat]
    cards = [HeldCard(card, played=True) for card in hand.played]
    for card in hand.held:
        place = call.place_of(card, turn, orders.get)
        title, effect = _effect(tables, place)
        if card.rank is Rank.ACE:
            title = f"Plays as {place.name}" if place else "Plays next"
            effect = effect or "Aces are wild: you can name another card."
        cards.append(HeldCard(card, title=title, effect=effect))
    deals = tables.topics["special-deals"]
    return HandOfCards(
        tuple(cards), tuple((deals.rules[d].name, deals.text(d)) for d in hand.deals)
    )


def ace_orders(
    tables: RuleTables, call: Call, turn: int, seat: int, orders: PrivateOrders
) -> list[Question]:
    """A question for each Ace that a seat holds. The likeliest names come first."""
    aces = [card for card in (call.hands[seat].held if call.hands else ()) if card.rank is Rank.ACE]
    if not aces:
        return []
    places = sorted(call.places_left(), key=lambda place: not _notable(place))
    options = (_NEXT, *(_option(tables, place) for place in places))
    return [
        Question(
            seat,
            ace_topic(ace, turn),
            f"{ace} plays as",
            options,
            place.code if (place := call.place_of(ace, turn, orders.get)) else NEXT,
        )
        for ace in aces
    ]


def usual_ace(tables: RuleTables, seat: int) -> Question:
    options = tuple(_option(tables, place) for place in ORDER if _notable(place))
    return Question(seat, USUAL_ACE, "An Ace that I have not named", options, ORDER[0].code)


def _notable(place: Card) -> bool:
    """First, last, or the earliest card with its special effect."""
    if place.rank in (Rank.SIX, Rank.DEUCE):
        return place.suit is Suit.SPADES or place == ORDER[-1]
    return place == ORDER[0] or special_card(place) is not None


def _option(tables: RuleTables, place: Card) -> Option:
    timing = {ORDER[0]: "Goes first.", ORDER[-1]: "Goes last."}.get(place, "")
    return Option(
        place.code, place.name, f"{timing} {_effect(tables, place)[1]}".strip(), _NEXT.menu
    )


def _effect(tables: RuleTables, place: Card | None) -> tuple[str, str]:
    if special := special_card(place):
        topic = tables.topics["special-cards"]
        return topic.rules[special].name, topic.text(special)
    return "", ""
