"""The planner's estimates for Your Magnificent 7."""

from rules.books.magnificent_seven.position import Character, SevenPosition, allowance
from rules.gunfight.estimates import GunfightEstimates
from rules.gunfight.fighter import Gunfighter


class SevenEstimates(GunfightEstimates):
    position: SevenPosition

    def actions(self, figure: Gunfighter) -> int:
        assert isinstance(figure, Character)
        scene = self.position.scenes[0]
        grade = scene.grade if figure.id in (scene.waiting or ()) else figure.scene_grade
        return allowance(self.tables, grade) - figure.spent

    def group(self) -> list[Gunfighter]:
        waiting = map(self.position.fighter, self.position.scenes[0].waiting or ())
        return [figure for figure in waiting if figure.standing and figure.seat == self.figure.seat]
