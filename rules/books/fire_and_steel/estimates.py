"""The planner's estimates for Fire and Steel, whose two phases each call a figure."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from rules.books.fire_and_steel import advice, contact, forms, hand_to_hand, sight
from rules.books.fire_and_steel.chores import FETCHING
from rules.books.fire_and_steel.combatant import Combatant, Firing
from rules.books.fire_and_steel.move_phase import LYING_LOW
from rules.books.fire_and_steel.movement import charge_end
from rules.books.fire_and_steel.odds import odds_of
from rules.books.fire_and_steel.position import FireAndSteelPosition, Phase
from rules.books.fire_and_steel.salvos import Salvos
from rules.books.fire_and_steel.shooting import longest_reach, throws_dynamite
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.books.fire_and_steel.weapons import CarriedArm, FireAndSteelRow
from rules.content.catalogue import Kind, Weapon
from rules.engine.intents import Aim, Brawl, Finish, Intent, Move, Pose, Reload, Shoot
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option, Question
from rules.engine.view import View
from rules.forms import Form
from rules.ground.declared_ground import DeclaredGround
from rules.maps.layout import Floats, Nodes
from rules.names import counted
from rules.skirmish.planner.appraisal import gain_along, reach_of
from rules.skirmish.planner.estimates import Errand, Estimates, Odds, Salvo, Stretch
from rules.skirmish.planner.wording import chance_in_words

_CARBINE = {FireAndSteelRow.key: {"factors": "carbine", "action": "lever-action"}}
_LIKELY_ARM = CarriedArm(weapon=Weapon(id="?", name="?", kind=Kind.RIFLE, price=0, rows=_CARBINE))
"""What an enemy counter is taken to carry."""
_A_TROOP = 10
"""A posse of so many opens each phase with its group orders on the buttons."""
_A_RELOAD, _AN_IMPULSE_OF_RELOADING = 0.12, 0.06
_THE_SADDLE = 0.04
"""The cost of mounting or dismounting, which is worth doing only to get somewhere."""
_A_BLOW_BACK = 0.55
"""The share of an opponent's blow that counts, as it may fall first and cannot shoot meanwhile."""
_MAY_WALK_AWAY = 0.7
"""What is left of a blow at a figure that has still to move."""
_IN_AN_NPOA = 0.1
_A_WATCH, _A_CHORE, _A_TRIFLE = 0.04, 0.02, 0.001
_MOST_WATCHED = 3


