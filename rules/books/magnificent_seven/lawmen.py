"""The marshal and his deputy, whom Faro plays against the side that fired first."""

from rules.books.magnificent_seven.events import Flank, LawArrived, LawResponded
from rules.books.magnificent_seven.extras import pursue, ride_in
from rules.books.magnificent_seven.position import Character, allowance
from rules.books.magnificent_seven.table import SevenTable
from rules.engine.position import NOBODY, Posture
from rules.engine.questions import Answer, Option, Question
from rules.figures import Figure, Grade, Role
from rules.ground.ground import Prospect
from rules.gunfight.chores import BREAK_FREE, MAKE_READY, chores
from rules.gunfight.events import Activated, Chore
from rules.gunfight.firing import Gunplay, Volley
from rules.gunfight.shooting import shoot
from rules.gunfight.shot import reach

QUARRY = "quarry"
_NO_SHOT = Option("no-shot", "Nobody")
_LAWMEN = (
    Figure(
        name="Marshal Coburn",
        grade=Grade.PRACTISED,
        roles=(Role.LEADER,),
        weapons=("colt-frontier-six",),
    ),
    Figure(name="Deputy Yates", grade=Grade.COMPETENT, weapons=("schofield",)),
)
_FIRST_THINGS = (BREAK_FREE, Posture.UPRIGHT, MAKE_READY, Chore.BREATHE)


def respond(table: SevenTable) -> None:
    """Open the lawmen phase, bringing them on if they are due."""
    position, law = table.position, table.position.law
    arriving = not law.arrived and law.due is not None and law.due <= position.turn
    if law.wanted is None or not (arriving or position.lawmen()):
        return
    table.tell(LawResponded(wanted=law.wanted))
    if arriving:
        _arrive(table)
    law.on_duty = [lawman.id for lawman in position.lawmen()]


def _arrive(table: SevenTable) -> None:
    position = table.position
    lawmen = [
        Character.enlist(table.tables, f"law{n}", NOBODY, figure)
        for n, figure in enumerate(_LAWMEN)
    ]
    flank = table.pick("the lawmen's flank", list(Flank))
    lawmen = ride_in(position, lawmen, flank)
    for lawman in lawmen:
        lawman.foe = position.law.wanted
    position.law.arrived = True
    if lawmen:
        table.tell(LawArrived(figures=tuple(lawman.id for lawman in lawmen), flank=flank))


def do_duty(table: SevenTable, lawman: Character) -> None:
    """A lawman's whole activation."""
    if not (lawman.standing and table.position.enemies(lawman)):
        return
    actions = allowance(table.tables, lawman.scene_grade)
    table.tell(Activated(figure=lawman.id, actions=actions))
    while actions and _attend(table, lawman, actions, *_FIRST_THINGS):
        actions -= 1
    if not actions:
        return
    if play := _line_up(table, lawman):
        _attend(table, lawman, actions, Chore.AIM)
        shoot(table, play)
    else:
        inches = actions * lawman.stride(table.tables)
        pursue(table, lawman, inches, table.tables.number("lawmen.close"))
    lawman.rest()


def _attend(table: SevenTable, lawman: Character, actions: int, *keys: str) -> bool:
    """Do the first of some chores that is open to him, and say whether any was."""
    open_to_him = {action.option.key: action for action in chores(table, lawman, actions)}
    if action := next((open_to_him[key] for key in keys if key in open_to_him), None):
        action.do(action.option.answer())
    return action is not None


def _line_up(table: SevenTable, lawman: Character) -> Gunplay | None:
    """His shot at the nearest wanted figure, if he has one."""
    ground, arm = table.ground, lawman.arm
    if not (arm and arm.can_fire):
        return None
    inches = min(table.tables.number("lawmen.engage"), reach(table.tables, arm.weapon))
    prospects = {
        target.id: prospect
        for target in table.position.enemies(lawman)
        if (prospect := ground.prospect(lawman, target, inches))
    }
    answer = _nearest(table, lawman, prospects, inches)
    if answer.option not in prospects:
        return None
    target = table.position.fighter(answer.option)
    line = ground.line(lawman, target, prospects[target.id], answer)
    return Gunplay(lawman, target, line, Volley(arm))


def _nearest(
    table: SevenTable, lawman: Character, prospects: dict[str, Prospect], inches: int
) -> Answer:
    """Which prospect is nearest. A player is asked only if some line is not known."""
    ranges = {key: prospect.line.range for key, prospect in prospects.items() if prospect.line}
    options = [
        Option(
            key,
            table.position.fighter(key).name,
            f"{ranges[key]:g}″" if key in ranges else "",
            menu="The nearest is…",
            form=prospect.form,
            settled=key in ranges,
        )
        for key, prospect in prospects.items()
    ]
    if len(ranges) == len(prospects):
        return min(options, key=lambda option: ranges[option.key], default=_NO_SHOT).answer()
    prompt = f"Who is the nearest wanted figure that {lawman.name} can see within {inches}″?"
    seat = table.witness(lawman.seat)
    return table.ask(Question(seat, QUARRY, prompt, (*options, _NO_SHOT), _NO_SHOT.key))
