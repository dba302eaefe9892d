"""The Count on which a figure first acts, which a Gambler may roll for again."""

from rules.books.aces_and_eights.events import Gambled, Start
from rules.books.aces_and_eights.modifiers import trait_counts
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.table import CountTable
from rules.books.aces_and_eights.tasks import Act, Task
from rules.content.catalogue import RollKind, SkillId
from rules.dice import Throw
from rules.engine.questions import Interrupt
from rules.ground.naming import NO

GAMBLER = Interrupt("gambler", "A Gambler's first Count", "Roll again if it is slow", {NO: "Never"})
_SPEED_DIE = 10


def roll(table: CountTable, figure: Shootist) -> Start:
    """Roll a figure's first Count, and then its hit points."""
    throw = _speed(table, figure)
    table.roll_hit_points(figure)
    return _start_on(figure, throw)


def gamble(table: CountTable, start: Start) -> None:
    """Let a Gambler who could have started sooner roll again, for better or worse."""
    figure, (die,) = table.position.fighter(start.figure), start.throw.dice
    if not figure.may_use(SkillId.GAMBLER) or die == 1 or start.count == 1:
        return
    prompt = (
        f"{figure.name} is a Gambler, and rolled {die} on the d{_SPEED_DIE} to act on Count "
        f"{start.count}. Roll again, and keep the new roll?"
    )
    if table.rolls_again(figure, GAMBLER, prompt, advised=2 * die > _SPEED_DIE):
        table.tell(Gambled(start=_start_on(figure, _speed(table, figure))))


def _speed(table: CountTable, figure: Shootist) -> Throw:
    speed = {
        figure.figure.grade.value: 1,
        "response": figure.figure.response,
        "drunk": figure.drunk,
        "unaware": figure.surprised,
    }
    traits = trait_counts(table.tables, figure.figure, RollKind.SPEED, "speed")
    dice = table.dice_of(figure)("rolls for a first Count", 1, _SPEED_DIE)
    return Throw(dice=dice, modifiers=table.tables.modifiers("speed", speed) + traits)


def _start_on(figure: Shootist, throw: Throw) -> Start:
    figure.task = Task(act=Act.STARTING, due=max(throw.total, 1))
    return Start(figure=figure.id, throw=throw, count=figure.task.due, hit_points=figure.hit_points)
