"""Words for Legends of the ACW."""

from collections.abc import Sequence

from rules.books.legends_acw import events
from rules.books.legends_acw.events import Attempt, Climb, Die, Drawn, Pool, Purpose
from rules.books.legends_acw.position import Heroic
from rules.books.legends_acw.shot import Hurdle, Outcome
from rules.engine.position import Posture
from rules.ground.words import on_a_map
from rules.names import counted
from rules.narration.engine import VERDICTS
from rules.narration.folding import Clause
from rules.narration.narrator import (
    Heading,
    Names,
    faces,
    flavour,
    heading,
    modifiers,
    recount,
    tell,
    working,
)
from rules.narration.sides import badge
from rules.narration.text import bold, listed, plain

VERDICTS |= {
    Purpose.ISOLATED: (
        Clause(does="stands fast alone", shared="{} stand fast alone"),
        "**Takes to the hills!**",
    ),
    Purpose.ROUT: (Clause(does="holds the line"), "**The line breaks!**"),
    Purpose.FORTUNE: ("**Saved** by a pocket Bible.", "No such luck."),
    Purpose.STARE: ("Stares right back.", "**Cowed**: no move and no shot on the next card."),
    Purpose.SWIM: ("Comes up spluttering.", "Only bubbles."),
}

_OUTCOMES = {
    Outcome.JAM: ("**Jammed!**",),
    Outcome.MISS: ("Wide.", "Only smoke.", "High and wild."),
    Outcome.STOPPED: ("Stopped short.",),
    Outcome.UNHURT: ("Just a graze.", "It spoils a coat."),
    Outcome.WOUND: ("**A wound!**", "**It strikes home!**"),
}
_CLIMBS = {
    Climb.FELL: "**Falls**, and lies prone on the near side.",
    Climb.OVER: "Gets across, and stops there.",
    Climb.ONWARD: "Vaults it, and carries on.",
}
_POSES = {
    Posture.PRONE: "⬇️ Flat on the ground",
    Posture.UPRIGHT: "👣 Afoot, for half a move",
    Posture.MOUNTED: "🐎 Into the saddle, for half a move",
}
_HEROICS = {Heroic.MOVE: "heroic move", Heroic.SHOOT: "heroic shot"}


@tell.register
def _(event: events.CardsDealt, names: Names) -> str:
    return "\n".join(_card(drawn, names) for drawn in event.order)


@heading.register
def _(event: events.PosseCalled, names: Names) -> Heading:
    cue = _HEROICS[event.heroic].capitalize() if event.heroic else event.drawn.card
    return Heading(f"{cue} · {event.drawn.posse}", names.view.position.seats[event.drawn.seat].side)


@tell.register
def _(event: events.PosseCalled, names: Names) -> str:
    return ""


@tell.register
def _(event: events.StoodFast, names: Names) -> str:
    return "Nobody moves, and nobody fires."


@tell.register
def _(event: events.HeroicDeclared, names: Names) -> str:
    who = f"{names.figures(event.followers)} may follow." if event.followers else "Nobody follows."
    return f"🌟 {names.star(event.figure)} spends Fame on a **{_HEROICS[event.heroic]}**. {who}"


@tell.register
def _(event: events.CardsSwapped, names: Names) -> str:
    cards = (_card(drawn, names) for drawn in event.order)
    return "\n".join([f"🎖️ {names.star(event.figure)} changes the order of battle.", *cards])


@tell.register
def _(event: events.SwapFailed, names: Names) -> str:
    major, leader = names.figure(event.figure), names.figure(event.leader)
    return f"🎖️ {major} does not reach {leader}, so the cards stay as they are."


@tell.register
def _(event: events.Joined, names: Names) -> str:
    return f"👣 Move {names.figure(event.figure)} into contact with {names.figure(event.leader)}."


@tell.register
def _(event: events.Marched, names: Names) -> str:
    return f"👣 Move {names.figures(event.figures)} up to {event.inches:g}″ (less in bad going)."


@tell.register
def _(event: events.Arrived, names: Names) -> str:
    steps = [f"{names.figure(key)} to {square}" for key, square in event.squares.items()]
    return f"👣 {listed(steps)}." if steps else "👣 Nobody finds a better place."


@tell.register
def _(event: events.Climbed, names: Names) -> str:
    return (
        f"🧗 {names.figure(event.figure)} climbs: {working(event.throw)}. {_CLIMBS[event.result]}"
    )


@tell.register
def _(event: events.Posed, names: Names) -> str:
    return f"{_POSES[event.posture]}: {names.figures(event.figures)}."


@tell.register
def _(event: events.Vaulted, names: Names) -> str:
    way = "Into" if event.posture is Posture.MOUNTED else "Out of"
    return f"🐎 {way} the saddle at a bound: {names.figures(event.figures)}."


@tell.register
def _(event: events.Ran, names: Names) -> str:
    runs = listed([f"{names.figure(key)} {inches:g}″" for key, inches in event.inches.items()])
    flag = ", or toward a friendly flag that is nearer and in sight" * event.flag_flies
    return f"👣 Run {runs} toward your own table edge{flag}."


@tell.register
def _(event: events.Routed, names: Names) -> str:
    return f"🏳️ It is a rout for {bold(event.posse)}."


