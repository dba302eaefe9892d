"""The table of a Fire and Steel fight."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rules.books.fire_and_steel.combatant import Combatant, Footing
from rules.books.fire_and_steel.events import Chore, Did, Giveaway, Revealed
from rules.books.fire_and_steel.position import FireAndSteelPosition, Phase
from rules.engine.position import Fighter
from rules.engine.questions import Answer
from rules.figures import title_of
from rules.ground.declared_ground import DeclaredGround
from rules.ground.map_ground import MapGround
from rules.skirmish.actions import DONE, FigureAction, perform
from rules.skirmish.arrivals import make_room
from rules.skirmish.table import SkirmishTable


class FireAndSteelTable(SkirmishTable):
    position: FireAndSteelPosition

    @property
    def may_deploy(self) -> bool:
        return self.position.phase is not Phase.HIDING

    def square_of(self, figure: Combatant) -> str:
        """The name of the square that a figure stands on, which is blank at an own table."""
        ground = self.ground
        return ground.placed.stands[figure.id].square if isinstance(ground, MapGround) else ""

    def d6(self, label: str) -> int:
        return self.roll(label, 1)[0]

    def did(self, figure: Combatant, chore: Chore, other: Combatant | None = None) -> None:
        self.tell(Did(figure=figure.id, chore=chore, other=other.id if other else None))

    def reveal(
        self, figure: Combatant, seen_by: Combatant | None = None, why: Giveaway = Giveaway.SEEN
    ) -> None:
        if figure.hidden:
            figure.hidden, figure.fresh = False, True
            self.tell(Revealed(figure=figure.id, seen_by=seen_by.id if seen_by else None, why=why))

    def offer_actions(
        self, figure: Combatant, prompt: str, by_verb: Mapping[str, Iterable[FigureAction]]
    ) -> None:
        """Ask for one action and carry it out. Only its player is told what a counter carries."""
        about = f"{title_of(figure.figure.grade)}: {', '.join(figure.kit()) or 'unarmed'}."
        if figure.hidden:
            perform(self, figure, prompt, by_verb, DONE, f"It is {figure.figure.name}. {about}")
        else:
            perform(self, figure, f"{prompt}\n{about}", by_verb, DONE)

    def measuring_again(self, figure: Fighter) -> Iterator[FigureAction]:
        """Only ranges are taken back: contact, footings and NpoAs stand until somebody moves."""

        def measure(_: Answer) -> None:
            assert isinstance(self.ground, DeclaredGround)
            said = self.ground.said
            opponents = [e for e in self.position.enemies(figure) if said.are_touching(figure, e)]
            said.doubt(figure)
            for opponent in opponents:
                said.state_touching(figure, opponent)

        return (replace(action, do=measure) for action in super().measuring_again(figure))

    def forget_statements(self, figure: Fighter) -> None:
        mover = self.position.fighter(figure.id)
        mover.footing, mover.footings = Footing(), {}
        for enemy in self.position.enemies(mover):
            enemy.footings.pop(mover.id, None)
            if enemy.aim:
                enemy.aim = enemy.aim.forgetting([mover])

    def tidy(self) -> None:
        super().tidy()
        for bearer in self.position.fighters:
            if bearer.bearing:
                self._carry(bearer, self.position.fighter(bearer.bearing))

    def _carry(self, bearer: Combatant, body: Combatant) -> None:
        """Keep a body with its bearer, who lets go if he falls or it comes back into the fight."""
        if not (bearer.standing and body.status.fallen):
            bearer.bearing = None
        if isinstance(ground := self.ground, MapGround):
            ground.placed.put(body, ground.survey.node(bearer))
            make_room(ground)
