"""Words for Fire and Steel."""

from rules.books.fire_and_steel import events
from rules.books.fire_and_steel.effects import Effect, Strike
from rules.books.fire_and_steel.events import Chore, Giveaway
from rules.books.fire_and_steel.position import HorseFate
from rules.books.fire_and_steel.weapons import FireAndSteelRow
from rules.content.catalogue import DYNAMITE
from rules.content.kit import kit
from rules.figures import title_of
from rules.ground.words import move_up_to
from rules.names import counted
from rules.narration.engine import VERDICTS
from rules.narration.folding import Clause
from rules.narration.narrator import (
    Heading,
    Names,
    flavour,
    heading,
    recount,
    short_working,
    tell,
    total,
    working,
)
from rules.narration.text import listed, plain

_SPOTTING, _ATTACK = "spotting", "attack"
"""The topics of clauses about a counter, and about an attack from its aim to its dice."""

VERDICTS[events.STAY_ON] = ("Sticks like a burr.", "Loses the stirrups.")

_CHORES = {
    Chore.MOUNT: "🐎 {name} swings into the saddle.",
    Chore.DISMOUNT: "🐎 {name} dismounts.",
    Chore.STAND: "{name} gets up.",
    Chore.CROSS: "👣 Move {name} over the obstacle.",
    Chore.ENGAGE: "{name} squares up to {other}.",
    Chore.START_CHARGE: "👣 {name} starts a charge at {other}.",
    Chore.CARRY_ON: "👣 {name} is not stopped, and finishes the move.",
    Chore.SHOULDER: "{name} shoulders {other}, and will move at half speed.",
    Chore.SET_DOWN: "{name} sets {other} down.",
    Chore.FETCH: "{name} picks up the {weapon}.",
    Chore.HOLD: "{name} holds off.",
    Chore.LIE_LOW: "{name} lies low, and will not fire this turn.",
    Chore.COWER: "{name} stays put, with no cover to rally in.",
    Chore.PINNED: "{name} would run, but has no impulse left this turn.",
    Chore.GO_TO_GROUND: "⬇️ {name} goes to ground: prone, and done for this turn.",
    Chore.FOLLOW_UP: "👣 {name} follows up, and stays in contact.",
    Chore.FALL_OFF: "⬇️ {name} hits the dirt, and lies prone.",
    Chore.ROPED: "⬇️ {name} is dragged down: prone, and done for this turn.",
}
_EFFECTS = {
    Effect.NO_EFFECT: ("**No effect.** Nothing but dust.", "**No effect.**"),
    Effect.MORALE_TEST: ("**A morale test.**", "A close shave: **a morale test.**"),
    Effect.ONE_WOUND: ("**A wound!**", "**A wound!** There goes a good shirt."),
    Effect.TWO_WOUNDS: (
        "**Two wounds!**",
        "**Two wounds!** Send for the doctor.",
    ),
    Effect.DEAD: ("**Dead** to rights.", "**Dead**, boots and all."),
}
_GIVEAWAYS = {
    Giveaway.SEEN: "is in plain view",
    Giveaway.FIRED: "breaks cover to fire",
    Giveaway.BLAST: "is flushed out by the attack",
    Giveaway.SKILL: "breaks cover to use a skill",
}
_HORSES = {
    HorseFate.UNHURT: "is none the worse.",
    HorseFate.WOUNDED: "is **wounded**, and rears.",
    HorseFate.KILLED: "is **killed.**",
}


@tell.register
def _(event: events.CountersLaid, names: Names) -> str:
    laid = "Figures start" if event.on_map else "Set out labelled counters. Figures stay"
    return (
        f"\n❓ {laid} hidden until they are spotted or fire. "
        "**My plans** shows you who is under each of your counters."
    )


@tell.register
def _(event: events.CountersDealt, names: Names) -> str:
    return ""