@tell.register
def _(event: events.Fired, names: Names) -> Clause:
    subject, target = names.subject(event.figure), names.figure(event.target)
    line, named = f"{event.range:g}″", modifiers(event.modifiers)
    how = ", ".join(filter(None, (names.weapon(event.weapon), event.manner, line, named)))
    rolls = f"💥 {subject['who']} at {target} ({how}): {_volley(event.attempts)}"
    notes = tuple(filter(None, (event.manner, "" if on_a_map(names) else line, named)))
    first, *others = event.attempts
    if first.outcome is Outcome.MISS and not (others or notes):
        notes, does = (_face(first.dice[0]),), f"misses {target}"
        return Clause(icon="💨", **subject, does=does, notes=notes, shared="{} miss", working=rolls)
    dice = _volley(event.attempts).replace("\n", " ") if others else _short_attempt(first)
    return Clause(
        icon="💥",
        **subject,
        does=f"at {target}",
        notes=notes,
        then=f": {dice}",
        working=rolls,
    )


@recount.register
def _(event: events.ShotResolved) -> str:
    return f"🎲 {_attempt(event.attempt)}"


@tell.register
def _(event: events.ShotResolved, names: Names) -> str:
    return recount(event)


@tell.register
def _(event: events.HeldFire, names: Names) -> str:
    return f"No shot for {names.figures(event.figures)}."


@tell.register
def _(event: events.Wounded, names: Names) -> str:
    return f"🩸 {names.figure(event.figure)} has {counted(event.left, 'Wound')} left."


@tell.register
def _(event: events.Reloaded, names: Names) -> str:
    lines = [
        event.figures and f"🔄 Reloading: {names.figures(event.figures)}.",
        event.marked and f"🔄 Marked as standing to load: {names.figures(event.marked)}.",
        event.cannot and f"🔄 Too green to use a ramrod lying down: {names.figures(event.cannot)}.",
    ]
    return "\n".join(line for line in lines if line)


@tell.register
def _(event: events.Fetched, names: Names) -> str:
    return f"🔄 {names.figure(event.figure)} fetches the {names.weapon(event.weapon)}."


@recount.register
def _(event: events.Clashed) -> str:
    return _clash(event, "The first figure", "The foe")


@tell.register
def _(event: events.Clashed, names: Names) -> Clause:
    own, foe = names.figures(event.own.figures), names.figures(event.foe.figures)
    sides = [(own, event.own), (foe, event.foe)]
    (winner, best), (loser, worst) = sides if event.won else reversed(sides)
    return Clause(
        icon="⚔️",
        does=f"The upper hand: **{winner}**, over {loser}",
        notes=(f"{best.best} to {worst.best}{_tie_break(event)}",),
        working=_clash(event, own, foe),
    )


@tell.register
def _(event: events.Struck, names: Names) -> str:
    twice = ", who cannot get away, twice" * event.helpless
    blows = " ".join(map(_attempt, event.attempts))
    return f"👊 {names.figure(event.figure)} strikes {names.star(event.target)}{twice}: {blows}"


def _card(drawn: Drawn, names: Names) -> str:
    return (
        f"`{drawn.card}` {badge(names.view.position.seats[drawn.seat].side)} {plain(drawn.posse)}"
    )


def _face(die: Die) -> str:
    return faces([die.face]) + f" +{die.fame} Fame" * bool(die.fame)


def _dice(dice: Sequence[Die]) -> str:
    def purpose(hurdle: Hurdle) -> str:
        plain_enough = (Hurdle.HIT, Hurdle.JAM, Hurdle.WOUND, Hurdle.IN_THE_WAY)
        return hurdle if hurdle in plain_enough else f"past the {hurdle}"

    return ", ".join(f"{_face(die)} for {die.need}+ {purpose(die.hurdle)}" for die in dice)


def _verdict(attempt: Attempt) -> str:
    return flavour([die.face for die in attempt.dice], *_OUTCOMES[attempt.outcome])


def _attempt(attempt: Attempt, skip: int = 0) -> str:
    return f"{_dice(attempt.dice[skip:]) or 'Too tough to hurt'}. {_verdict(attempt)}"


def _short_attempt(attempt: Attempt) -> str:
    """Every die, but what was needed only of the last, which settled it."""
    if attempt.outcome is Outcome.MISS:
        return _attempt(attempt)
    *passed, last = attempt.dice
    before = f"{' '.join(map(_face, passed))}, " if passed else ""
    return f"{before}{_dice([last])}. {_verdict(attempt)}"


def _volley(attempts: Sequence[Attempt]) -> str:
    if len(attempts) == 1:
        return _attempt(attempts[0])
    first = [attempt.dice[0] for attempt in attempts]
    hits = [attempt for attempt in attempts if attempt.outcome is not Outcome.MISS]
    lines = [f"{' '.join(map(_face, first))} for {first[0].need}+ to hit."]
    lines += [f"↳ {_attempt(hit, skip=1)}" for hit in hits]
    return "\n".join(lines) + " Nothing but noise." * (not hits)


def _pool(pool: Pool) -> str:
    flag = f", flag re-roll {faces(pool.rerolls)}" * bool(pool.rerolls)
    return f"{faces(pool.dice)}{flag}{f', +{pool.fame} Fame' * bool(pool.fame)} = **{pool.best}**"


def _tie_break(event: events.Clashed) -> str:
    if event.roll_off:
        return f" on a roll-off of {faces([event.roll_off])}"
    if event.own.best == event.foe.best:
        return f" on Fightin', {event.own.fightin} against {event.foe.fightin}"
    return ""


def _clash(event: events.Clashed, own: str, foe: str) -> str:
    return (
        f"⚔️ {own}: {_pool(event.own)}\n🛡️ {foe}: {_pool(event.foe)}\n"
        f"The upper hand{_tie_break(event)}: **{own if event.won else foe}**."
    )
