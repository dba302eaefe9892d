"""Words for the deal and the call."""

from collections.abc import Sequence

from rules.calling import events
from rules.cards import Rank
from rules.deals import SpecialDeal
from rules.narration.narrator import Heading, Names, heading, tell
from rules.narration.text import bold, plain


@tell.register
def _(event: events.Dealt, names: Names) -> str:
    return ""


@tell.register
def _(event: events.DealAnnounced, names: Names) -> str:
    topic = names.view.book.tables.topics["special-deals"]
    icon = "💀" if event.deal is SpecialDeal.DEAD_MANS_HAND else "🃏"
    name = bold(f"{topic.rules[event.deal].name}!")
    return f"{icon} {names.player(event.seat)} declares: {name} {plain(topic.text(event.deal))}"


@heading.register
def _(event: events.Played, names: Names) -> Heading:
    title = f"{event.place.rank.plural}!" if event.place else "An Ace cuts in!"
    return Heading(title, names.view.position.seats[event.seat].side)


@tell.register
def _(event: events.Played, names: Names) -> str:
    lines = [_in_passing(event.ranks[:-1]), f"{names.player(event.seat)} plays {_card(event)}."]
    if event.special:
        topic = names.view.book.tables.topics["special-cards"]
        lines.append(f"⭐ {topic.rules[event.special].name}: {plain(topic.text(event.special))}")
    return "\n".join(filter(None, lines))


@tell.register
def _(event: events.Discarded, names: Names) -> str:
    shown = f"{names.player(event.seat)} shows {_card(event)}, with nobody left to use it."
    return f"{_in_passing(event.ranks)} {shown}".strip()


@tell.register
def _(event: events.CallEnded, names: Names) -> str:
    return f"{_in_passing(event.ranks)} That's the turn."


def _card(event: events.Shown) -> str:
    card = f"the **{event.card.name}**"
    return (
        f"{card} as the {event.place.name}" if event.place and event.place != event.card else card
    )


def _in_passing(ranks: Sequence[Rank]) -> str:
    return "*" + " ".join(f"{rank.plural}…" for rank in ranks) + "*" if ranks else ""
