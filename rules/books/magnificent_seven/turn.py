"""The action sequence: tokens, initiative, the scenes, townsfolk, lawmen and the Wrap Test."""

from rules.books.magnificent_seven import lawmen, townsfolk
from rules.books.magnificent_seven.advancement import advance
from rules.books.magnificent_seven.events import TownsfolkGathered
from rules.books.magnificent_seven.position import Phase
from rules.books.magnificent_seven.scenes import play_scene, roll_initiative
from rules.books.magnificent_seven.table import SevenTable
from rules.books.magnificent_seven.wrap import wrap_up
from rules.gunfight.dynamite import explode


def step(table: SevenTable) -> None:
    position = table.position
    if position.advancing:
        advance(table, position.fighter(position.advancing.pop(0)))
    elif due := [stick for stick in position.sticks if stick.due <= position.turn]:
        explode(table, due[0])
    elif position.scenes:
        play_scene(table, position.scenes[0])
    elif on_duty := position.law.on_duty:
        lawmen.do_duty(table, position.fighter(on_duty[0]))
        del on_duty[0]
    else:
        play_phase, position.phase = _PHASES[position.phase]
        play_phase(table)


def _call_time(table: SevenTable) -> None:
    position = table.position
    position.initiative = None
    if not table.begin_turn():
        return
    if position.turn == 1 and (extras := position.townsfolk()):
        table.tell(TownsfolkGathered(figures=tuple(figure.id for figure in extras)))
    for figure in position.fighters:
        figure.rest()
        figure.token = True
    roll_initiative(table)


_PHASES = {
    Phase.CALL_TIME: (_call_time, Phase.TOWNSFOLK),
    Phase.TOWNSFOLK: (townsfolk.stir, Phase.LAWMEN),
    Phase.LAWMEN: (lawmen.respond, Phase.WRAP),
    Phase.WRAP: (wrap_up, Phase.CALL_TIME),
}
"""What plays each phase, and which phase follows."""
