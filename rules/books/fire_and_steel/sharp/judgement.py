"""What squares, shots and blows are worth, in figures put out of the fight."""

from functools import lru_cache

import numpy as np

from rules.books.fire_and_steel import hand_to_hand, talents
from rules.books.fire_and_steel.combatant import Combatant
from rules.books.fire_and_steel.effects import Attempt, Effect
from rules.books.fire_and_steel.modifiers import Blow, Shot, is_in_cover
from rules.books.fire_and_steel.table import FireAndSteelTable
from rules.books.fire_and_steel.weapons import Armament, FireAndSteelRow
from rules.content.catalogue import Kind, Weapon
from rules.dice import Modifier, total_of
from rules.ground.ground import Cover
from rules.ground.map_ground import MapGround
from rules.maps.field import Field, whole_inches
from rules.maps.layout import Floats, Nodes
from rules.skirmish.sharp.goals import Goal, goal_of
from rules.tables import RuleTables

_DAMAGE = {
    Effect.NO_EFFECT: 0,
    Effect.MORALE_TEST: 0.18,
    Effect.ONE_WOUND: 0.5,
    Effect.TWO_WOUNDS: 0.75,
    Effect.DEAD: 1,
}
_CARBINE = {FireAndSteelRow.key: {"factors": "carbine", "action": "lever-action"}}
_LIKELY_WEAPON = Weapon(id="", name="", kind=Kind.RIFLE, price=0, rows=_CARBINE)
"""What an enemy counter is taken to carry."""
_UNSPOTTED = 0.6
"""How much of a shot at a counter is left, once the chance of not spotting it is allowed for."""
_SHAKEN = 0.25
"""How much of its threat a figure with morale markers keeps."""
_ROUND_A_CORNER = 0.35
_ATTENTION = 0.7
"""The shots that each enemy can be expected to share out among a side in a turn."""
_COVERS = (Cover.OPEN, Cover.LIGHT, Cover.MODERATE)
_COVER_BY_PERCENT = np.array(
    [2 if is_in_cover(cover := Cover.hiding(n)) else _COVERS.index(cover) for n in range(101)]
)
_FARTHEST = 100


class Judgement:
    """Estimates for one position on a map."""

    def __init__(self, table: FireAndSteelTable) -> None:
        assert isinstance(table.ground, MapGround), "sharp needs a map"
        self.table = table
        self.tables = table.tables
        self.position = table.position
        self.survey = table.ground.survey

    def worth(self, figure: Combatant) -> float:
        carrier = self.position.objective.carrier == figure.id
        return 1 + 0.2 * figure.figure.grade.level + 0.15 * figure.wounds + 1.5 * carrier

    def guns(self, figure: Combatant) -> list[Weapon]:
        """What a figure could fire now."""
        if figure.masked:
            return [_LIKELY_WEAPON]
        return [] if figure.peace_bound else [arm.weapon for arm in figure.arms if arm.can_fire]

    def goal(self, figure: Combatant) -> Goal:
        reaches = [arm.row.reach(self.tables) for arm in figure.arms if not arm.row.is_thrown]
        reach = 0 if figure.peace_bound else max(reaches, default=0)
        return goal_of(self.position, self.survey, figure, reach)

    def offence(self, figure: Combatant, nodes: Nodes) -> Floats:
        """The best that one impulse of shooting could do from each node."""
        best = np.zeros(len(nodes))
        for gun in self.guns(figure):
            shots = FireAndSteelRow.of(gun).shots(self.tables)
            for target in self.position.enemies(figure):
                damage = self._damage(figure, gun, target, incoming=False)[nodes] * shots
                prize = self.worth(target) * (_UNSPOTTED if target.hidden else 1)
                best = np.maximum(best, damage * prize)
        return best

    def exposure(self, figure: Combatant, nodes: Nodes) -> Floats:
        """What a figure can expect to lose on each node in a turn."""
        damage = np.zeros(len(nodes))
        for enemy in self.position.enemies(figure):
            for gun in self.guns(enemy)[:1]:
                threat = _SHAKEN if enemy.markers else 1
                damage += self._damage(enemy, gun, enemy, incoming=True)[nodes] * threat
        share = _ATTENTION / max(len(self.position.friends(figure)) + 1, 2)
        return np.asarray(np.minimum(damage * share, 1) * self.worth(figure))

    def fight(self, figure: Combatant, target: Combatant) -> float:
        """What a figure gains by being in contact with an enemy when the Combat phase comes."""
        dealt = damage_of(self.tables, hand_to_hand.attempt(self.table, figure, target))
        carried = target.carried(self.tables)
        armed = not target.peace_bound and any(arm.ready for arm in carried)
        armament = carried[0].armament if armed else Armament.UNARMED
        reply = Blow(armament, talents.in_hand_to_hand(self.tables, target, figure), target.wounds)
        taken = 0 if target.markers else damage_of(self.tables, reply.attempt(self.tables))
        # Half the time the enemy must first live through the blow, and he cannot shoot meanwhile.
        return dealt * self.worth(target) - taken * (0.6 - dealt / 2) * self.worth(figure)

    def _damage(self, shooter: Combatant, gun: Weapon, enemy: Combatant, incoming: bool) -> Floats:
        skill = total_of(talents.in_shooting(self.tables, shooter))
        node = self.survey.node(enemy)
        return _by_node(self.tables, self.survey.field, gun, skill, shooter.wounds, node, incoming)


def damage_of(tables: RuleTables, attempt: Attempt) -> float:
    return sum(_DAMAGE[effect] * float(p) for effect, p in attempt.chances(tables).items())


@lru_cache(maxsize=1024)
def _by_node(
    tables: RuleTables,
    field: Field,
    gun: Weapon,
    skill: int,
    wounds: int,
    enemy: int,
    incoming: bool,
) -> Floats:
    """For every node, the damage of a shot at an enemy's node, or else from it."""
    outlook, ranges = field.sight.outlook(enemy), whole_inches(field, enemy)
    covers = _COVER_BY_PERCENT[outlook.hidden if incoming else outlook.own_cover]
    damage = _by_range(tables, gun, skill, wounds)[covers, np.minimum(ranges, _FARTHEST)]
    return np.asarray(damage * np.where(outlook.seen, 1, _ROUND_A_CORNER * incoming))


@lru_cache(maxsize=512)
def _by_range(tables: RuleTables, gun: Weapon, skill: int, wounds: int) -> Floats:
    """The damage of a shot, by the target's cover and by whole inches."""
    damage = np.zeros((len(_COVERS), _FARTHEST + 1))
    added = (Modifier(name="skill", value=skill),)
    for row, cover in enumerate(_COVERS):
        for inches in range(FireAndSteelRow.of(gun).reach(tables) + 1):
            shot = Shot(gun, inches, added, wounds, 0, is_in_cover(cover), cover is Cover.LIGHT)
            damage[row, inches] = damage_of(tables, shot.attempt(tables))
    return damage
