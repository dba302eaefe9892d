"""Words for shooting, reactions, wounds, Bravery, brawls and dynamite."""

from rules.engine.position import Posture
from rules.ground.ground import Spot
from rules.ground.words import MOVE, SIDESTEP, footwork, on_a_map
from rules.gunfight import dice_words, events
from rules.gunfight.events import Chore, Nerve, Purpose, Reaction
from rules.gunfight.fighter import Hold, Temper
from rules.gunfight.shot import Stray
from rules.names import counted
from rules.narration.engine import VERDICTS
from rules.narration.folding import Clause
from rules.narration.narrator import Names, short_working, tell, total, working
from rules.narration.text import plain

_ATTACK, _DOWN = "attack", "down"
"""The topics of clauses about an attack from its start to its dice, and about going prone."""

VERDICTS |= {
    Purpose.REACT: (
        Clause(icon="⚡", does="reacts"),
        Clause(does="is too slow to react", topic=_ATTACK, aside="no reaction"),
    ),
    Purpose.FOOTING: (Clause(does="stays up"), Clause(does="falls", topic=_DOWN)),
    Purpose.CONSCIOUS: (Clause(does="shakes it off"), Clause(does="sees stars")),
    Purpose.SWIM: ("Comes up spluttering.", "Only bubbles."),
    Purpose.BREAK_FREE: ("Loose!", "Held fast."),
    Purpose.THROW: ("Right on the mark.", "It bounces wide."),
}

_REACTIONS = {
    Reaction.SHOOT_OUT: "goes for a **shoot-out**",
    Reaction.DODGE: "dodges",
    Reaction.HIT_THE_DIRT: "hits the dirt",
    Reaction.CHARGE: "rushes the gun",
    Reaction.BLOCK: "blocks",
    Reaction.FIGHT: "comes out swinging, so nobody blocks",
    Reaction.SNAPSHOT: "snaps off a shot",
    Reaction.NONE: "lets it come",
}
_REACTION_TOPICS = {Reaction.DODGE: SIDESTEP, Reaction.HIT_THE_DIRT: _DOWN}
_POSES = {
    Posture.UPRIGHT: Clause(icon="👣", does="gets up", topic=MOVE),
    Posture.CROUCHING: Clause(icon="👣", does="crouches"),
    Posture.PRONE: Clause(
        icon="👣", does="goes prone", topic=_DOWN, echo=True, shared="{} go prone"
    ),
    Posture.MOUNTED: Clause(icon="👣", does="swings into the saddle"),
}
_TEMPERS = {
    Temper.DAUNTLESS: ("🦁", "is **Dauntless** (no more Bravery rolls)"),
    Temper.YELLOW_BELLY: ("🐔", "turns **Yellow-Belly**"),
}
_CHORES = {
    Chore.AIM: ("🎯", "takes careful aim"),
    Chore.RELOAD: ("🔄", "reloads"),
    Chore.UNJAM: ("🔄", "clears the {}"),
    Chore.CHANGE: ("🔄", "draws the {}"),
    Chore.PICK_UP: ("🔄", "picks up the {}"),
    Chore.BREATHE: ("💨", "takes a breather"),
    Chore.LET_GO: ("🤼", "lets go"),
}
_STRAYS = {Stray.WILD: "The shot goes wild toward", Stray.BLAST: "The spread catches"}


@tell.register
def _(event: events.Activated, names: Names) -> str:
    if event.actions > 0:
        return ""
    why = f": {plain(event.why)}" if event.why else ""
    return f"✋ {names.figure(event.figure)} has no actions{why}."


@tell.register
def _(event: events.Targeted, names: Names) -> Clause:
    """At an own table the line is somebody's word, so it stays where an opponent can check it."""
    line = (f"{event.range:g}″", event.cover.phrase)
    target, manner = names.figure(event.target), (event.manner,) * bool(event.manner)
    how = ", ".join((names.weapon(event.weapon), *manner, *line))
    return Clause(
        icon="💥",
        **names.subject(event.figure),
        does=f"draws a bead on {target}",
        notes=manner if on_a_map(names) else manner + line,
        topic=_ATTACK,
        working=f"💥 {names.figure(event.figure)} draws a bead on {target} ({how}).",
    )


@tell.register
def _(event: events.ShotRolled, names: Names) -> Clause:
    assert event.target is not None
    target = names.figure(event.target)
    then = f": {short_working(event.throw)}. {dice_words.verdict(event)}"
    if event.figure is None or event.stray:
        lead = f"{_STRAYS[event.stray] if event.stray else 'The blast hits'} {target}"
        return Clause(does=lead, then=then, working=f"🎲 {lead}: {dice_words.shot(event)}")
    return Clause(
        icon="💥",
        **names.subject(event.figure),
        does=f"shoots at {target}",
        then=then,
        topic=_ATTACK,
        working=f"🎲 {names.figure(event.figure)} shoots: {dice_words.shot(event)}",
    )


