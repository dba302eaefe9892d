"""Words for Fire and Steel."""

from rules.books.fire_and_steel import events
from rules.books.fire_and_steel.effects import Effect, Strike
from rules.books.fire_and_steel.events import Chore
from rules.books.fire_and_steel.position import HorseFate
from rules.books.fire_and_steel.weapons import FireAndSteelRow
from rules.content.catalogue import DYNAMITE
from rules.content.kit import kit
from rules.figures import title_of
from rules.names import counted
from rules.narration.engine import VERDICTS
from rules.narration.narrator import Heading, Names, flavour, heading, recount, tell, working
from rules.narration.text import listed, plain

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
    Chore.GO_TO_GROUND: "⬇️ {name} goes to ground, and lies prone.",
    Chore.FOLLOW_UP: "👣 {name} follows up, and stays in contact.",
    Chore.FALL_OFF: "⬇️ {name} hits the dirt, and lies prone.",
}
_EFFECTS = {
    Effect.NO_EFFECT: ("**No effect.** Nothing but dust.", "**No effect.** Wide of the mark."),
    Effect.MORALE_TEST: (
        "Too close for comfort: **a morale test.**",
        "A close shave: **a morale test.**",
    ),
    Effect.ONE_WOUND: ("**A wound!** That drew blood.", "**A wound!** There goes a good shirt."),
    Effect.TWO_WOUNDS: (
        "**Two wounds!** That one went deep.",
        "**Two wounds!** Send for the doctor.",
    ),
    Effect.DEAD: ("**Dead** to rights.", "**Dead**, boots and all."),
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
    return Heading(f"Move: {names.name(figure.id)}", position.side_of(figure), minor=True)


@tell.register
def _(event: events.Activated, names: Names) -> str:
    return ""


@tell.register
def _(event: events.Marched, names: Names) -> str:
    return (
        f"👣 Move {names.figure(event.figure)} up to {event.inches:g}″ "
        f"({event.in_bad_terrain:g}″ in bad terrain)."
    )


@tell.register
def _(event: events.Aimed, names: Names) -> str:
    name, target = names.figure(event.figure), event.target and names.figure(event.target)
    if event.square:
        return f"🎯 {name} aims at {f'{target}, on ' if target else ''}{event.square}."
    return f"🎯 Lay {name}'s Aim marker {f'by {target}' if target else 'anywhere in sight'}."


@tell.register
def _(event: events.Passed, names: Names) -> str:
    return f"🎯 {names.figure(event.figure)} is in the sights of {names.figures(event.watchers)}."


@tell.register
def _(event: events.Did, names: Names) -> str:
    other = event.other and names.figure(event.other)
    name, weapon = names.figure(event.figure), event.weapon and names.weapon(event.weapon)
    return _CHORES[event.chore].format(name=name, other=other, weapon=weapon)


@tell.register
def _(event: events.Waited, names: Names) -> str:
    return f"⏳ {names.figure(event.figure)} saves {counted(event.saved, 'impulse')} for Combat."


@tell.register
def _(event: events.Reloaded, names: Names) -> str:
    name, weapon = names.figure(event.figure), names.weapon(event.weapon)
    if event.left:
        return f"🔄 {name} works at the {weapon}: {counted(event.left, 'Reload marker')} to go."
    return f"🔄 {name} has the {weapon} loaded."


@tell.register
def _(event: events.Looked, names: Names) -> str:
    counter = names.view.position.fighter(event.counter).counter
    return (
        f"🎲 {names.figure(event.spotter)} needs {event.need} to spot {counter}: "
        f"{working(event.throw)}. {'There!' if event.spotted else 'Only shadows.'}"
    )


@tell.register
def _(event: events.Revealed, names: Names) -> str:
    fighter = names.view.position.fighter(event.figure)
    carried = kit(fighter.figure, names.view.book.tables.catalogue)
    about = plain(f"{title_of(fighter.figure.grade)}, {carried}")
    why = f", in plain view of {names.figure(event.seen_by)}" if event.seen_by else ""
    return f"👁️ {names.star(event.figure)} was under {fighter.counter} ({about}){why}."


@heading.register
def _(event: events.MovesEnded, names: Names) -> Heading:
    return Heading("Combat phase")


@tell.register
def _(event: events.MovesEnded, names: Names) -> str:
    return "Everyone has moved."


@tell.register
def _(event: events.InitiativeRolled, names: Names) -> str:
    return f"⚡ {names.figure(event.figure)}'s initiative: {working(event.throw)}"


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
    return Heading(f"Initiative {event.initiative}: {who}".replace(" -", " −", 1), side, minor=True)


@tell.register
def _(event: events.RankCalled, names: Names) -> str:
    return "A tie: nobody is hurt until all have attacked." if event.at_once else ""


@recount.register
def _(event: events.Attacked) -> str:
    return _strike(event.strike)


@tell.register
def _(event: events.Attacked, names: Names) -> str:
    name, weapon = names.star(event.attacker), event.weapon and names.weapon(event.weapon)
    target = names.figure(event.target) + "'s horse" * event.at_horse
    if event.hand_to_hand:
        attack = f"⚔️ {name} sets about {target} with {f'the {weapon}' if weapon else 'bare hands'}."
    elif event.weapon == DYNAMITE:
        attack = f"🧨 {name}'s dynamite goes off by {target}."
    elif FireAndSteelRow.of(names.view.book.tables.catalogue.weapons[event.weapon]).is_thrown:
        attack = f"🗡️ {name} throws the {weapon} at {target}."
    else:
        attack = f"🔫 {name} fires the {weapon} at {target}."
    return f"{attack}\n{_strike(event.strike)}"


@tell.register
def _(event: events.Wounded, names: Names) -> str:
    return f"🩸 {names.figure(event.figure)} has {counted(event.wounds, 'wound')}."


@tell.register
def _(event: events.HorseHit, names: Names) -> str:
    roll = f"That may have found the horse: `{event.die}`. " if event.die else ""
    return f"🐎 {roll}{names.figure(event.rider)}'s horse {_HORSES[event.fate]}"


@tell.register
def _(event: events.MoraleTested, names: Names) -> str:
    markers = f"**{counted(event.markers, 'morale marker')}**"
    if event.rallying and event.change:
        verdict = f"Down to {markers}." if event.markers else "**Back in the fight!**"
    elif event.rallying:
        verdict = f"Still shaking, with {markers}."
    else:
        verdict = f"Rattled, and now has {markers}." if event.change else "Steady as a rock."
    purpose = "to rally" if event.rallying else "for morale"
    name = names.figure(event.figure)
    return f"🎲 {name} needs {event.need} {purpose}: {working(event.throw)}. {verdict}"


def _strike(strike: Strike) -> str:
    verdict = flavour(strike.throw.dice, *_EFFECTS[strike.effect])
    if strike.second is None:
        return f"🎲 {working(strike.throw)}. {verdict}"
    hit = f"🎲 {working(strike.throw)}: a Type {strike.hit_type} hit."
    return f"{hit}\n🎲 {working(strike.second)}. {verdict}"
