"""A shoot action, from picking the target to the last Bravery roll."""

from dataclasses import replace

from rules.engine.position import Posture
from rules.ground.ground import ARMS_LENGTH, Line, Shift
from rules.gunfight.bravery import settle_nerves
from rules.gunfight.brawling import brawl
from rules.gunfight.events import Reaction, Targeted
from rules.gunfight.firing import Gunplay, Volley, fire
from rules.gunfight.reactions import react_to_shot
from rules.gunfight.shoot_out import shoot_out
from rules.gunfight.table import GunfightTable
from rules.skirmish.contact import Contact, close_with


def shoot(table: GunfightTable, play: Gunplay) -> None:
    take_aim(table, play)
    shooter, target = play.shooter, play.target
    answer = _return_fire(table, play)
    match react_to_shot(table, play, answer):
        case Reaction.SHOOT_OUT if answer:
            table.ground.face(target, answer.line, shooter)
            return shoot_out(table, play, answer)
        case Reaction.HIT_THE_DIRT:
            table.pose(target, Posture.PRONE)
        case Reaction.DODGE:
            table.shift(target, Shift.ASIDE, table.tables.number("reactions.dodge"), shooter)
            play = replace(play, dodging=True)
        case Reaction.CHARGE:
            close_with(table, target, shooter, charging=True)
            brawl(table, target, shooter, Contact(charged=True))
            if (closer := replace(play, line=Line(range=ARMS_LENGTH)).again(table)) is None:
                return None
            play = closer
    if play.possible(table):
        fire(table, play)
    return settle_nerves(table)


def take_aim(table: GunfightTable, play: Gunplay) -> None:
    """Turn toward the target, and tell the table what is coming."""
    table.ground.face(play.shooter, play.line, play.target)
    table.tell(
        Targeted(
            figure=play.shooter.id,
            target=play.target.id,
            weapon=play.volley.arm.weapon.id,
            range=play.line.range,
            cover=play.line.cover,
            manner=play.volley.manner,
        )
    )


def _return_fire(table: GunfightTable, play: Gunplay) -> Gunplay | None:
    if (arm := play.target.arm) is None:
        return None
    answer = Gunplay(play.target, play.shooter, play.line.reversed(), Volley(arm, reaction=True))
    return answer if answer.possible(table) else None