class FireAndSteelEstimates(Estimates[Combatant]):
    table: FireAndSteelTable
    position: FireAndSteelPosition
    afterwards: Intent | None = Reload()
    group_spans_the_turn = True
    rises_to_move = True
    marches_offered = 2
    # Fire falls on the few who can be seen, and not evenly on a whole side.
    attention = 1.6
    haste = 0.7

    def __init__(self, table: FireAndSteelTable, question: Question) -> None:
        super().__init__(table, question)
        self._salvos = Salvos(table)
        self._moving = self.position.phase is Phase.MOVE
        if table.on_a_map and not self._moving:
            # It is asked again only if it still has something to throw, or a shot to spare.
            self.afterwards = None

    @property
    def has_plans(self) -> bool:
        """Not for a shaken figure, a counter with no shot, or a blow at an own table."""
        if self._moving:
            return not self.figure.markers
        blows = self.table.on_a_map and self.question.options_to(Brawl)
        return bool(blows or self.question.options_to(Shoot))

    @cached_property
    def _opponents(self) -> list[Combatant]:
        return contact.opponents(self.table, self.figure)

    # Who acts

    def group(self) -> list[Combatant]:
        """Those of the posse that may yet be called in this turn."""
        position, figure = self.position, self.figure
        ranked = {key for rank in position.ranks for key in rank.waiting}
        others = (
            other
            for other in position.standing(figure.seat)
            if other is not figure
            and (other.id in ranked or (self._moving and other.impulses(self.tables)))
        )
        return [figure, *others]

    @property
    def group_is_fresh(self) -> bool:
        """Whether a large posse has yet to move, but for the halted, who had no plans."""
        posse = self.position.standing(self.figure.seat)
        fresh = all(self.position.is_due(figure) or figure.halted for figure in posse)
        return fresh and len(posse) >= _A_TROOP and self._moving

    # Moving

    def can_act(self, figure: Combatant) -> bool:
        return figure.impulses(self.tables) > 0

    def stretches(self, figure: Combatant) -> Iterator[Stretch[Combatant]]:
        """One move can spend any number of impulses, so no stretch has a second."""
        yield Stretch(figure)
        if not self._moving or figure.markers:
            return
        yield from self._moves(Stretch(figure))
        for option in self.question.options_to(Pose):
            assert isinstance(option.intent, Pose)
            if self.table.on_a_map and (figure.mounted or option.intent.posture is Posture.MOUNTED):
                posed = _spending(figure, option.cost, posture=option.intent.posture)
                words = option.label.lower()
                start = Stretch(posed, first=(option.intent,), words=words, cost=_THE_SADDLE)
                yield from self._moves(start)

    def _moves(self, start: Stretch[Combatant]) -> Iterator[Stretch[Combatant]]:
        figure, impulses = start.after, start.after.impulses(self.tables)
        markers = self._markers_to_remove(figure)
        for cost in range(1, impulses + 1):
            after = _spending(figure, cost, moves=figure.moves + cost)
            after.set_off()
            left = impulses - cost
            keeps = left and not (self.table.on_a_map or any(arm.reloads for arm in figure.arms))
            put_off = max(min(markers, impulses) - left, 0)
            yield Stretch(
                after,
                moves=1,
                inches=cost * figure.stride(self.tables),
                first=start.first,
                words=f"keep {counted(left, 'impulse')}" if keeps else start.words,
                before=None if start.first or self._opponents else _spending(figure, cost),
                cost=start.cost + _AN_IMPULSE_OF_RELOADING * put_off,
            )

    def _markers_to_remove(self, figure: Combatant) -> int:
        """The Reload markers that stand between a figure and its next shot."""
        loaded = any(arm.can_fire and not arm.row.is_thrown for arm in figure.arms)
        return 0 if loaded else next((arm.reloads for arm in figure.arms if arm.reloads), 0)

    def march(self, stretch: Stretch[Combatant]) -> tuple[Intent, ...]:
        return (Move(inches=stretch.inches),)

    def ends(self, figure: Combatant, inches: float) -> list[int]:
        """Where a move could end. One that saves an impulse to fire keeps out of contact."""
        here, *ends = self.survey.ends(figure, inches)
        if figure.impulses(self.tables):
            ends = [node for node in ends if node not in self._contacts]
        return [here, *ends]

    @cached_property
    def _contacts(self) -> dict[int, list[Combatant]]:
        """By node, the enemies with whom the figure would be in contact there."""
        survey, contacts = self.survey, dict[int, list[Combatant]]()
        for enemy in self.position.enemies(self.figure):
            for node in contact.within_reach(survey.field, survey.node(enemy)):
                contacts.setdefault(node, []).append(enemy)
        return contacts

    def place_costs(self, figure: Combatant, nodes: Nodes) -> Floats:
        """The blows of enemies in contact, and the fire of those who aim at the place."""
        field, costs = self.survey.field, np.zeros(len(nodes))
        blows: dict[str, float] = {}
        for place, node in enumerate(nodes.tolist()):
            for enemy in self._contacts.get(node, ()):
                if enemy.id not in blows:
                    blows[enemy.id] = 0 if enemy.markers else self._blow(self._armed(enemy), figure)
                costs[place] += _A_BLOW_BACK * blows[enemy.id]
        for enemy in self.position.enemies(figure):
            if enemy.aim and longest_reach(self.table, self._armed(enemy)):
                gaps = field.ranges_from(field.nodes[enemy.aim.square], nodes)
                covered = gaps <= self.tables.number("aiming.inches")
                costs += _IN_AN_NPOA * covered * (nodes != self.survey.node(figure))
        return costs * self.worth(figure)

    def _blow(self, figure: Combatant, target: Combatant) -> float:
        attempt = hand_to_hand.attempt(self.table, figure, target)
        return odds_of(self.tables, attempt, target.wounds).harm

    # Fighting

    def salvos(self, shooter: Combatant, target: Combatant) -> Iterable[Salvo]:
        held = shooter is self.figure and self._opponents
        return () if held else self._salvos.of(shooter, target)

    def parting_salvos(self, shooter: Combatant, target: Combatant) -> Iterable[Salvo]:
        return self._salvos.before_a_move(shooter, target)

    def is_rash(self, attack: Option) -> bool:
        """Whether an attack is dynamite, unless a map shows that it would catch only enemies."""
        if not throws_dynamite(attack):
            return False
        return not self.table.on_a_map or advice.endangers(self.table, self.figure, attack)

    def shot_form(self, target: Combatant, salvo: Salvo) -> Form | None:
        ground, reach = self.table.ground, salvo.shots[0].bands(self.tables)[-1]
        assert isinstance(ground, DeclaredGround)
        if sight.prospect(self.table, self.figure, target, reach) is None:
            return None
        last = ground.said.sighting(self.figure, target)
        return forms.shot_form(target, reach, last.line if last else None)

    def rested(self, figure: Combatant) -> Combatant:
        """The acting figure counts on getting its gun loaded, and an enemy on what it has left."""
        impulses = figure.impulses(self.tables)
        spare = self.tables.number("impulses.each-turn") - figure.wounds - 1

        def markers(arm: CarriedArm) -> int:
            if figure.id == self.figure.id:
                return min(arm.reloads, max(spare, 0))
            return max(arm.reloads - impulses * self.position.is_due(figure), 0)

        arms = [
            arm.model_copy(update={"reloads": markers(arm)}) if arm.reloads else arm
            for arm in self._armed(figure).arms
        ]
        fresh = {"spent": 0, "moves": 0, "halted": False, "firing": Firing(), "aim": None}
        return figure.model_copy(update={"arms": arms, **fresh})

    def _armed(self, figure: Combatant) -> Combatant:
        return figure.model_copy(update={"arms": [_LIKELY_ARM]}) if figure.masked else figure

    def brawl(self, figure: Combatant, target: Combatant) -> Errand | None:
        if not self.table.on_a_map:
            return None
        steps, name = (Brawl(target=target.id),), self.names[target.id]
        odds = self._odds_in_contact(figure, target)
        return Errand(
            f"{'Charge' if self._moving else 'Strike'} {name} · {chance_in_words(odds.chance)}",
            steps,
            self._worth_of_blow(odds, target),
            "Its blow comes in the Combat phase" if self._moving else "",
            beside=target.id,
        )

    def _odds_in_contact(self, figure: Combatant, target: Combatant) -> Odds:
        """The odds of a figure's blow, from where its charge would end if it needs one."""
        table = self.table
        if target not in self._opponents:
            end, placed = charge_end(self.survey, figure, target), self.survey.placed.working_copy()
            assert end is not None
            placed.put(figure, end)
            figure = figure.model_copy(update={"fresh": figure.fresh or figure.hidden})
            figure.set_off()
            table = FireAndSteelTable(
                self.position.model_copy(update={"ground": placed}), self.tables
            )
        return odds_of(self.tables, hand_to_hand.attempt(table, figure, target), target.wounds)

    def _worth_of_blow(self, odds: Odds, target: Combatant) -> float:
        share = _MAY_WALK_AWAY if self.position.is_due(target) else 1
        return _A_TRIFLE + odds.harm * share * self.worth(target)

    def worth(self, figure: Combatant) -> float:
        """A wounded or shaken figure has less fight left in it to lose."""
        spared = 0.8 if figure.markers else 1
        return super().worth(figure) * 0.85**figure.wounds * spared

    # All else

    def errands(self, figure: Combatant) -> Iterator[Errand]:
        if not self._moving:
            return
        for option in self.question.options:
            if option.intent == Reload(needed=True):
                worth = _A_RELOAD if self._markers_to_remove(figure) else _A_TRIFLE
                yield Errand(option.label, (option.intent,), worth)
                break
        for option in self.question.options:
            if option.intent == FETCHING:
                yield Errand(option.label, (FETCHING,), _A_CHORE, option.detail)
        if self.table.on_a_map:
            yield from self._holding_on(figure)
            yield from self._watches(figure)
        if figure.hidden:
            yield Errand("Lie low this turn", (LYING_LOW,), _A_TRIFLE, "It is not asked to fire")

    def _holding_on(self, figure: Combatant) -> Iterator[Errand]:
        """Staying in contact, to strike the likeliest opponent."""
        blows = [(self._odds_in_contact(figure, enemy), enemy) for enemy in self._opponents]
        for odds, enemy in sorted(blows, key=lambda blow: -blow[0].harm)[:1]:
            label = f"Stay and fight {self.names[enemy.id]} · {chance_in_words(odds.chance)}"
            yield Errand(label, (Finish(),), self._worth_of_blow(odds, enemy))

    def _watches(self, figure: Combatant) -> Iterator[Errand]:
        """Aiming where an enemy who is out of sight would appear, with an impulse kept to fire."""
        reach, survey = longest_reach(self.table, figure), self.survey
        if not reach or figure.impulses(self.tables) < 2:
            return
        enemies = sorted(self.position.enemies(figure), key=lambda e: survey.apart(figure, e))
        for enemy in enemies[:_MOST_WATCHED]:
            near = survey.apart(figure, enemy) <= reach + enemy.inches_left(self.tables)
            if near and not self.table.ground.in_sight(figure, [enemy]):
                yield Errand(
                    f"Watch for {self.names[enemy.id]}",
                    (Aim(target=enemy.id), Finish()),
                    _A_WATCH * (1 + self.position.is_due(enemy)),
                    "Aim where it would come into sight, and wait",
                )

    def rest_of(self, figure: Combatant) -> float:
        """Its best salvo from where it stands, with an impulse less. Only a map can tell."""
        if not self.table.on_a_map or self._opponents:
            return 0
        after = _spending(figure, 1)
        gains = (
            gain_along(self.tables, salvo, line) * self.worth(enemy)
            for enemy in self.position.enemies(figure)
            if (line := self.line(after, enemy, None))
            for salvo in self._salvos.of(after, enemy)
            if line.range <= reach_of(salvo, self.tables)
        )
        return max([0, *gains])

    def advice(self, view: View, keen: bool) -> Answer | None:
        return advice.advise(self.table, self.question, keen)


def _spending(figure: Combatant, impulses: int, **changes: object) -> Combatant:
    return figure.model_copy(update={"spent": figure.spent + impulses, **changes})
