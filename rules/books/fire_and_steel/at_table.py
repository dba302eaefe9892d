"""Impulses, contact and Aim markers, as the players at an own table state them."""

from collections.abc import Iterator, Sequence

from rules.books.fire_and_steel import forms
from rules.books.fire_and_steel.battlefield import AIM, CHARGE_MENU, Battlefield, Leg, Watch
from rules.books.fire_and_steel.combatant import Aim, Combatant, Footing
from rules.books.fire_and_steel.events import Chore, Did, Marched
from rules.books.fire_and_steel.position import FireAndSteelPosition
from rules.engine.intents import BRAWL, MOVE
from rules.engine.position import Fighter
from rules.engine.questions import MORE, Answer, Option
from rules.engine.table import Table
from rules.ground.declarations import Declarations
from rules.ground.declared_ground import DeclaredGround
from rules.ground.forms import CHARGE, HOW
from rules.ground.ground import Line, Prospect, Shift
from rules.ground.naming import name_them
from rules.names import counted

_CROSS = f"{MOVE}-over"
_NPOA = "npoa"


class AtTable(DeclaredGround, Battlefield):
    def __init__(
        self, table: Table, position: FireAndSteelPosition, declared: Declarations
    ) -> None:
        super().__init__(table, declared)
        self._position = position
        self._tables = table.tables

    def prospect(self, shooter: Fighter, target: Fighter, reach: float) -> Prospect | None:
        if self._said.is_near(shooter, target, reach) is False:
            return None
        last = self._said.sighting(shooter, target)
        stated = last.line if last else None
        if last and not last.current:
            # Once either has moved, the old range is only a hint, and the old cover is forgotten.
            stated = Line(range=last.line.range)
        form = forms.shot_form(self._position.fighter(target.id), reach, stated)
        holds = last and last.current and not form.missing({})
        return Prospect(last.line if last and holds else None, form)

    def line(self, shooter: Fighter, target: Fighter, prospect: Prospect, answer: Answer) -> Line:
        line, covered = forms.read_line(answer), self._said.cover.get(shooter.id)
        self._said.state_line(shooter, target, line)
        # This form does not ask about the shooter's own cover, so what was known of it stands.
        del self._said.cover[shooter.id]
        if covered is not None:
            self._said.cover[shooter.id] = covered
        return line

    def marches(self, figure: Combatant) -> list[Option]:
        stride, impulses = figure.stride(self._tables), figure.impulses(self._tables)
        moves = [
            Option(
                f"{MOVE}-{legs}", f"Move {stride * legs:g}″", counted(legs, "impulse"), verb=MOVE
            )
            for legs in range(1, impulses + 1)
        ]
        return [*moves, Option(_CROSS, "Cross an obstacle", "1 impulse", MORE, MOVE)]

    def march(self, figure: Combatant, answer: Answer, watches: Sequence[Watch]) -> Iterator[Leg]:
        if answer.option == _CROSS:
            self._table.tell(Did(figure=figure.id, chore=Chore.CROSS))
            return self._go(figure, 1, watches)
        impulses = int(answer.option.partition("-")[2])
        good, bad = (impulses * figure.stride(self._tables, rough) for rough in (False, True))
        self._table.tell(Marched(figure=figure.id, inches=good, in_bad_terrain=bad))
        return self._go(figure, impulses, watches)

    def charge_at(self, figure: Combatant, target: Combatant) -> Option | None:
        stride, impulses = figure.stride(self._tables), figure.impulses(self._tables)
        if self._said.is_near(figure, target, stride * impulses + 1) is False:
            return None
        indoors = target.footing.indoors or self.in_saloon(target)
        form = forms.charge_form(target, stride, impulses, indoors)
        key, detail = f"{BRAWL}-{target.id}", "And fight in the Combat phase"
        return Option(key, target.name, detail, CHARGE_MENU, BRAWL, form, target=target.id)

    def charge(
        self, figure: Combatant, target: Combatant, answer: Answer, watches: Sequence[Watch]
    ) -> Iterator[Leg]:
        if charging := answer.choice(HOW) == CHARGE:
            if watches:
                self._table.tell(Did(figure=figure.id, chore=Chore.START_CHARGE, other=target.id))
            yield from self._go(figure, answer.whole(forms.IMPULSES), watches)
        else:
            self._table.tell(Did(figure=figure.id, chore=Chore.ENGAGE, other=target.id))
        self.close_with(figure, target, charging)
        own, theirs = forms.read_footings(answer)
        figure.footings[target.id], target.footings[figure.id] = own, theirs
        figure.footing = target.footing = Footing(indoors=own.indoors)

    def opponents(self, figure: Combatant) -> list[Combatant]:
        return [e for e in self._position.enemies(figure) if self._said.are_touching(figure, e)]

    def is_indoors(self, figure: Combatant) -> bool:
        return figure.footing.indoors

    def footing(self, figure: Combatant, opponent: Combatant) -> Footing:
        return figure.footings.get(opponent.id, figure.footing)

    def push_back(self, figure: Combatant, by: Combatant, inches: float) -> bool:
        follows = not self.footing(by, figure).behind_obstacle
        self.shift(figure, Shift.BACK, inches, by)
        self._lose_place(figure, figure.footing.indoors)
        if follows:
            self._said.forget(by)
            self._lose_place(by, by.footing.indoors)
            self._said.state_touching(by, figure)
        return follows

    def cover_within(self, figure: Combatant, inches: float) -> bool:
        return True

    def make_for_cover(self, figure: Combatant, inches: float) -> None:
        self._leave(figure)
        self._reach_cover([figure], inches)
        # The cover may have been too far to reach.
        del self._said.cover[figure.id]

    def aim_at(self, target: Combatant) -> Aim:
        return Aim(covers=(target.id,))

    def aim_elsewhere(self, figure: Combatant) -> Option:
        return Option(AIM, "An empty spot", "Lay the marker anywhere in sight")

    def aim_from(self, answer: Answer) -> Aim:
        return Aim()

    def in_npoa(self, figure: Combatant, target: Combatant) -> bool:
        return figure.aim is not None and target.id in figure.aim.covers

    def check_npoa(self, figure: Combatant, targets: Sequence[Combatant]) -> None:
        if figure.aim is None or any(self.in_npoa(figure, target) for target in targets):
            return
        doubtful = [target for target in targets if target.id not in figure.aim.clear]
        inches = self._tables.number("aiming.inches")
        prompt = f"Who is within {inches}″ of {figure.name}'s Aim marker?"
        inside = name_them(self._table, figure.seat, doubtful, prompt, "Who is in the NpoA?")
        figure.aim = figure.aim.stating(inside, doubtful)

    def place_of(self, figure: Combatant) -> str:
        return ""

    def is_by(self, figure: Combatant, place: str) -> bool:
        return True

    def stragglers(
        self, figure: Combatant, among: Sequence[Combatant], inches: float
    ) -> list[Combatant]:
        prompt = f"Who of the posse is over {inches:g} inches from {figure.name}?"
        far = name_them(self._table, figure.seat, among, prompt, "Who is out of contact?")
        for friend in among:
            self._said.state_near(figure, friend, inches, friend not in far)
        return far

    def upkeep(self, figure: Fighter) -> list[Option]:
        options, aimer = super().upkeep(figure), self._position.fighter(figure.id)
        if aimer.aim:
            enemies = self._position.enemies(aimer)
            form = forms.roll_call("Who is in the NpoA?", enemies, aimer.aim.covers)
            detail = f"Free: all within {self._tables.number('aiming.inches')}″ of the Aim marker"
            options.append(Option(_NPOA, "Say who is in the NpoA", detail, MORE, form=form))
        return options

    def attend(self, figure: Fighter, answer: Answer) -> None:
        aimer = self._position.fighter(figure.id)
        if answer.option == _NPOA:
            inside = [self._position.fighter(key) for key in answer.several(forms.WHO)]
            aimer.aim = Aim().stating(inside, self._position.enemies(aimer))
            return
        # Measuring again moves nobody, so it must not part those who are fighting.
        opponents = self.opponents(aimer)
        super().attend(figure, answer)
        for opponent in opponents:
            self._said.state_touching(figure, opponent)

    def flee(self, figure: Fighter, inches: float) -> bool:
        self._leave(self._position.fighter(figure.id))
        return super().flee(figure, inches)

    def run_for_cover(self, figure: Fighter, inches: float) -> bool:
        if found := super().run_for_cover(figure, inches):
            self._lose_place(self._position.fighter(figure.id))
        return found

    def _go(self, figure: Combatant, impulses: int, watches: Sequence[Watch]) -> Iterator[Leg]:
        """Faro cannot see how far a mover has got when it is fired on, and counts one impulse."""
        self._leave(figure)
        yield Leg(1, [watch.figure for watch in watches])
        # Whatever was stated for those shots was of a place that it has now left.
        self._leave(figure)
        yield Leg(impulses - 1)

    def _leave(self, figure: Combatant) -> None:
        self._said.forget(figure)
        self._lose_place(figure)

    def _lose_place(self, figure: Combatant, indoors: bool = False) -> None:
        """Forget the footings and the NpoAs that were stated for a figure that has moved."""
        figure.footing, figure.footings = Footing(indoors=indoors), {}
        for enemy in self._position.enemies(figure):
            enemy.footings.pop(figure.id, None)
            if enemy.aim:
                enemy.aim = enemy.aim.forgetting([figure])
