"""The battlefield at an own table. It takes the players' word, and asks as seldom as it can."""

import itertools
from collections.abc import Iterator, Sequence
from functools import partial

from rules.books.legends_acw.battlefield import forms
from rules.books.legends_acw.battlefield.battlefield import CHARGE_MENU, Battlefield, Straggler
from rules.books.legends_acw.battlefield.roll_call import call_the_roll
from rules.books.legends_acw.colours import flags_flying, heroes_for, precedence, voice
from rules.books.legends_acw.events import Climb, Joined, Marched, Ran
from rules.books.legends_acw.interrupts import NO, YES
from rules.books.legends_acw.perils import PerilTable
from rules.books.legends_acw.shot import Lane
from rules.books.legends_acw.trooper import Trooper
from rules.books.legends_acw.weapons import HALF
from rules.engine.intents import BRAWL, MOVE
from rules.engine.position import Posture
from rules.engine.questions import MORE, Answer, Option, Question
from rules.forms import Form
from rules.ground.declarations import Declarations
from rules.ground.events import Charged
from rules.ground.forms import TICKS
from rules.ground.ground import Shift
from rules.ground.naming import TOPIC, name_them
from rules.skirmish.actions import FigureAction

_WALL = "wall"


class Stated(Battlefield):
    measures = False

    def __init__(self, table: PerilTable, said: Declarations) -> None:
        super().__init__(table)
        self._said = said

    def foes(self, figure: Trooper) -> list[Trooper]:
        enemies = self.position.enemies(figure) if self._said.touching else []
        return [enemy for enemy in enemies if self._said.are_touching(figure, enemy)]

    def moves(self, figures: Sequence[Trooper], as_one: bool) -> Iterator[FigureAction]:
        def move(half: bool, answer: Answer) -> None:
            self.table.rise(figures)
            paces = [(figure.inches_left(self.tables, half), figure) for figure in figures]
            for inches in sorted({inches for inches, _ in paces if inches}):
                keys = tuple(figure.id for pace, figure in paces if pace == inches)
                self.table.tell(Marched(figures=keys, inches=inches))
            for figure in figures:
                self._spend_move(figure, half)
                if not as_one:
                    self.table.scatter(figure)
            if answer.values:
                self._climb(_climbers(answer, figures), answer)

        yield FigureAction(Option(MOVE, "Full move", verb=MOVE), 0, partial(move, False))
        if may_halve := any(figure.inches_left(self.tables, half=True) for figure in figures):
            yield FigureAction(
                Option(f"{MOVE}-half", "Half move", verb=MOVE), 0, partial(move, True)
            )
        label = "Move over a wall or fence"
        form = forms.climb_form(figures, *[forms.HALF_TICK] * may_halve)
        option = Option(f"{MOVE}-climb", label, "Takes a climbing test", MORE, MOVE, form)
        yield FigureAction(
            option, 0, lambda answer: move(forms.HALF_MOVE in answer.several(TICKS), answer)
        )

    def _spend_move(self, figure: Trooper, half: bool = False) -> None:
        figure.moved = max(figure.moved, HALF) if half else figure.moved + figure.move_left
        figure.halted, figure.cornered = True, False
        self._said.forget(figure)
        self.table.forget_lanes(figure)

    def _climb(self, climbers: Sequence[Trooper], answer: Answer) -> list[str]:
        """Test each climber, and give those who are held up."""
        held_up = []
        for figure in climbers:
            if (result := self.table.climb(figure)) is not Climb.ONWARD:
                self.table.scatter(figure)
                held_up.append(figure.id)
            if result is Climb.FELL and forms.WET in answer.several(TICKS):
                self.table.swim(figure)
        return held_up

    def charges(self, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
        def within_a_charge(target: Trooper) -> bool:
            gaps = (self._said.is_near(f, target, f.inches_left(self.tables) + 1) for f in figures)
            return any(near is not False for near in gaps)

        targets = list(filter(within_a_charge, self.position.enemies(figures[0])))
        if len(figures) > 1 and len(targets) > 1:
            form = forms.charge_form(figures, targets)
            option = Option(f"{BRAWL}-all", "Charge several…", "", CHARGE_MENU, BRAWL, form)
            yield FigureAction(option, 0, partial(self._charge, figures, targets))
        for target in targets:
            key, detail = f"{BRAWL}-{target.id}", ", ".join(target.condition())
            form = forms.charge_form(figures, [target])
            option = Option(key, target.name, detail, CHARGE_MENU, BRAWL, form, target=target.id)
            yield FigureAction(option, 0, partial(self._charge, figures, [target]))

    def _charge(self, figures: Sequence[Trooper], targets: list[Trooper], answer: Answer) -> None:
        chargers = forms.picked(answer, forms.WHO, figures) or figures
        targets = forms.picked(answer, forms.TARGETS, targets) or targets
        self.table.rise(chargers)
        held_up = self._climb(forms.picked(answer, forms.CLIMBERS, chargers), answer)
        for figure, target in zip(chargers, itertools.cycle(targets)):
            self._spend_move(figure)
            self.table.scatter(figure)
            if figure.id not in held_up:
                figure.charged = target.id
                self._said.state_touching(figure, target)
                self.table.tell(Charged(figure=figure.id, target=target.id))
        for figure in (*chargers, *targets):
            figure.cornered = figure.id in answer.several(forms.CORNERED)

    def lying_down(self, figures: Sequence[Trooper]) -> Iterator[FigureAction]:
        def lie_down(wet: bool, answer: Answer) -> None:
            self.table.pose(figures, Posture.PRONE)
            for figure in (forms.picked(answer, forms.WHO, figures) or figures) if wet else ():
                self.table.swim(figure)

        dry = Option(Posture.PRONE, "Lie down", "Free, and cover in ploughed land", MORE)
        yield FigureAction(dry, 0, partial(lie_down, False))
        who = forms.names(forms.WHO, "Who is in it?", figures, "Pick nobody if they all are.")
        form = Form("Marsh or water", (who,)) if len(figures) > 1 else None
        label, risk = "Lie down in marsh or water", "At the risk of drowning"
        yield FigureAction(
            Option("prone-wet", label, risk, MORE, form=form), 0, partial(lie_down, True)
        )

    def may_mount(self, figure: Trooper) -> bool:
        return True

    def sights(
        self, shooters: Sequence[Trooper], targets: Sequence[Trooper], reach: int
    ) -> Form | None:
        return forms.shot_form(self.tables, shooters, targets, reach)

    def lane(self, shooter: Trooper, target: Trooper, reach: float) -> Lane | None:
        lane = shooter.last_lane if shooter.last_target == target.id else None
        return lane if lane and self._said.distance(shooter, target) == lane.range else None

    def take_aim(self, shooter: Trooper, target: Trooper, answer: Answer) -> Lane | None:
        lane = forms.read_lane(answer, target)
        shooter.last_target, shooter.last_lane = target.id, lane
        # One range for a whole volley is too rough to hold any one figure to.
        if not {forms.HOLDING, forms.TARGETS} & answer.values.keys():
            self._said.state_distance(shooter, target, lane.range)
        return lane

    def trapped(self, loser: Trooper) -> bool:
        return loser.cornered

    def back_off(self, loser: Trooper, winner: Trooper) -> None:
        self.table.scatter(loser)
        self.table.forget_lanes(loser)
        self.table.ground.shift(loser, Shift.BACK, self.tables.number("fights.back-off"), winner)

    def stragglers(self, henchmen: Sequence[Trooper]) -> list[Straggler]:
        return call_the_roll(self.table, henchmen)

    def mentor(self, henchman: Trooper) -> Trooper | None:
        heroes = sorted(heroes_for(self.position, henchman), key=partial(precedence, henchman))
        own = henchman.profile(self.tables).pluck
        if all(hero.profile(self.tables).pluck <= own for hero in heroes):
            return None
        options = [
            Option(
                h.id, f"{h.name} ({voice(self.tables, h)}″{' or links' * h.rides_with(henchman)})"
            )
            for h in heroes
        ]
        prompt = (
            f"Which is the first of these heroes to have {henchman.name} in reach?\n"
            "Between two of one rank and one posse, take the closer."
        )
        question = Question(henchman.seat, TOPIC, prompt, (*options, Option(NO, "None")), NO)
        key = self.table.ask(question).option
        return None if key == NO else self.position.fighter(key)

    def flee(self, figures: Sequence[Trooper]) -> list[Trooper]:
        inches = {figure.id: figure.inches_left(self.tables) for figure in figures}
        self.table.rise(figures)
        for figure in figures:
            self._spend_move(figure)
        flag_flies = any(flags_flying(self.position, figure) for figure in figures)
        self.table.tell(Ran(inches=inches, flag_flies=flag_flies))
        answer = self._ask_who_left(figures, _wall_in_the_way(figures))
        if answer.option == _WALL:
            held_up = self._climb(_climbers(answer, figures), answer)
            if not (figures := [figure for figure in figures if figure.id not in held_up]):
                return []
            answer = self._ask_who_left(figures)
        if answer.option == YES and len(figures) == 1:
            return list(figures)
        return forms.picked(answer, forms.WHO, figures)

    def _ask_who_left(self, runners: Sequence[Trooper], *others: Option) -> Answer:
        form = Form("Who has left?", (forms.names(forms.WHO, "Pick them all", runners),))
        some = Option(YES, "Name them", form=form) if runners[1:] else Option(YES, runners[0].name)
        prompt, options = "Did that take anybody off the table?", (Option(NO, "Nobody"), some)
        return self.table.ask(Question(runners[0].seat, TOPIC, prompt, (*options, *others)))

    def followers(self, hero: Trooper, among: Sequence[Trooper]) -> list[Trooper]:
        follow, musician, carry = (
            self.tables.number(f"fame.{key}") for key in ("follow", "musician", "carry")
        )
        prompt = f"Is anybody too far from {hero.name} to follow?\nThe limit is {follow}″"
        prompt += f", or {carry}″ with a musician within {musician}″" * bool(self.musicians(hero))
        left = name_them(self.table, hero.seat, among, f"{prompt}.", "Who is too far?")
        return [friend for friend in among if friend not in left]

    def may_swap(self, major: Trooper, joining: Trooper, other: Trooper) -> bool:
        return True

    def beside(self, major: Trooper, leader: Trooper) -> bool:
        return self._said.are_touching(major, leader)

    def join(self, major: Trooper, leader: Trooper) -> None:
        if self.beside(major, leader):
            return
        self.table.rise([major])
        self._spend_move(major)
        self.table.scatter(major)
        self.table.tell(Joined(figure=major.id, leader=leader.id))
        options = (Option(NO, "The way is clear"), _wall_in_the_way([major]))
        prompt = f"Must {major.name} climb to reach {leader.name}?"
        answer = self.table.ask(Question(major.seat, TOPIC, prompt, options))
        if not (answer.option == _WALL and self._climb([major], answer)):
            self._said.state_touching(major, leader)


def _wall_in_the_way(figures: Sequence[Trooper]) -> Option:
    """The answer that calls for climbing tests on a move that Faro has ordered."""
    return Option(_WALL, "A wall or fence is in the way", form=forms.climb_form(figures))


def _climbers(answer: Answer, figures: Sequence[Trooper]) -> Sequence[Trooper]:
    return forms.picked(answer, forms.CLIMBERS, figures) or figures