@tell.register
def _(event: events.Reacted, names: Names) -> Clause:
    does, topic = _REACTIONS[event.reaction], _REACTION_TOPICS.get(event.reaction, "")
    return Clause(icon="⚡", **names.subject(event.figure), does=does, topic=topic)


@tell.register
def _(event: events.InitiativeRolled, names: Names) -> Clause:
    draws = [(event.figure, event.throw), (event.foe, event.foe_throw)]
    rolls = "\n".join(f"🎲 {names.figure(key)} draws: {working(throw)}" for key, throw in draws)
    (faster, best), (_, worst) = sorted(draws, key=lambda draw: -draw[1].total)
    notes = (f"{total(best)} to {total(worst)}",)
    if best.total == worst.total:
        return Clause(does="Dead even", notes=notes, then=": both fire at once.", working=rolls)
    return Clause(**names.subject(faster), does="is faster", notes=notes, working=rolls)


@tell.register
def _(event: events.Wounded, names: Names) -> Clause:
    state = "is critically wounded" if event.critical else f"has {counted(event.wounds, 'wound')}"
    return Clause(icon="🩸", **names.subject(event.figure, starring=True), does=state)


@tell.register
def _(event: events.Posed, names: Names) -> str | Clause:
    pose = _POSES[event.posture]
    if event.hunkered:
        pose = Clause(icon="👣", does=f"hunkers down ({event.posture})")
    elif event.was is Posture.MOUNTED:
        pose = Clause(icon="👣", does=f"leaves the saddle ({event.posture})")
    return footwork(pose.model_copy(update=names.subject(event.figure)), names)


@tell.register
def _(event: events.BraveryRolled, names: Names) -> Clause:
    rolled, subject = total(event.throw), names.subject(event.figure)
    roll = f"🎲 {subject['who']} rolls Bravery: {working(event.throw)}. {event.nerve}."
    if event.nerve is Nerve.JUST_DANDY:
        shared = "{} hold their nerve"
        return Clause(**subject, does="keeps cool", notes=(rolled,), shared=shared, working=roll)
    why = f" at the fall of {names.figure(event.fallen)}" if event.fallen else ""
    notes = (f"{rolled}: **{event.nerve}!**",)
    return Clause(icon="😨", **subject, does=f"loses nerve{why}", notes=notes, working=roll)


@tell.register
def _(event: events.Tempered, names: Names) -> Clause:
    icon, does = _TEMPERS[event.temper]
    return Clause(icon=icon, **names.subject(event.figure), does=does)


@tell.register
def _(event: events.ChoreDone, names: Names) -> Clause:
    """An aim gives way to its shot, whose modifiers name it."""
    icon, does = _CHORES[event.chore]
    weapon = names.weapon(event.weapon) if event.weapon else ""
    topic = _ATTACK if event.chore is Chore.AIM else ""
    return Clause(icon=icon, **names.subject(event.figure), does=does.format(weapon), topic=topic)


@tell.register
def _(event: events.Squared, names: Names) -> Clause:
    does = f"lays into {names.figure(event.target)}"
    return Clause(icon="🥊", **names.subject(event.figure), does=does, topic=_ATTACK)


@tell.register
def _(event: events.Swung, names: Names) -> Clause:
    assert event.figure is not None and event.target is not None
    name, target = names.figure(event.figure), names.figure(event.target)
    return Clause(
        icon="🥊",
        **names.subject(event.figure),
        does=f"swings at {target}",
        then=f": {dice_words.short_swing(event)}",
        topic=_ATTACK,
        working=dice_words.swing(event, f"{name} attacks", f"{target} blocks"),
    )


@tell.register
def _(event: events.Battered, names: Names) -> Clause:
    does = f"is dazed ({counted(event.total, 'blow')} in all)"
    return Clause(icon="💢", **names.subject(event.figure, starring=True), does=does)


@tell.register
def _(event: events.Gripped, names: Names) -> str:
    name, foe = names.figure(event.figure), names.figure(event.foe)
    if event.hold is Hold.GRAPPLE:
        return f"🤼 {name} and {foe} are locked in a grapple."
    return f"🤼 {name} has {foe} in a Headlock."


@tell.register
def _(event: events.DynamiteLanded, names: Names) -> str:
    return f"🧨 The dynamite lands {_where(event.spot, names)}. It goes off next turn."


@tell.register
def _(event: events.DynamiteExploded, names: Names) -> str:
    return f"🧨 **Boom!** The stick thrown at {names.figure(event.spot.beside)} goes off."


def _where(spot: Spot, names: Names) -> str:
    name = names.figure(spot.beside)
    if spot.square:
        return f"on {spot.square}"
    if not spot.inches:
        return f"at {name}'s feet"
    return f"{spot.inches}″ from {name}, at {spot.oclock} o'clock (12 is the line of the throw)"