@heading.register
def _(event: events.Activated, names: Names) -> Heading:
    position = names.view.position
    figure = position.fighter(event.figure)
    title = f"Move: {names.name(figure.id)}"
    return Heading(title, position.side_of(figure), minor=True, figure=figure.id)


@tell.register
def _(event: events.Activated, names: Names) -> str:
    if not event.must_quit:
        return ""
    return "😨 Too many morale markers: it is run, or surrender if an enemy is close."


@tell.register
def _(event: events.Marched, names: Names) -> Clause:
    limits = f"up to {event.inches:g}″ ({event.in_bad_terrain:g}″ in bad terrain)"
    return move_up_to(event.figure, limits, names)


@tell.register
def _(event: events.Aimed, names: Names) -> str | Clause:
    name, target = names.figure(event.figure), event.target and names.figure(event.target)
    if event.square:
        does = f"aims at {f'{target}, on ' if target else ''}{event.square}"
        topic = f"{_ATTACK} {event.target}"
        return Clause(icon="🎯", **names.subject(event.figure), does=does, topic=topic)
    return f"🎯 Lay {name}'s Aim marker {f'by {target}' if target else 'anywhere in sight'}."


@tell.register
def _(event: events.Passed, names: Names) -> Clause:
    does = f"is in the sights of {names.figures(event.watchers)}"
    return Clause(icon="🎯", **names.subject(event.figure), does=does)


@tell.register
def _(event: events.Did, names: Names) -> str:
    other = event.other and names.figure(event.other)
    name, weapon = names.figure(event.figure), event.weapon and names.weapon(event.weapon)
    return _CHORES[event.chore].format(name=name, other=other, weapon=weapon)


@tell.register
def _(event: events.Waited, names: Names) -> Clause:
    does = f"saves {counted(event.saved, 'impulse')}"
    return Clause(icon="⏳", **names.subject(event.figure), does=does)


@tell.register
def _(event: events.Reloaded, names: Names) -> Clause:
    weapon, markers = names.weapon(event.weapon), counted(event.left, "Reload marker")
    does = f"works at the {weapon} ({markers} to go)" if event.left else f"loads the {weapon}"
    return Clause(icon="🔄", **names.subject(event.figure), does=does, topic=f"load {event.weapon}")


@tell.register
def _(event: events.Looked, names: Names) -> Clause:
    counter = names.view.position.fighter(event.counter).counter
    subject = names.subject(event.spotter)
    roll = f"🎲 {subject['who']} needs {event.need} to spot {counter}: {working(event.throw)}."
    if event.spotted:
        return Clause(
            **subject,
            does=f"spots {counter}",
            notes=(total(event.throw),),
            topic=f"{_SPOTTING} {event.counter}",
            working=f"{roll} There!",
        )
    return Clause(
        figure=event.counter,
        who=counter,
        does="goes unseen",
        notes=(total(event.throw),),
        shared="{} go unseen",
        working=f"{roll} Only shadows.",
    )


@tell.register
def _(event: events.Revealed, names: Names) -> Clause:
    fighter = names.view.position.fighter(event.figure)
    carried = kit(fighter.figure, names.view.book.tables.catalogue)
    about = plain(f"{title_of(fighter.figure.grade)}, {carried}")
    name, counter = names.star(event.figure), fighter.counter
    whole = f"👁️ {name} was under {counter} ({about})."
    if event.seen_by is None:
        return Clause(icon="👁️", does=f"{counter} {_GIVEAWAYS[event.why]}: {name}", working=whole)
    return Clause(
        icon="👁️",
        **names.subject(event.seen_by),
        does=f"spots {name} under {counter}",
        then=".",
        topic=f"{_SPOTTING} {event.figure}",
        working=whole,
    )


@heading.register
def _(event: events.MovesEnded, names: Names) -> Heading:
    return Heading("Combat phase")


@tell.register
def _(event: events.MovesEnded, names: Names) -> str:
    return ""


