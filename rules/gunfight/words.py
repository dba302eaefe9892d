"""Words for shooting, reactions, wounds, Bravery, brawls and dynamite."""

from rules.engine.position import Posture
from rules.ground.ground import Spot
from rules.gunfight import dice_words, events
from rules.gunfight.events import Chore, Nerve, Purpose, Reaction
from rules.gunfight.fighter import Hold, Temper
from rules.gunfight.shot import Stray
from rules.names import counted
from rules.narration.engine import VERDICTS
from rules.narration.narrator import Names, tell, working

VERDICTS |= {
    Purpose.REACT: ("Quick as a rattler!", "Too slow."),
    Purpose.FOOTING: ("Still upright.", "The knees give way."),
    Purpose.CONSCIOUS: ("Shakes it off.", "Lights out."),
    Purpose.SWIM: ("Comes up spluttering.", "Only bubbles."),
    Purpose.BREAK_FREE: ("Loose!", "Held fast."),
    Purpose.THROW: ("Right on the mark.", "It bounces wide."),
}

_REACTIONS = {
    Reaction.SHOOT_OUT: "⚡ {} goes for a **shoot-out!**",
    Reaction.DODGE: "⚡ {} dodges.",
    Reaction.HIT_THE_DIRT: "⚡ {} hits the dirt.",
    Reaction.CHARGE: "⚡ {} rushes the gun!",
    Reaction.BLOCK: "",
    Reaction.FIGHT: "⚡ {} comes out swinging, and nobody blocks.",
    Reaction.SNAPSHOT: "⚡ {} snaps off a shot and steps away.",
    Reaction.NONE: "{} lets it come.",
}
_POSES = {
    Posture.UPRIGHT: "{} gets up.",
    Posture.CROUCHING: "{} crouches.",
    Posture.PRONE: "{} goes prone.",
    Posture.MOUNTED: "{} swings into the saddle.",
}
_NERVES = {
    Nerve.JUST_DANDY: "Just Dandy.",
    Nerve.SCOOT_TO_COVER: "**Scoot to Cover!**",
    Nerve.LICKETY_SPLIT: "**Lickety Split!**",
    Nerve.HIGHTAIL_IT: "**Hightail It!**",
}
_TEMPERS = {
    Temper.DAUNTLESS: "🦁 {} is **Dauntless**, and need not roll Bravery in this fight.",
    Temper.YELLOW_BELLY: "🐔 {} has turned **Yellow-Belly**.",
}
_CHORES = {
    Chore.AIM: "🎯 {name} takes careful aim.",
    Chore.RELOAD: "🔄 {name} reloads the {weapon}.",
    Chore.UNJAM: "🔄 {name} clears the {weapon}.",
    Chore.CHANGE: "🔄 {name} draws the {weapon}.",
    Chore.PICK_UP: "🔄 {name} picks up the {weapon}.",
    Chore.BREATHE: "💨 {name} takes a breather.",
    Chore.LET_GO: "{name} lets go.",
}
_STRAYS = {Stray.WILD: "The shot goes wild toward", Stray.BLAST: "The spread catches"}


@tell.register
def _(event: events.Activated, names: Names) -> str:
    return f"\n🤠 {names.star(event.figure)} {'steps up' if event.actions > 0 else 'stays put'}."


@tell.register
def _(event: events.Targeted, names: Names) -> str:
    how = [
        names.weapon(event.weapon),
        event.manner,
        f"{event.range:g}″",
        event.cover.phrase,
    ]
    return (
        f"💥 {names.figure(event.figure)} draws a bead on {names.star(event.target)} "
        f"({', '.join(filter(None, how))})."
    )


@tell.register
def _(event: events.ShotRolled, names: Names) -> str:
    assert event.target is not None
    if event.figure is None:
        lead = f"The blast hits {names.figure(event.target)}"
    elif event.stray:
        lead = f"{_STRAYS[event.stray]} {names.figure(event.target)}"
    else:
        lead = f"{names.figure(event.figure)} shoots"
    return f"🎲 {lead}: {dice_words.shot(event)}"


@tell.register
def _(event: events.Reacted, names: Names) -> str:
    return _REACTIONS[event.reaction].format(names.figure(event.figure))


@tell.register
def _(event: events.InitiativeRolled, names: Names) -> str:
    lead = event.throw.total - event.foe_throw.total
    faster = names.star(event.figure if lead > 0 else event.foe)
    return (
        f"🎲 {names.figure(event.figure)} draws: {working(event.throw)}\n"
        f"🎲 {names.figure(event.foe)} draws: {working(event.foe_throw)}\n"
        + (f"{faster} is faster." if lead else "Dead even: both fire at once.")
    )


@tell.register
def _(event: events.Wounded, names: Names) -> str:
    state = "is critically wounded" if event.critical else f"has {counted(event.wounds, 'wound')}"
    return f"🩸 {names.star(event.figure)} {state}."


@tell.register
def _(event: events.Posed, names: Names) -> str:
    name = names.figure(event.figure)
    if event.hunkered:
        return f"👣 {name} hunkers down, {event.posture}."
    if event.was is Posture.MOUNTED:
        return f"👣 {name} leaves the saddle, and is {event.posture}."
    return "👣 " + _POSES[event.posture].format(name)


@tell.register
def _(event: events.BraveryRolled, names: Names) -> str:
    name = names.figure(event.figure)
    return f"🎲 {name} rolls Bravery: {working(event.throw)}. {_NERVES[event.nerve]}"


@tell.register
def _(event: events.Tempered, names: Names) -> str:
    return _TEMPERS[event.temper].format(names.figure(event.figure))


@tell.register
def _(event: events.ChoreDone, names: Names) -> str:
    weapon = names.weapon(event.weapon) if event.weapon else ""
    return _CHORES[event.chore].format(name=names.figure(event.figure), weapon=weapon)


@tell.register
def _(event: events.Squared, names: Names) -> str:
    return f"🥊 {names.figure(event.figure)} lays into {names.star(event.target)}."


@tell.register
def _(event: events.Swung, names: Names) -> str:
    assert event.figure is not None and event.target is not None
    return dice_words.swing(
        event, f"{names.figure(event.figure)} attacks", f"{names.figure(event.target)} blocks"
    )


@tell.register
def _(event: events.Battered, names: Names) -> str:
    return f"💢 {names.star(event.figure)} is dazed, with {counted(event.total, 'blow')} in all."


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
