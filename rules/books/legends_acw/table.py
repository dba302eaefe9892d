"""The table that every step of this game works on."""

from collections.abc import Sequence

from rules.books.legends_acw import interrupts
from rules.books.legends_acw.events import Die, Posed, Purpose, Vaulted, Wounded
from rules.books.legends_acw.interrupts import KEEP, SPEND, Stakes
from rules.books.legends_acw.position import LegendsPosition
from rules.books.legends_acw.shot import FACES, Hurdle, Roller, chance_of
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.weapons import HALF
from rules.dice import Modifier, Throw
from rules.engine.events import Checked
from rules.engine.position import NOBODY, Fighter, Posture, Status
from rules.engine.questions import Interrupt, Option
from rules.ground.ground import AreaKind
from rules.ground.map_ground import MapGround
from rules.ground.naming import NO, YES
from rules.skirmish.table import SkirmishTable


class LegendsTable(SkirmishTable):
    """A table with what many rules share: contact, postures, and rolls with Fame or Fortune."""

    position: LegendsPosition
    plays_skills = True

    def foes(self, figure: Trooper) -> list[Trooper]:
        """The enemies in contact with a figure."""
        return [e for e in self.position.enemies(figure) if self.ground.touching(figure, e)]

    def spends_fame(self, hero: Trooper, points: int, stakes: Stakes, plight: str) -> bool:
        """Offer to shift a die by so many points, if the figure has them."""
        if not 0 < points <= hero.fame:
            return False
        interrupt = interrupts.FAME[stakes]
        question = interrupt.question(
            hero.seat,
            f"{hero.name} {plight}. Spend {points} of {hero.fame} Fame?",
            (
                Option(SPEND, "Spend Fame", "The roll succeeds", cost=points),
                Option(KEEP, "Let it stand", "It fails, and the Fame is kept"),
            ),
            default=KEEP if stakes is Stakes.TRIFLE else SPEND,
        )
        if spent := self.ask(question).option == SPEND:
            hero.fame -= points
        return spent

    def chooses_to(self, figure: Trooper, interrupt: Interrupt, prompt: str) -> bool:
        """Ask an interrupt whose answers are yes and no."""
        options = (Option(YES, interrupt.usual), Option(NO, interrupt.answers[NO]))
        question = interrupt.question(figure.seat, prompt, options)
        return self.ask(question).option == YES

    def roller(self, figure: Trooper, rolled: list[Die]) -> Roller:
        """A roller for a figure's attack, which offers Fame and adds each die to `rolled`."""

        def roll(hurdle: Hurdle, need: int) -> int:
            (face,) = self.roll(f"{figure.name} {hurdle}", 1)
            stakes = Stakes.WOUND if hurdle is Hurdle.WOUND else Stakes.TRIFLE
            plight = f"rolls {face} and needs {need} ({hurdle})"
            fame = (need - face) * self.spends_fame(figure, need - face, stakes, plight)
            rolled.append(Die(hurdle=hurdle, need=need, face=face, fame=fame))
            return face + fame

        return roll

    def check(self, figure: Trooper, purpose: Purpose, need: int, throw: Throw) -> bool:
        """Tell a test, with any Fame that is spent on it, and say whether it is passed."""
        throw = self.with_fame(figure, purpose, need, throw, Stakes.PERIL)
        self.tell(Checked(figure=figure.id, purpose=purpose, throw=throw, need=need))
        return throw.total >= need

    def wound(self, figure: Trooper, by: Trooper, weapon: str) -> None:
        """Deal one wound, unless Fortune cancels it. With no weapon, the last only knocks out."""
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
        self.doubt_links(self.position.fighter(fighter.id))
        super().put_out(fighter, status, by, weapon)

    def welcome(self, figures: Sequence[Fighter]) -> None:
        self.position.enrol([self.position.fighter(f.id) for f in figures if f.seat != NOBODY])
        if isinstance(self.ground, MapGround):
            self.position.find_homes(self.ground.survey)

    def doubt_links(self, figure: Trooper) -> None:
        """Stop taking it for granted, at an own table, that a figure's posse is linked."""
        self.position.unit_of(figure).formed = False

    def forget_statements(self, figure: Fighter) -> None:
        """Drop what players at an own table have stated of shots by a figure, and at it."""
        for shooter in self.position.fighters:
            if figure.id in (shooter.id, shooter.last_target):
                shooter.last_target, shooter.last_lane = "", None

    def pose(self, figures: Sequence[Trooper], posture: Posture) -> None:
        vaulting = tuple(figure.id for figure in figures if figure.vaults_to(posture))
        for figure in figures:
            figure.posture = posture
            if figure.id in vaulting:
                figure.vaulted = True
            elif posture is not Posture.PRONE:
                figure.moved += HALF
            self.forget_statements(figure)
        if vaulting:
            self.tell(Vaulted(figures=vaulting, posture=posture))
        if others := tuple(figure.id for figure in figures if figure.id not in vaulting):
            self.tell(Posed(figures=others, posture=posture))

    def swim(self, figure: Trooper) -> None:
        """Test whether a figure that has gone prone in marsh or water drowns."""
        throw = Throw(dice=self.roll(f"{figure.name} {Purpose.SWIM}", 1))
        if not self.check(figure, Purpose.SWIM, self.tables.number("terrain.swim"), throw):
            self.put_out(figure, Status.DROWNED)

    def patch(self, figure: Fighter) -> None:
        self.position.fighter(figure.id).wounds -= 1

    def recover_nerve(self, figure: Fighter) -> None:
        trooper = self.position.fighter(figure.id)
        trooper.panicked = trooper.cowed = False

    def heeds_a_stare(self, figure: Fighter) -> bool:
        return not self.position.fighter(figure.id).cowed

    def test_nerve(self, figure: Fighter, foe: Fighter) -> None:
        trooper, tables = self.position.fighter(figure.id), self.tables
        modifiers = trooper.own_pluck(tables) + tables.modifiers("posse-skills", {"hard-stare": 1})
        throw = Throw(dice=self.roll(f"{figure.name} {Purpose.STARE}", 2), modifiers=modifiers)
        trooper.cowed = not self.check(trooper, Purpose.STARE, tables.number("pluck.need"), throw)

    def pull_down(self, figure: Fighter) -> None:
        trooper = self.position.fighter(figure.id)
        self.pose([trooper], Posture.PRONE)
        if self.ground.is_in(trooper, AreaKind.DEEP_WATER):
            self.swim(trooper)

    def face(self, figure: Trooper, point: str = "") -> None:
        """Turn a figure that has moved on a map to a point of the compass, or else to the enemy."""
        assert isinstance(self.ground, MapGround)
        self.ground.face_after_moving(figure, point)

    def rise(self, figures: Sequence[Trooper]) -> None:
        self.pose([figure for figure in figures if figure.prone], Posture.UPRIGHT)

    def with_fame(
        self, figure: Trooper, purpose: str, need: int, throw: Throw, stakes: Stakes
    ) -> Throw:
        """A throw with the Fame that would make it pass, if its figure spends that."""
        short, room = need - throw.total, sum(max(FACES) - die for die in throw.dice)
        plight = f"has {throw.total} and needs {need} {purpose}"
        if short <= room and self.spends_fame(figure, short, stakes, plight):
            fame = Modifier(name="Fame", value=short)
            return Throw(dice=throw.dice, modifiers=(*throw.modifiers, fame))
        return throw

    def _fortune_saves(self, figure: Trooper) -> bool:
        need = self.tables.number("fame.fortune")
        options = (
            Option(SPEND, "Trust to Fortune", f"{chance_of(need):.0%} to cancel the wound"),
            Option(KEEP, "Take the wound", "The Fortune is kept"),
        )
        while figure.fortune:
            question = interrupts.FORTUNE.question(
                figure.seat,
                f"{figure.name} is wounded. Spend 1 of {figure.fortune} Fortune?",
                options,
            )
            if self.ask(question).option == KEEP:
                break
            figure.fortune -= 1
            throw = Throw(dice=self.roll(f"{figure.name} {Purpose.FORTUNE}", 1))
            if self.check(figure, Purpose.FORTUNE, need, throw):
                return True
        return False
