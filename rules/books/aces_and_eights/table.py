"""The table of a fight on the Count."""

from collections.abc import Iterator, Sequence

from rules.books.aces_and_eights.events import MEET_A_STARE, Arrived, Began, Bled, BrokeOff
from rules.books.aces_and_eights.gaits import Gait, on_the_table
from rules.books.aces_and_eights.modifiers import Modifiers
from rules.books.aces_and_eights.position import CountPosition
from rules.books.aces_and_eights.shooting_styles import Technique
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.shot import Roll
from rules.books.aces_and_eights.tasks import Act, Draw, Task, Volley
from rules.books.aces_and_eights.wounds import Penalty
from rules.dice import Modifier, total_of
from rules.engine.events import Note
from rules.engine.position import Fighter, Posture, Status
from rules.engine.questions import Answer
from rules.ground.declared_ground import DeclaredGround
from rules.ground.events import Went
from rules.ground.ground import Shift, Spot
from rules.gunfight.bravery import steel
from rules.gunfight.fighter import Gunfighter, Temper
from rules.gunfight.table import GunfightTable
from rules.skirmish.actions import FigureAction

_FUMBLING_DIE = 4
_HIT_POINT_DIE = 4


class CountTable(GunfightTable):
    """A table that starts and stops figures' tasks, and wounds them in hit points."""

    position: CountPosition
    tells_turns = False

    def roll_hit_points(self, figure: Shootist) -> None:
        figure.hit_points += sum(self.dice_of(figure)("rolls for hit points", 1, _HIT_POINT_DIE))

    def welcome(self, figures: Sequence[Fighter]) -> None:
        """Roll hit points for new figures. Any who come before Count 1 roll with the rest."""
        self.position.losses_tested.pop(self.position.side_of(figures[0]), None)
        for figure in figures if self.position.count else ():
            self.roll_hit_points(self.position.fighter(figure.id))

    def release_from_all(self, figure: Fighter) -> None:
        shootist = self.position.fighter(figure.id)
        shootist.journey = None
        if shootist.task and shootist.task.act is not Act.STARTING:
            shootist.task = None

    def span(self, inches: float) -> str:
        return on_the_table(inches)

    def gloom(self) -> Modifiers:
        """Nothing, because the light is a row of the table of visibility here."""
        return ()

    def forget_statements(self, figure: Fighter) -> None:
        self.position.fighter(figure.id).visibility.clear()
        for other in self.position.fighters:
            other.visibility.pop(figure.id, None)

    def measure_afresh(self, figure: Fighter) -> None:
        """At an own table, forget all that was stated of a figure, even to pre-fill a form."""
        if isinstance(self.ground, DeclaredGround):
            self.ground.forget(figure)

    def measuring_again(self, figure: Fighter) -> Iterator[FigureAction]:
        for action in super().measuring_again(figure):
            yield action.then(lambda: self.measure_afresh(figure))

    def shift(self, figure: Gunfighter, how: Shift, inches: int, away_from: Fighter | Spot) -> None:
        super().shift(figure, how, inches, away_from)
        if inches:
            self.measure_afresh(figure)

    def dice_of(self, figure: Shootist) -> Roll:
        """Rolls dice under the figure's name."""
        return lambda purpose, count, sides: self.roll(f"{figure.name} {purpose}", count, sides)

    def slowed(self, figure: Shootist, cost: Modifiers) -> Modifiers:
        """The cost of anything but a shot, with the figure's wounds."""
        return cost + figure.hurts.penalties(self.tables, Penalty.SPEED)

    def counts(self, figure: Shootist, cost: Modifiers) -> int:
        """How long an action of that cost would take from now."""
        return figure.pulling_up(self.position.count) + max(total_of(cost), 1)

    def begin(
        self,
        figure: Shootist,
        act: Act,
        cost: Modifiers,
        what: str = "",
        *,
        target: str = "",
        answer: Answer | None = None,
        volley: Volley | None = None,
        guns: tuple[int, ...] = (),
        again: bool = False,
    ) -> None:
        """Set a figure to an action, which takes effect when its cost has passed.

        The cost includes drawing the weapons at the places `guns`, which are in hand sooner.
        """
        count, fumble, draw = self.position.count, self._fumbling(figure, guns), None
        cost = fumble + cost
        due = count + self.counts(figure, cost)
        if not figure.has_in_hand(guns):
            technique = volley.manner.technique if volley else Technique.PLAIN
            drawing = figure.drawing(self.tables, guns, technique)
            draw = Draw(guns=guns, due=min(count + self.counts(figure, fumble + drawing), due))
        if halt := figure.pulling_up(count):
            cost = (Modifier(name="pulling up", value=halt), *cost)
        if act is not Act.FIRING and (draw or act not in (Act.COCKING, Act.AIMING)):
            figure.bead = None
        figure.task = Task(act=act, due=due, target=target, answer=answer, volley=volley, draw=draw)
        self.tell(Began(figure=figure.id, act=act, what=what, cost=cost, due=due, again=again))
        self._alert_those_covering(figure)

    def _alert_those_covering(self, figure: Shootist) -> None:
        for other, task in self.position.agenda():
            waiting = task.act is Act.WAITING and other.covering == figure.id
            if waiting and self.ground.in_sight(other, [figure]):
                other.task = None
                self.tell(Note(text=f"{other.name} has the drop on {figure.name}, and may act."))

    def _fumbling(self, figure: Shootist, guns: tuple[int, ...]) -> Modifiers:
        """What a draw costs extra, if it is not from a holster."""
        if not any(figure.arms[place].in_belt and not figure.arms[place].drawn for place in guns):
            return ()
        (counts,) = self.roll(f"{figure.name} draws without a holster", 1, _FUMBLING_DIE)
        return (Modifier(name="no holster (d4)", value=counts),)

    def halt(self, figure: Shootist) -> None:
        """Stop a figure where it is."""
        if figure.journey and figure.under_way(self.position.count):
            journey, count = figure.journey, self.position.count
            if journey.motion.gait is Gait.SPRINT:
                figure.sprinted -= journey.counts_ahead(count)
            journey.cut_short(count)
            self.arrive(figure)
        if figure.task and figure.task.act is Act.MOVING:
            figure.task = None

    def arrive(self, figure: Shootist) -> None:
        """End a move: turn the figure, and say on which square it is, or after how many feet."""
        ground = self.ground
        assert figure.journey is not None
        if isinstance(ground, DeclaredGround):
            self.tell(Arrived(figure=figure.id, feet=figure.journey.feet))
        else:
            ground.face_after_moving(figure, figure.journey.facing)
            place = ground.field.describe(ground.survey.node(figure))
            self.tell(Went(figure=figure.id, place=place))

    def interrupt(self, figure: Shootist) -> None:
        """Give a figure the chance to change what it is doing, once this Count is played."""
        if figure.id not in self.position.interrupted:
            self.position.interrupted.append(figure.id)

    def wound(self, figure: Shootist, points: int, by: Shootist, weapon: str) -> None:
        if not figure.standing:
            return
        figure.lost += points
        figure.rallied = False
        figure.wounds = figure.hurts.band(self.tables)
        if (left := figure.hit_points - figure.lost) <= 0:
            self.put_out(figure, Status.SHOT_DOWN, by, weapon)
            return
        penalties = figure.hurts.penalties(self.tables, Penalty.ACCURACY)
        self.tell(Bled(figure=figure.id, left=left, of=figure.hit_points, penalties=penalties))
        self.interrupt(figure)

    def patch(self, figure: Fighter) -> None:
        patient = self.position.fighter(figure.id)
        patient.lost = max(patient.lost - self.tables.number("count-skills.mended"), 0)
        patient.sores = patient.sores[:-1] if patient.lost else ()
        patient.wounds = patient.hurts.band(self.tables)
        left = patient.hit_points - patient.lost
        self.tell(
            Note(text=f"{patient.name} is back to {left} of {patient.hit_points} hit points.")
        )

    def recover_nerve(self, figure: Fighter) -> None:
        shootist = self.position.fighter(figure.id)
        shootist.rallied = shootist.lost > 0
        if shootist.unnerved:
            shootist.task = None

    def heeds_a_stare(self, figure: Fighter) -> bool:
        return self.position.fighter(figure.id).temper is not Temper.DAUNTLESS

    def test_nerve(self, figure: Fighter, foe: Fighter) -> None:
        shootist = self.position.fighter(figure.id)
        if not steel(self, shootist, MEET_A_STARE, self.tables.number("count-skills.stare-need")):
            self._hold_up(shootist, Act.FROZEN, self.tables.number("count-skills.frozen"))

    def pull_down(self, figure: Fighter) -> None:
        shootist = self.position.fighter(figure.id)
        self._hold_up(shootist, Act.TANGLED, self.tables.number("count-skills.tangled"))
        shootist.journey = None
        self.pose(shootist, Posture.PRONE)

    def _hold_up(self, figure: Shootist, act: Act, counts: int) -> None:
        """Make a figure lose its action and some Counts, unless it is helpless for longer."""
        self.halt(figure)
        due = self.position.count + counts
        if not (figure.task and figure.task.act.helpless and figure.task.due > due):
            figure.task, figure.bead = Task(act=act, due=due), None
            self.tell(BrokeOff(figure=figure.id, text=f"{figure.name} is {act} until Count {due}."))

    def tidy(self) -> None:
        position = self.position
        for figure in position.fighters:
            figure.wounds = figure.hurts.band(self.tables) if figure.lost else 0
            if not figure.standing:
                figure.task = figure.journey = None
            elif figure.journey and figure.journey.halts < position.count:
                figure.journey = None
        if position.up and not position.fighter(position.up).standing:
            position.up = None
        super().tidy()
