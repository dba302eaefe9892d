"""The initiative, and the eight action scenes that it puts in order."""

from collections.abc import Iterator
from functools import partial

from rules.books.magnificent_seven.events import InitiativeDiced, SceneOpened, ScenesOrdered
from rules.books.magnificent_seven.position import Character, Scene, SevenPosition
from rules.books.magnificent_seven.table import SevenTable
from rules.content.catalogue import SkillId
from rules.dice import Throw
from rules.engine.questions import Interrupt
from rules.figures import Grade
from rules.ground.naming import NO
from rules.gunfight.activation import give_orders, play_figure
from rules.gunfight.attack_actions import shots, volleys
from rules.gunfight.dynamite import throws

GAMBLER = Interrupt("gambler", "A Gambler loses the initiative", "Roll again", {NO: "Never"})
_BEST_FIRST = (Grade.EXPERT, Grade.PRACTISED, Grade.COMPETENT, Grade.GREENHORN)


def roll_initiative(table: SevenTable) -> None:
    position, winner, gambled = table.position, None, set[int]()
    while winner is None:
        rolled = {s: Throw(dice=table.roll(f"side {s} initiative", 2)) for s in position.sides}
        loser, winner = sorted(rolled, key=lambda side: rolled[side].total)
        if rolled[loser].total == rolled[winner].total:
            winner = None
        table.tell(InitiativeDiced(throws=rolled, winner=winner))
        if winner and loser not in gambled and _gambles(table, loser):
            gambled.add(loser)
            winner = None
    position.initiative = winner
    position.scenes = [scene for scene in _running_order(position, winner, loser) if scene.waiting]
    table.tell(ScenesOrdered(scenes=tuple((s.side, s.grade) for s in position.scenes)))


def _gambles(table: SevenTable, side: int) -> bool:
    """Whether a side that has lost the initiative has a Gambler roll it again."""
    for figure in table.position.cast(side):
        if figure.may_use(SkillId.GAMBLER) and table.position.turn > 1:
            prompt = f"{figure.name} is a Gambler. Roll the initiative again, once in the fight?"
            if table.rolls_again(figure, GAMBLER, prompt):
                return True
    return False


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
