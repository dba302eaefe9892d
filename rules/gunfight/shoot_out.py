"""Two figures racing to fire first."""

from functools import partial

from rules.content.catalogue import RollKind
from rules.dice import Modifier, Throw, total_of
from rules.figures import Grade
from rules.gunfight.bravery import settle_nerves
from rules.gunfight.events import InitiativeRolled
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.firing import Gunplay, fire, pull_trigger
from rules.gunfight.rerolls import Reroll, Setback, chance_to_reach, odds_to
from rules.gunfight.shot import TWO_DICE
from rules.gunfight.table import GunfightTable
from rules.gunfight.weapons import GunfightRow

_REROLL_FOE = "reroll-foe"


def shoot_out(table: GunfightTable, attack: Gunplay, answer: Gunplay) -> None:
    lead = _lead(table, attack, answer)
    attack.shooter.drawn = answer.shooter.drawn = True
    if lead == 0:
        bullets = pull_trigger(table, attack), pull_trigger(table, answer)
        fire(table, answer, bullets[1])
        fire(table, attack, bullets[0])
    else:
        first, second = (attack, answer) if lead > 0 else (answer, attack)
        in_sight = fire(table, first)
        settle_nerves(table)
        if in_sight and (reply := second.again(table)):
            fire(table, reply)
    settle_nerves(table)


def _lead(table: GunfightTable, attack: Gunplay, answer: Gunplay) -> int:
    """By how much the instigator wins the initiative."""
    figures = (attack.shooter, answer.shooter)
    modifiers = (
        _speed(table, attack, instigator=True) + table.take_edge(attack.shooter),
        _speed(table, answer, instigator=False) + table.take_edge(answer.shooter),
    )

    def roll(who: int) -> Throw:
        dice = table.roll(f"{figures[who].name} initiative", 2)
        return Throw(dice=dice, modifiers=modifiers[who])

    throws = [roll(0), roll(1)]
    while True:
        table.tell(
            InitiativeRolled(
                figure=figures[0].id, throw=throws[0], foe=figures[1].id, foe_throw=throws[1]
            )
        )
        lead = throws[0].total - throws[1].total
        slower, faster = (1, 0) if lead > 0 else (0, 1)
        rerolls = _rerolls(figures[slower], throws[slower], figures[faster], throws[faster])
        if lead == 0 or not (again := table.second_chance([Setback(figures[slower])], *rerolls)):
            return lead
        who = faster if again == _REROLL_FOE else slower
        throws[who] = roll(who)


def _rerolls(slower: Gunfighter, slow: Throw, faster: Gunfighter, fast: Throw) -> list[Reroll]:
    """Whoever has lost the draw may roll their own again, or their foe's."""
    odds = partial(odds_to, f"put {slower.name} first")
    return [
        Reroll(lambda: odds(chance_to_reach(slow, fast.total + 1))),
        Reroll(
            lambda: odds(1 - chance_to_reach(fast, slow.total)),
            f"Re-roll {faster.name}'s draw",
            _REROLL_FOE,
        ),
    ]


def chance_to_lead(table: GunfightTable, attack: Gunplay, answer: Gunplay) -> float:
    """The chance that the figure who is shot at fires first."""
    edge = total_of(_speed(table, attack, True)) - total_of(_speed(table, answer, False))
    wins = sum(sum(own) > sum(other) + edge for own in TWO_DICE for other in TWO_DICE)
    return wins / len(TWO_DICE) ** 2


def _speed(table: GunfightTable, play: Gunplay, instigator: bool) -> tuple[Modifier, ...]:
    shooter, barrel = play.shooter, GunfightRow.of(play.volley.arm.weapon).barrel
    counts = {
        "instigator": instigator,
        "response": shooter.figure.response,
        "short": barrel == "short",
        "holstered": not shooter.drawn,
        "greenhorn": shooter.figure.grade is Grade.GREENHORN,
        "long": barrel == "long",
    }
    return table.tables.modifiers("shoot-outs", counts) + table.extras(shooter, RollKind.SPEED)
