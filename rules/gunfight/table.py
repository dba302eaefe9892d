"""The table of a gunfight, with the points at which a rulebook may differ from the sheet."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.content.catalogue import RollKind
from rules.dice import Modifier, Throw
from rules.engine.events import Checked
from rules.engine.position import Fighter, Posture, Status
from rules.engine.step_inputs import Inputs
from rules.ground.ground import AreaKind, Shift, Spot
from rules.gunfight.events import Posed, Purpose
from rules.gunfight.fighter import Gunfighter, Temper
from rules.gunfight.fists import Strike
from rules.gunfight.rerolls import Reroll, Setback, Stakes, odds_to_pass
from rules.skirmish import forced_moves
from rules.skirmish.actions import FigureAction
from rules.skirmish.position import SkirmishPosition
from rules.skirmish.table import SkirmishTable
from rules.tables import RuleTables

TABLES = RuleTables.load("rules.gunfight")


class GunfightTable(SkirmishTable):
    position: SkirmishPosition[Gunfighter]
    plays_skills = True

    def __init__(
        self,
        position: SkirmishPosition[Gunfighter],
        tables: RuleTables,
        inputs: Inputs | None = None,
    ) -> None:
        super().__init__(position, tables, inputs)
        self.wounded: list[tuple[Gunfighter, Gunfighter]] = []
        """Those who owe a Bravery roll for this step's attack, each with who wounded them."""
        self.fallen: list[Gunfighter] = []
        """Those whose friends owe one."""
        self.tested: set[str] = set()

    def check(
        self,
        figure: Gunfighter,
        purpose: str,
        need: int,
        modifiers: tuple[Modifier, ...] = (),
        stakes: Stakes = Stakes.TRIFLE,
        foe: Gunfighter | None = None,
        roll: RollKind = RollKind.OTHER,
        dice: int = 2,
    ) -> bool:
        """Roll for a target number. A success goes against `foe`.

        If it saves the figure from harm, it is the foe's attack that has failed.
        """
        modifiers += self.personal_modifiers(figure, roll)
        foiled = Stakes.ATTACK if stakes is Stakes.HARM else Stakes.TRIFLE
        on_success = [Setback(foe, foiled)] if foe else []
        while True:
            throw = Throw(dice=self.roll(f"{figure.name} {purpose}", dice), modifiers=modifiers)
            self.tell(Checked(figure=figure.id, purpose=purpose, throw=throw, need=need))
            passed = throw.total >= need
            setbacks = on_success if passed else [Setback(figure, stakes)]
            if not self.second_chance(setbacks, Reroll(partial(odds_to_pass, throw, need))):
                return passed

    def attempt(
        self, figure: Fighter, purpose: str, need: int, modifiers: tuple[Modifier, ...] = ()
    ) -> bool:
        return self.check(self.position.fighter(figure.id), purpose, need, modifiers, Stakes.ATTACK)

    def patch(self, figure: Fighter) -> None:
        self.position.fighter(figure.id).wounds -= 1

    def recover_nerve(self, figure: Fighter) -> None:
        gunfighter = self.position.fighter(figure.id)
        gunfighter.hunkered = False
        if gunfighter.temper is Temper.YELLOW_BELLY:
            gunfighter.temper = None

    def test_nerve(self, figure: Fighter, foe: Fighter) -> None:
        """Have a figure owe a Bravery roll, which is made with the others at the action's end."""
        self.wounded.append((self.position.fighter(figure.id), self.position.fighter(foe.id)))

    def pull_down(self, figure: Fighter) -> None:
        self.pose(self.position.fighter(figure.id), Posture.PRONE)

    def heeds_a_stare(self, figure: Fighter) -> bool:
        return self.position.fighter(figure.id).heeds_bravery

    def may_harry(self, figure: Fighter) -> bool:
        return self.position.fighter(figure.id).may_attack

    def release_from_all(self, figure: Fighter) -> None:
        self.release(self.position.fighter(figure.id))

    def personal_modifiers(self, figure: Gunfighter, roll: RollKind) -> tuple[Modifier, ...]:
        """A rulebook's modifiers to a roll that a figure is about to make. Uses up its edge."""
        return self.extras(figure, roll) + self.take_edge(figure)

    def pose(self, figure: Gunfighter, posture: Posture, hunkered: bool = False) -> None:
        was, figure.posture = figure.posture, posture
        if hunkered or posture in (Posture.UPRIGHT, Posture.MOUNTED):
            figure.hunkered = hunkered
        if posture is not was or hunkered:
            self.tell(Posed(figure=figure.id, posture=posture, was=was, hunkered=hunkered))
        if (
            posture is Posture.PRONE
            and was is not posture
            and self.ground.is_in(figure, AreaKind.DEEP_WATER)
        ):
            self._keep_afloat(figure)

    def _keep_afloat(self, figure: Gunfighter) -> None:
        need = self.tables.number("terrain.swim")
        if not self.check(figure, Purpose.SWIM, need, stakes=Stakes.HARM, dice=1):
            self.put_out(figure, Status.DROWNED)

    def shift(self, figure: Gunfighter, how: Shift, inches: int, away_from: Fighter | Spot) -> None:
        if inches:
            self.release(figure)
            forced_moves.shift(self, figure, how, inches, away_from)

    def release(self, figure: Gunfighter) -> None:
        """End any hold that a figure is part of."""
        if figure.grip:
            self.position.fighter(figure.grip.foe).grip = None
            figure.grip = None

    def tidy(self) -> None:
        for figure in self.position.fighters:
            if not figure.standing:
                self.release(figure)
        super().tidy()

    def put_out(
        self, fighter: Fighter, status: Status, by: Fighter | None = None, weapon: str = ""
    ) -> None:
        figure = self.position.fighter(fighter.id)
        self.release(figure)
        if status not in (Status.FLED, Status.AWAY):
            self.fallen.append(figure)
        super().put_out(figure, status, by, weapon)

    def extras(self, figure: Gunfighter, roll: RollKind) -> tuple[Modifier, ...]:
        """What traits, injuries and the light add to a kind of roll. A rulebook adds its own."""
        gloom = self.gloom() if roll is RollKind.SHOOT else ()
        return self.tables.trait_modifiers(figure.figure, roll) + gloom

    def take_edge(self, figure: Gunfighter) -> tuple[Modifier, ...]:
        """Use up any modifier that waits for the figure's next roll."""
        return ()

    def second_chance(self, setbacks: Sequence[Setback], *rerolls: Reroll) -> str | None:
        """Offer re-rolls to each figure in turn. Gives the key of the one taken, or None."""
        return None

    def swings_again(self, figure: Gunfighter, strike: Strike) -> bool:
        """Offer to re-roll a brawl attack, however well it went."""
        return False

    def after_firing(self, figure: Gunfighter) -> None:
        """A figure has got a shot off, or its dynamite has gone up."""

    def after_wounding(self, figure: Gunfighter, by: Gunfighter) -> None:
        """A figure has been wounded or shot down."""

    def after_ducking(self, figure: Gunfighter) -> None:
        """A figure has ducked back."""

    def loses_nerve(self, figure: Gunfighter, leaving: bool = False) -> bool:
        """A figure has failed Bravery. Says whether the printed result then applies."""
        return True

    def other_moves(self, figure: Gunfighter, inches: float) -> Iterator[FigureAction]:
        """Ways to move that only this rulebook has."""
        return iter(())

    def after_moving(self, figure: Gunfighter) -> None:
        """A figure has spent an action to move."""
