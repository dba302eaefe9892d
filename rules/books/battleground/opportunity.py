"""Opportunity fire: a shot at an enemy on the move."""

from collections.abc import Sequence
from dataclasses import replace

from rules.books.battleground.interrupts import FIRE, HOLD, OPPORTUNITY
from rules.books.battleground.position import Character, SpecialFire
from rules.engine.questions import Option, Question
from rules.gunfight.attack_actions import shot_at
from rules.gunfight.bravery import settle_nerves
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.firing import Gunplay, Volley, fire
from rules.gunfight.shooting import take_aim
from rules.gunfight.table import GunfightTable


def offer_opportunity_fire(
    table: GunfightTable, enemies: Sequence[Character], mover: Gunfighter
) -> None:
    for watcher in enemies:
        arm = watcher.arm
        able = watcher.watching and watcher.may_react and watcher.may_shoot
        if not (able and mover.standing and arm and arm.can_fire):
            continue
        volley = Volley(arm, SpecialFire.OPPORTUNITY, reaction=True)
        if (action := shot_at(table, watcher, mover, volley, _let_fly)) is None:
            continue
        shot = replace(action.option, key=FIRE, label="Fire", menu="")
        question = Question(
            watcher.seat,
            OPPORTUNITY.topic,
            f"{watcher.name} is on watch, and {mover.name} moves. Take the shot?\n{shot.detail}",
            (shot, Option(HOLD, "Hold fire")),
            default=FIRE if shot.settled else HOLD,
            # No standing order can state a range, so a shot that needs one is always asked.
            interrupt=OPPORTUNITY if shot.settled else None,
        )
        if (answer := table.ask(question)).option == FIRE:
            watcher.watching = False
            action.do(answer)


def _let_fly(table: GunfightTable, play: Gunplay) -> None:
    take_aim(table, play)
    fire(table, play)
    settle_nerves(table)
