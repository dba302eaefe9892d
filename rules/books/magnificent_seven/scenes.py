"""The initiative, and the eight action scenes that it puts in order."""

from collections.abc import Iterator
from functools import partial

from rules.books.magnificent_seven.events import InitiativeDiced, SceneOpened, ScenesOrdered
from rules.books.magnificent_seven.position import Character, Scene, SevenPosition
from rules.books.magnificent_seven.table import SevenTable
from rules.dice import Throw
from rules.figures import Grade
from rules.gunfight.activation import give_orders, play_figure
from rules.gunfight.attack_actions import shots, volleys
from rules.gunfight.dynamite import throws

_BEST_FIRST = (Grade.EXPERT, Grade.PRACTISED, Grade.COMPETENT, Grade.GREENHORN)


def roll_initiative(table: SevenTable) -> None:
    position, winner = table.position, None
    while winner is None:
        rolled = {s: Throw(dice=table.roll(f"side {s} initiative", 2)) for s in position.sides}
        loser, winner = sorted(rolled, key=lambda side: rolled[side].total)
        if rolled[loser].total == rolled[winner].total:
            winner = None
        table.tell(InitiativeDiced(throws=rolled, winner=winner))
    position.initiative = winner
    position.scenes = [scene for scene in _running_order(position, winner, loser) if scene.waiting]
    table.tell(ScenesOrdered(scenes=tuple((s.side, s.grade) for s in position.scenes)))


def _running_order(position: SevenPosition, winner: int, loser: int) -> Iterator[Scene]:
    """The winner works down from his best class, and the loser up from his worst."""

    def scene(side: int, grade: Grade) -> Scene:
        waiting = [f.id for f in position.cast(side) if f.standing and f.scene_grade is grade]
        return Scene(side=side, grade=grade, waiting=waiting)

    for falling, rising in zip(_BEST_FIRST, reversed(_BEST_FIRST), strict=True):
        yield scene(winner, falling)
        yield scene(loser, rising)


def play_scene(table: SevenTable, scene: Scene) -> None:
    position = table.position
    waiting = [position.fighter(key) for key in scene.waiting or ()]
    if scene.opened and waiting:
        figure = waiting[0]
        left = scene.actions_left(table.tables, figure)
        play_figure(table, scene, figure, left, partial(_act, table, scene, figure, left))
    elif present := tuple(figure.id for figure in waiting if figure.standing):
        scene.opened = True
        table.tell(SceneOpened(side=scene.side, grade=scene.grade, figures=present))
    else:
        del position.scenes[0]


def _act(table: SevenTable, scene: Scene, figure: Character, left: int) -> None:
    firing = (action for volley in volleys(figure) for action in shots(table, figure, volley))
    give_orders(table, scene, figure, left, firing, throws(table, figure))
