"""What the shared skills come to in Fire and Steel."""

from rules.books.fire_and_steel import morale
from rules.books.fire_and_steel.events import Chore, Giveaway
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.dice import Modifier
from rules.engine.events import Event
from rules.engine.position import Fighter, Posture
from rules.skirmish.skill_events import SkillUsed


class TableWithSkills(FireAndSteelTable):
    """The table that fights are played on. A counter that uses a skill is turned up first."""

    plays_skills = True

    def patch(self, figure: Fighter) -> None:
        self.position.fighter(figure.id).wounds -= 1

    def recover_nerve(self, figure: Fighter) -> None:
        friend = self.position.fighter(figure.id)
        friend.markers = 0
        if friend.prone:
            friend.posture = Posture.UPRIGHT

    def test_nerve(self, figure: Fighter, foe: Fighter) -> None:
        morale.under_a_stare(self, self.position.fighter(figure.id))

    def pull_down(self, figure: Fighter) -> None:
        enemy = self.position.fighter(figure.id)
        enemy.posture, enemy.aim, enemy.halted = Posture.PRONE, None, True
        self.did(enemy, Chore.ROPED)

    def tell(self, event: Event) -> None:
        if isinstance(event, SkillUsed):
            self.reveal(self.position.fighter(event.figure), why=Giveaway.SKILL)
        super().tell(event)

    def attempt(
        self, figure: Fighter, purpose: str, need: int, modifiers: tuple[Modifier, ...] = ()
    ) -> bool:
        """Roll for a task. Any modifier is a skill's and is public, so it turns a counter up."""
        if modifiers:
            self.reveal(self.position.fighter(figure.id), why=Giveaway.SKILL)
        return super().attempt(figure, purpose, need, modifiers)