@tell.register
def _(event: events.InitiativeRolled, names: Names) -> Clause:
    subject, rolled = names.subject(event.figure), f"**{total(event.throw)}**"
    return Clause(
        icon="⚡",
        **subject,
        does=f"has initiative {rolled}",
        shared="Initiative: {}",
        entry=f"{subject['who']} {rolled}",
        working=f"⚡ {subject['who']}'s initiative: {working(event.throw)}",
    )


@heading.register
def _(event: events.RankCalled, names: Names) -> Heading:
    position = names.view.position
    figures = [position.fighter(key) for key in event.figures]
    who = (
        listed([names.name(f.id) for f in figures])
        if len(figures) < 3
        else f"{len(figures)} figures"
    )
    side = None if event.at_once else position.side_of(figures[0])
    title = f"Initiative {event.initiative}: {who}".replace(" -", " −", 1)
    return Heading(title, side, minor=True, figure="" if figures[1:] else figures[0].id)


@tell.register
def _(event: events.RankCalled, names: Names) -> str:
    return "A tie: nobody is hurt until all have attacked." if event.at_once else ""


@recount.register
def _(event: events.Attacked) -> str:
    return _strike(event.strike)


@tell.register
def _(event: events.Attacked, names: Names) -> Clause:
    subject, weapon = names.subject(event.attacker), event.weapon and names.weapon(event.weapon)
    target = names.figure(event.target) + "'s horse" * event.at_horse
    if event.hand_to_hand:
        icon, does = "⚔️", f"sets about {target}"
    elif event.weapon == DYNAMITE:
        icon, does = "🧨", f"blasts {target} with dynamite"
    elif FireAndSteelRow.of(names.view.book.tables.catalogue.weapons[event.weapon]).is_thrown:
        icon, does = "🗡️", f"throws at {target}"
    else:
        icon, does = "🔫", f"fires at {target}"
    strike = event.strike
    dice = ", then ".join(short_working(throw) for throw in (strike.throw, strike.second) if throw)
    return Clause(
        icon=icon,
        **subject,
        does=does,
        then=f": {dice}. {_verdict(strike)}",
        topic=f"{_ATTACK} {event.target}",
        working=f"{icon} {subject['who']} {does} ({weapon or 'bare hands'}).\n{_strike(strike)}",
    )


@tell.register
def _(event: events.Wounded, names: Names) -> Clause:
    does = f"has {counted(event.wounds, 'wound')}"
    return Clause(icon="🩸", **names.subject(event.figure, starring=True), does=does)


@tell.register
def _(event: events.HorseHit, names: Names) -> str:
    roll = f"That may have found the horse: `{event.die}`. " if event.die else ""
    return f"🐎 {roll}{names.figure(event.rider)}'s horse {_HORSES[event.fate]}"


@tell.register
def _(event: events.MoraleTested, names: Names) -> Clause:
    markers, shared = f"**{counted(event.markers, 'morale marker')}**", ""
    if event.rallying and event.change:
        does = f"rallies to {markers}" if event.markers else "is **back in the fight**"
    elif event.rallying:
        does = f"fails to rally from {markers}"
    elif event.change:
        does = f"is rattled into {markers}"
    else:
        does, shared = "keeps cool", "{} hold their nerve"
    subject, purpose = names.subject(event.figure), "to rally" if event.rallying else "for morale"
    roll = f"🎲 {subject['who']} needs {event.need} {purpose}: {working(event.throw)}, and {does}."
    notes = (total(event.throw) if shared else f"rolled {total(event.throw)}",)
    return Clause(**subject, does=does, notes=notes, shared=shared, working=roll)


def _verdict(strike: Strike) -> str:
    return flavour(strike.throw.dice, *_EFFECTS[strike.effect])


def _strike(strike: Strike) -> str:
    verdict = _verdict(strike)
    if strike.second is None:
        return f"🎲 {working(strike.throw)}. {verdict}"
    hit = f"🎲 {working(strike.throw)}: a Type {strike.hit_type} hit."
    return f"{hit}\n🎲 {working(strike.second)}. {verdict}"
