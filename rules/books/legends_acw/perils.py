"""The rolls that one figure makes for itself, and the Fame and Fortune that bend them."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.legends_acw import interrupts
from rules.books.legends_acw.events import Climb, Climbed, Die, Posed, Purpose, Wounded
from rules.books.legends_acw.interrupts import KEEP, NO, SPEND, YES, Stakes
from rules.books.legends_acw.position import LegendsPosition
from rules.books.legends_acw.shot import FACES, Hurdle, Roller
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.weapons import HALF
from rules.dice import Modifier, Throw
from rules.engine.events import Checked
from rules.engine.position import Fighter, Posture, Status
from rules.engine.questions import Interrupt, Option, Question
from rules.skirmish.actions import FigureAction
from rules.skirmish.table import SkirmishTable


class PerilTable(SkirmishTable):
    position: LegendsPosition

    def spends_fame(self, hero: Trooper, points: int, stakes: Stakes, plight: str) -> bool:
        """Offer to shift a die by so many points, if the figure has them."""
        if not 0 < points <= hero.fame:
            return False
        interrupt = interrupts.FAME[stakes]
        question = Question(
            hero.seat,
            interrupt.topic,
            f"{hero.name} {plight}. Spend {points} of {hero.fame} Fame?",
            (Option(SPEND, "Spend Fame"), Option(KEEP, "Let it stand")),
            default=KEEP if stakes is Stakes.TRIFLE else SPEND,
            interrupt=interrupt,
        )
        if spent := self.ask(question).option == SPEND:
            hero.fame -= points
        return spent

    def chooses_to(self, figure: Trooper, interrupt: Interrupt, prompt: str) -> bool:
        options = (Option(YES, interrupt.usual), Option(NO, interrupt.answers[NO]))
        question = Question(figure.seat, interrupt.topic, prompt, options, interrupt=interrupt)
        return self.ask(question).option == YES

    def roller(self, figure: Trooper, rolled: list[Die]) -> Roller:
        """Rolls the dice of a figure's attack, and notes each."""

        def roll(hurdle: Hurdle, need: int) -> int:
            (face,) = self.roll(f"{figure.name} {hurdle}", 1)
            stakes = Stakes.WOUND if hurdle is Hurdle.WOUND else Stakes.TRIFLE
            plight = f"rolls {face} and needs {need} ({hurdle})"
            fame = (need - face) * self.spends_fame(figure, need - face, stakes, plight)
            rolled.append(Die(hurdle=hurdle, need=need, face=face, fame=fame))
            return face + fame

        return roll

    def check(self, figure: Trooper, purpose: Purpose, need: int, throw: Throw) -> bool:
        throw = self._with_fame(figure, purpose, need, throw, Stakes.PERIL)
        self.tell(Checked(figure=figure.id, purpose=purpose, throw=throw, need=need))
        return throw.total >= need

    def wound(self, figure: Trooper, by: Trooper, weapon: str) -> None:
        """Only a weapon kills."""
        if self._fortune_saves(figure):
            return
        if figure.wounds + 1 < figure.stamina:
            figure.wounds += 1
            self.tell(Wounded(figure=figure.id, left=figure.stamina - figure.wounds))
        else:
            self.put_out(figure, Status.SHOT_DOWN if weapon else Status.KNOCKED_OUT, by, weapon)

    def put_out(
        self, fighter: Fighter, status: Status, by: Fighter | None = None, weapon: str = ""
    ) -> None:
        self.scatter(self.position.fighter(fighter.id))
        super().put_out(fighter, status, by, weapon)

    def carries_the_prize(self, figure: Trooper) -> bool:
        """Whether it is the figure that must get away: one with loot, or a freed prisoner."""
        return self.position.objective.carrier == figure.id

    def scatter(self, figure: Trooper) -> None:
        """The links of a figure's posse can no longer be taken for granted."""
        self.position.unit_of(figure).formed = False

    def forget_lanes(self, figure: Trooper) -> None:
        """Drop what players at an own table have stated of shots by a figure, and at it."""
        for shooter in self.position.fighters:
            if figure.id in (shooter.id, shooter.last_target):
                shooter.last_target, shooter.last_lane = "", None

    def upkeep(self, figure: Fighter) -> Iterator[FigureAction]:
        forget = partial(self.forget_lanes, self.position.fighter(figure.id))
        return (deed.then(forget) for deed in super().upkeep(figure))

    def climb(self, figure: Trooper) -> Climb:
        """Take the climbing test. Whoever calls this puts the figure where it ends."""
        over, onward = map(self.tables.number, ("moving.over", "moving.onward"))
        agility = self.tables.modifiers("veterans", {"agility": figure.figure.agility})
        throw = Throw(dice=self.roll(f"{figure.name} climbs", 1), modifiers=agility)
        need = over if throw.total < over else onward
        throw = self._with_fame(figure, "to climb", need, throw, Stakes.TRIFLE)
        result = Climb.ONWARD if throw.total >= onward else Climb.OVER
        result = Climb.FELL if throw.total < over else result
        self.tell(Climbed(figure=figure.id, throw=throw, result=result))
        if result is not Climb.ONWARD:
            figure.moved = max(figure.moved, 1)
        if result is Climb.FELL:
            figure.posture = Posture.PRONE
        return result

    def pose(self, figures: Sequence[Trooper], posture: Posture) -> None:
        for figure in figures:
            figure.posture = posture
            figure.moved += HALF * (posture is not Posture.PRONE)
            self.forget_lanes(figure)
        if figures:
            self.tell(Posed(figures=tuple(figure.id for figure in figures), posture=posture))

    def rise(self, figures: Sequence[Trooper]) -> None:
        self.pose([figure for figure in figures if figure.prone], Posture.UPRIGHT)

    def swim(self, figure: Trooper) -> None:
        """A figure has gone prone in marsh or water."""
        throw = Throw(dice=self.roll(f"{figure.name} {Purpose.SWIM}", 1))
        if not self.check(figure, Purpose.SWIM, self.tables.number("terrain.swim"), throw):
            self.put_out(figure, Status.DROWNED)

    def _with_fame(
        self, figure: Trooper, purpose: str, need: int, throw: Throw, stakes: Stakes
    ) -> Throw:
        short, room = need - throw.total, sum(max(FACES) - die for die in throw.dice)
        plight = f"has {throw.total} and needs {need} {purpose}"
        if short <= room and self.spends_fame(figure, short, stakes, plight):
            fame = Modifier(name="Fame", value=short)
            return Throw(dice=throw.dice, modifiers=(*throw.modifiers, fame))
        return throw

    def _fortune_saves(self, figure: Trooper) -> bool:
        while figure.fortune:
            question = Question(
                figure.seat,
                interrupts.FORTUNE.topic,
                f"{figure.name} is wounded. Spend 1 of {figure.fortune} Fortune?",
                (Option(SPEND, "Trust to Fortune"), Option(KEEP, "Take the wound")),
                interrupt=interrupts.FORTUNE,
            )
            if self.ask(question).option == KEEP:
                break
            figure.fortune -= 1
            throw = Throw(dice=self.roll(f"{figure.name} {Purpose.FORTUNE}", 1))
            if self.check(figure, Purpose.FORTUNE, self.tables.number("fame.fortune"), throw):
                return True
        return False
