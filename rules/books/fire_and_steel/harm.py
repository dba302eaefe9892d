"""What an attack does when it lands: wounds, morale tests and hurt horses."""

from rules.books.fire_and_steel import morale, talents
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.effects import WOUNDS, Effect
from rules.books.fire_and_steel.events import STAY_ON, Chore, Wounded
from rules.books.fire_and_steel.position import Harm, HorseFate
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.content.catalogue import DYNAMITE
from rules.dice import Throw
from rules.engine.events import Checked
from rules.engine.position import Posture, Status


def inflict(table: FireAndSteelTable, harm: Harm) -> None:
    """Land harm at once, or keep it until all who tied for initiative have attacked."""
    target, ranks = table.position.fighter(harm.target), table.position.ranks
    enemy = table.position.fighter(harm.by) in table.position.enemies(target)
    if enemy and harm.by not in target.assailants:
        target.assailants.append(harm.by)
    if ranks and ranks[0].at_once:
        ranks[0].pending.append(harm)
    else:
        land(table, harm)


def land(table: FireAndSteelTable, harm: Harm) -> None:
    target, attacker = table.position.fighter(harm.target), table.position.fighter(harm.by)
    if not target.standing:
        return
    if harm.horse is not HorseFate.UNHURT:
        _hurt_horse(table, target, harm.horse)
    if harm.effect is Effect.NO_EFFECT:
        return
    wounds = target.wounds + WOUNDS.get(harm.effect, 0)
    if harm.effect is Effect.DEAD or wounds >= table.tables.number("hit-effects.fatal"):
        status = Status.SHOT_DOWN if harm.weapon else Status.KNOCKED_OUT
        table.put_out(target, status, attacker, harm.weapon)
        return
    if wounds > target.wounds:
        target.wounds = wounds
        table.tell(Wounded(figure=target.id, wounds=wounds))
    if harm.hand_to_hand:
        morale.in_hand_to_hand(table, target, attacker)
    else:
        morale.under_fire(table, target, explosives=harm.weapon == DYNAMITE)


def _hurt_horse(table: FireAndSteelTable, rider: Combatant, fate: HorseFate) -> None:
    if fate is HorseFate.KILLED:
        rider.horse = False
    if rider.mounted and (fate is HorseFate.KILLED or not _stays_on(table, rider)):
        rider.posture, rider.aim = Posture.PRONE, None
        table.did(rider, Chore.FALL_OFF)


def _stays_on(table: FireAndSteelTable, rider: Combatant) -> bool:
    dice = table.roll(f"{rider.name} {STAY_ON}", 1)
    throw = Throw(dice=dice, modifiers=talents.in_riding(table.tables, rider))
    need = table.tables.number("horses.stay-on")
    table.tell(checked := Checked(figure=rider.id, purpose=STAY_ON, throw=throw, need=need))
    return checked.passed
