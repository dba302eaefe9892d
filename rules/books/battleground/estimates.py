"""The planner's estimates for Battleground: its groups, special fire, showdowns and heroes."""

from collections.abc import Iterator
from typing import Self

from rules.books.battleground import advice, turn
from rules.books.battleground.activation import GROUP, volleys_of
from rules.books.battleground.gambler import CHANGING_A_CARD
from rules.books.battleground.heroics import BUYING_AN_ACTION
from rules.books.battleground.position import BattlegroundPosition, Character, Group
from rules.books.battleground.showdown import SHOWDOWN_NAME, showdown_targets
from rules.books.battleground.special_cards import CURES, gain
from rules.books.battleground.table import BattlegroundTable
from rules.calling.call import ORDER
from rules.content.catalogue import SkillId
from rules.engine.actions import SetOrder
from rules.engine.intents import Special
from rules.engine.questions import Answer
from rules.engine.rehearsal import Rehearsal
from rules.engine.view import View
from rules.ground.ground import Line
from rules.ground.map_ground import MapGround
from rules.gunfight.estimates import GunfightEstimates, harm_of
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.firing import Gunplay, Volley
from rules.skirmish.actions import ACTION
from rules.skirmish.planner.estimates import Errand

_FIRST_TO_DRAW = 0.7
"""The chance that whoever calls a showdown fires first."""
_A_FRIGHT = 0.12
"""The harm of a Bravery roll, which is all that a showdown does if it is refused."""


class BattlegroundEstimates(GunfightEstimates):
    table: BattlegroundTable
    position: BattlegroundPosition

    def opening(self) -> Self | None:
        if self.question.topic != GROUP:
            return None
        position = self.position.working_copy()
        position.activations[0].waiting = None
        group = self._opening_group()
        if self.position.members(group)[0].acts:
            return None
        key = group.members[0]
        rehearsal = Rehearsal(until=ACTION, answers={GROUP: Answer(option=key)})
        table = BattlegroundTable(position, self.tables, rehearsal)
        question = rehearsal.play(lambda: turn.step(table), table)
        return type(self)(table, question) if question else None

    def _opening_group(self) -> Group:
        """The first that can act, unless the card is a cure that another group needs."""
        position, special = self.position, self.position.activations[0].special

        def claim(group: Group) -> tuple[bool, ...]:
            members = position.members(group)
            needy = special in CURES and any(
                gain(self.table, f, special) for f in members if special
            )
            return not members[0].acts, members[0].allowance(self.tables) > 0, needy

        return max(position.idle_groups(self.question.seat), key=claim)

    def group(self) -> list[Gunfighter]:
        waiting = map(self.position.fighter, self.position.activations[0].waiting or ())
        return [figure for figure in waiting if figure.standing]

    @property
    def group_is_fresh(self) -> bool:
        groups = (group for group in self.position.groups if self.figure.id in group.members)
        return any(self.position.members(group) == self.group() for group in groups)

    def actions(self, figure: Gunfighter) -> int:
        assert isinstance(figure, Character)
        up = self.position.activations[:1]
        granted = up and figure.id in (up[0].waiting or ()) and up[0].allowance
        return (granted or figure.allowance(self.tables)) - figure.spent

    def rested(self, figure: Gunfighter) -> Gunfighter:
        return super().rested(figure).model_copy(update={"special_fire": None, "boon": None})

    def volleys(self, figure: Gunfighter) -> list[Volley]:
        assert isinstance(figure, Character)
        return volleys_of(self.tables, figure, self.actions(figure))

    def errands(self, figure: Gunfighter) -> Iterator[Errand]:
        assert isinstance(figure, Character)
        yield from super().errands(figure)
        if isinstance(self.table.ground, MapGround):
            yield from self._showdowns(figure)
        if self.question.offers(SkillId.GAMBLER):
            # The offer is public, so it goes by the turn and the call, and not by the hand.
            early = len(self.position.call.places_left()) > len(ORDER) * 3 // 4
            worth = self.rest_of(figure) + 0.3 if early and self.position.turn > 1 else -1
            yield Errand("Gambler: change a card", (CHANGING_A_CARD,), worth)
        if figure.hero_points:
            # The last point is kept for when its owner is shot.
            worth = self.rest_of(figure.model_copy(update={"spent": figure.spent - 1}))
            spare = figure.hero_points > 1 or self.position.turn >= self.position.turn_limit
            best = worth / self.actions(figure)
            keen = spare and best > 0.3
            yield Errand(
                "Hero Point: a bonus action", (BUYING_AN_ACTION,), 3 * worth if keen else -1
            )

    def _showdowns(self, figure: Character) -> Iterator[Errand]:
        """Calling each enemy out. Both lose their cover, which suits a good shot in poor cover."""
        for target, inches in showdown_targets(self.table, figure):
            dealt = self._in_the_open(figure, target, inches)
            taken = self._in_the_open(target, figure, inches)
            refused = not taken or target.figure.grade.level < figure.figure.grade.level
            duel = dealt * self.worth(target) * (1 - (1 - _FIRST_TO_DRAW) * taken)
            duel -= taken * self.worth(figure) * (1 - _FIRST_TO_DRAW * min(2 * dealt, 1))
            yield Errand(
                f"Call out {self.names[target.id]}",
                (Special(name=SHOWDOWN_NAME, target=target.id),),
                (_A_FRIGHT if refused else duel) + self.rest_of(figure),
                f"A showdown at {inches:g}″, with no cover for either",
            )

    def _in_the_open(self, shooter: Gunfighter, target: Gunfighter, inches: float) -> float:
        line = Line(range=inches)
        play = Gunplay(shooter, target, line, Volley(shooter.arm)) if shooter.arm else None
        if not (play and play.possible(self.table)):
            return 0
        return harm_of(self.tables, play.shot(self.table))

    def advice(self, view: View, keen: bool) -> Answer | SetOrder | None:
        return advice.advise(self, view, keen) or super().advice(view, keen)
