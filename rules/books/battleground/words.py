"""Words for Battleground's markers, heroes and drunks."""

from rules.books.battleground import events
from rules.books.battleground.events import Fortune, Purchase, Purpose
from rules.books.battleground.position import Marker, SpecialFire
from rules.calling.specials import SpecialCard
from rules.calling.words import GIFT
from rules.deals import SpecialDeal
from rules.names import signed
from rules.narration.engine import VERDICTS
from rules.narration.folding import Clause
from rules.narration.narrator import Names, tell
from rules.narration.text import listed

_RALLY = "rally"

VERDICTS |= {
    Purpose.RALLY: (
        Clause(icon="💪", does="rallies", shared="{} rally", topic=_RALLY),
        Clause(does="fails to rally", shared="{} fail to rally"),
    ),
    Purpose.SOBER_UP: (
        Clause(icon="☕", does="sobers up", shared="{} sober up", topic=Fortune.SOBER),
        Clause(does="is still three sheets to the wind", shared="{} are still drunk"),
    ),
    Purpose.MORALE: (Clause(does="holds the posse together"), "They break!"),
}

_MARKERS = {
    Marker.SUPPRESSED: "one action fewer, no reactions",
    Marker.SHAKEN: "cannot attack or advance",
}
_SPECIAL_FIRE = {
    SpecialFire.OPPORTUNITY: "may shoot at an enemy who moves",
    SpecialFire.FANNING: "may loose quick shots this turn",
}
_FORTUNES = {
    Fortune.HEALED: Clause(icon="🩹", does="heals a wound"),
    Fortune.RESTORED: Clause(
        icon="✨", does="is as good as new, and acts at once", then=". Reports were exaggerated."
    ),
    Fortune.DRUNK: Clause(icon="🥃", does="reaches for the bottle instead, and is **drunk**"),
    Fortune.DUNKED: Clause(icon="💦", does="goes head first into the trough"),
    Fortune.SOBER: Clause(icon="☕", does="is sober", topic=Fortune.SOBER, echo=True),
}
_BOONS = {
    SpecialCard.SUICIDE_SAM: " (a brawl re-roll)",
    SpecialCard.ONE_EYED_JACK: " (a better shot)",
    SpecialCard.DEUCE: " (double fire)",
}
_UNUSED = {
    SpecialCard.QUEEN_OF_SPADES: "The Queen is wasted: nobody here is marked or hunkering",
    SpecialCard.QUEEN_OF_HEARTS: "The Queen is wasted: nobody here is wounded",
    SpecialCard.SUICIDE_SAM: "Suicide Sam is wasted: nobody here can start a brawl",
    SpecialCard.ONE_EYED_JACK: "The Jack is wasted: nobody here can shoot",
    SpecialCard.SIX: "The Six's free reload waits for an empty gun",
    SpecialCard.DEUCE: "The Deuce is wasted: nobody here can fire twice",
}


@tell.register
def _(event: events.Marked, names: Names) -> Clause:
    does = f"is **{event.marker}** ({_MARKERS[event.marker]})"
    return Clause(icon="🚩", **names.subject(event.figure), does=does)


@tell.register
def _(event: events.Unmarked, names: Names) -> Clause:
    does = f"is no longer {listed(event.markers, 'or')}"
    return Clause(icon="💪", **names.subject(event.figure), does=does, topic=_RALLY, echo=True)


@tell.register
def _(event: events.Befell, names: Names) -> Clause:
    return _FORTUNES[event.fortune].model_copy(update=names.subject(event.figure))


@tell.register
def _(event: events.BonusGiven, names: Names) -> str:
    return f"🃏 A bonus action this turn for {names.figures(event.figures)}."


@tell.register
def _(event: events.BoonGiven, names: Names) -> Clause:
    name = names.view.book.tables.topics["special-cards"].rules[event.special].name
    card = name if event.special is SpecialCard.SUICIDE_SAM else f"the {name}"
    does = f"gets {card}{_BOONS.get(event.special, '')}"
    return Clause(icon="⭐", **names.subject(event.figure), does=does, topic=GIFT)


@tell.register
def _(event: events.CardUnused, names: Names) -> Clause:
    return Clause(icon="⭐", does=_UNUSED[event.special], topic=GIFT)


@tell.register
def _(event: events.DealUnused, names: Names) -> Clause:
    name = names.view.book.tables.topics["special-deals"].rules[event.deal].name.lower()
    why = "no gun to see to" if event.deal is SpecialDeal.FLUSH else "no marker to take off"
    deal = f"{names.player(event.seat)}'s {name.removeprefix('one ')}"
    return Clause(icon="🃏", who=deal, does=f"finds {why}", shared=f"{{}} find {why}")


@tell.register
def _(event: events.FireMarked, names: Names) -> Clause:
    does = f"{_SPECIAL_FIRE[event.fire]} ({event.fire})"
    return Clause(icon="👁️", **names.subject(event.figure), does=does, shared=f"{{}} {does}")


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
