"""Words for Battleground's markers, heroes and drunks."""

from rules.books.battleground import events
from rules.books.battleground.events import Fortune, Purchase, Purpose
from rules.books.battleground.position import Marker
from rules.calling.specials import SpecialCard
from rules.deals import SpecialDeal
from rules.names import signed
from rules.narration.engine import VERDICTS
from rules.narration.narrator import Names, tell
from rules.narration.text import listed

VERDICTS |= {
    Purpose.RALLY: ("Rallied.", "Not yet."),
    Purpose.SOBER_UP: ("The fog lifts.", "Still three sheets to the wind."),
    Purpose.MORALE: ("They hold.", "They break!"),
}

_MARKERS = {
    Marker.SUPPRESSED: "one action fewer, and no reactions",
    Marker.SHAKEN: "no attacking, and no advancing",
}
_FORTUNES = {
    Fortune.HEALED: "🩹 {} is patched up, and loses a wound.",
    Fortune.RESTORED: "✨ Reports were exaggerated: {} is as good as new, and acts at once.",
    Fortune.DRUNK: "🥃 {} reaches for the bottle instead, and is **drunk**.",
    Fortune.DUNKED: "💦 {} goes head first into the trough.",
    Fortune.SOBER: "☕ {} is sober.",
}
_UNUSED = {
    SpecialCard.QUEEN_OF_SPADES: "is marked or hunkering, so the Queen goes unused",
    SpecialCard.QUEEN_OF_HEARTS: "is wounded, so the Queen goes unused",
    SpecialCard.SUICIDE_SAM: "can start a brawl, so Suicide Sam goes unused",
    SpecialCard.ONE_EYED_JACK: "can shoot, so the Jack goes unused",
    SpecialCard.SIX: "has an empty gun, so the Six waits for one to run dry",
    SpecialCard.DEUCE: "can fire twice, so the Deuce goes unused",
}


@tell.register
def _(event: events.Marked, names: Names) -> str:
    return f"🚩 {names.figure(event.figure)} is **{event.marker}**: {_MARKERS[event.marker]}."


@tell.register
def _(event: events.Unmarked, names: Names) -> str:
    return f"💪 {names.figure(event.figure)} is no longer {listed(event.markers, 'or')}."


@tell.register
def _(event: events.Befell, names: Names) -> str:
    return _FORTUNES[event.fortune].format(names.figure(event.figure))


@tell.register
def _(event: events.BonusGiven, names: Names) -> str:
    return f"🃏 A bonus action this turn for {names.figures(event.figures)}."


@tell.register
def _(event: events.BoonGiven, names: Names) -> str:
    name = names.view.book.tables.topics["special-cards"].rules[event.special].name
    return f"⭐ {names.figure(event.figure)} gets the {name} card."


@tell.register
def _(event: events.CardUnused, names: Names) -> str:
    return f"⭐ Nobody in this group {_UNUSED[event.special]}."


@tell.register
def _(event: events.DealUnused, names: Names) -> str:
    name = names.view.book.tables.topics["special-deals"].rules[event.deal].name.lower()
    why = "no gun to see to" if event.deal is SpecialDeal.FLUSH else "no marker to take off"
    return f"🃏 {names.player(event.seat)}'s {name.removeprefix('one ')} finds {why}."


@tell.register
def _(event: events.FireMarked, names: Names) -> str:
    return f"👁️ {names.figure(event.figure)} is marked for {event.fire}."


@tell.register
def _(event: events.PointSpent, names: Names) -> str:
    if event.target:
        bought = f"{signed(event.modifier)} to {names.figure(event.target)}'s next roll"
    else:
        bought = "a re-roll" if event.purchase is Purchase.REROLL else "a bonus action"
    return f"🌟 {names.figure(event.figure)} spends a Hero Point on {bought} ({event.left} left)."


@tell.register
def _(event: events.SwungAgain, names: Names) -> str:
    return f"⭐ Suicide Sam gives {names.figure(event.figure)} another swing."


@tell.register
def _(event: events.CalledOut, names: Names) -> str:
    caller, target = names.figure(event.figure), names.star(event.target)
    return f"🕛 {caller} calls out {target}, at {event.range:g}″."


@tell.register
def _(event: events.ShowdownAnswered, names: Names) -> str:
    reply = "steps into the open. **Showdown!**" if event.accepted else "wants no part of it."
    return f"{names.figure(event.figure)} {reply}"
