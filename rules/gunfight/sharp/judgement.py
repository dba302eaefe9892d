"""What squares, shots and brawls are worth, in figures put out of the fight."""

from functools import cache, lru_cache

import numpy as np

from rules.content.catalogue import Kind, RollKind, Weapon
from rules.dice import total_of
from rules.engine.position import Posture
from rules.ground.ground import Cover
from rules.ground.placement import Placement
from rules.ground.survey import Survey
from rules.gunfight import fists, shot
from rules.gunfight.brawling import attack_dice, block_dice
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.shot import Shot
from rules.gunfight.table import GunfightTable
from rules.maps.field import Field, whole_inches
from rules.maps.layout import Floats, Nodes
from rules.skirmish.contact import Contact
from rules.skirmish.sharp.goals import Goal, goal_of
from rules.tables import RuleTables

HIT_WORTH = 0.6
"""A hit seldom kills, but it wounds, knocks down and frightens."""
_ATTENTION = 1.5
"""The shots that each enemy can be expected to share out among a side before it acts again."""
_ROUND_A_CORNER = 0.3
"""How much of its threat an enemy keeps when it must move to get a shot."""
_BLOCKED = 0.5
_WIDEST = 20
"""A total modifier that is further from zero than this changes nothing more."""
_FARTHEST = 64


class Judgement:
    def __init__(self, table: GunfightTable) -> None:
        placed = table.position.ground
        assert isinstance(placed, Placement), "sharp needs a map"
        self.table = table
        self.position = table.position
        self.survey = Survey(table.position, placed, table.tables)
        self.field = placed.field
        self._skills: dict[str, int] = {}

    def worth(self, figure: Gunfighter) -> float:
        carrier = self.position.objective.carrier == figure.id
        return 1 + 0.25 * figure.figure.grade.level + 1.5 * carrier

    def goal(self, figure: Gunfighter) -> Goal:
        arm = figure.arm
        armed = arm and arm.weapon.kind is not Kind.HAND and figure.may_shoot
        reach = shot.reach(self.table.tables, arm.weapon) if arm and armed else 0
        return goal_of(self.position, self.survey, figure, reach)

    def prize(self, target: Gunfighter) -> float:
        """What one hit on a figure is worth."""
        return self.worth(target) * (HIT_WORTH + 0.1 * target.wounds)

    def offence(self, figure: Gunfighter, nodes: Nodes, actions: int, moves: int) -> Floats:
        """The best that a figure could do by shooting from each node with so many actions."""
        best = np.zeros(len(nodes))
        if actions < 1 or not (figure.may_shoot and figure.arm and figure.arm.can_fire):
            return best
        tables = self.table.tables
        bonus = self._skill(figure) + moves * tables.number("shooting.moved")
        aim = tables.number("shooting.aimed")
        for target in self.position.enemies(figure):
            at = (tables, self.field, figure.arm.weapon, target.posture, self.survey.node(target))
            hits = _chances(*at, bonus, incoming=False)[nodes] * actions
            if actions > 1:
                aimed = _chances(*at, bonus + aim, incoming=False)[nodes]
                hits = np.maximum(hits, aimed + hits * ((actions - 2) / actions))
            best = np.maximum(best, hits * self.prize(target))
        return best

    def exposure(self, figure: Gunfighter, nodes: Nodes) -> Floats:
        """What a figure can expect to lose on each node before it acts again."""
        tables, hits = self.table.tables, np.zeros(len(nodes))
        for enemy in self.position.enemies(figure):
            if enemy.may_shoot and (arm := enemy.arm) and arm.weapon.kind is not Kind.HAND:
                at = (tables, self.field, arm.weapon, figure.posture, self.survey.node(enemy))
                hits += _chances(*at, self._skill(enemy), incoming=True)[nodes]
        loss = np.minimum(
            hits * _ATTENTION / max(len(self.position.friends(figure)) + 1, 2), 1.2
        ) * self.prize(figure)
        for stick in self.position.sticks:
            ranges = whole_inches(self.field, self.field.nodes[stick.spot.square])[nodes]
            loss += (ranges <= tables.number("dynamite.radius")) * self.prize(figure) * 0.8
        return loss

    def brawl(self, figure: Gunfighter, target: Gunfighter) -> float:
        contact = Contact(charged=not self.survey.touching(figure, target))
        attack = max(total_of(attack_dice(self.table, figure, contact)), 1)
        block = max(total_of(block_dice(self.table, target, contact)), 0)
        blocked = _BLOCKED * target.may_react
        # A penalty on the roll to stay conscious counts as so many more blows.
        groggy = target.blows - total_of(self.table.extras(target, RollKind.OTHER))
        tables, state = self.table.tables, (groggy, target.prone)
        felled = (1 - blocked) * _felling(tables, attack, 0, *state)
        # A figure that reacts may well put a snapshot into its attacker.
        risk = blocked * (target.token and target.may_shoot) * self.prize(figure) * 0.6
        felled += blocked * _felling(tables, attack, block, *state)
        return felled * self.worth(target) - risk

    def _skill(self, figure: Gunfighter) -> int:
        """The modifiers to a figure's shots that do not depend on where anyone stands."""
        if figure.id not in self._skills:
            tables = self.table.tables
            own = {"accuracy": figure.figure.accuracy, "dazed": figure.dazed, "prone": figure.prone}
            modifiers = tables.modifiers("shooting", own | shot.hurts(tables, figure.wounds))
            self._skills[figure.id] = total_of(
                modifiers + self.table.extras(figure, RollKind.SHOOT)
            )
        return self._skills[figure.id]


@lru_cache(maxsize=1024)
def _chances(
    tables: RuleTables,
    field: Field,
    weapon: Weapon,
    posture: Posture,
    enemy: int,
    bonus: int,
    incoming: bool,
) -> Floats:
    """For every node, the chance to wound of a shot at an enemy's node, or else from it."""
    outlook, ranges = field.sight.outlook(enemy), whole_inches(field, enemy)
    cover = np.where(outlook.seen, outlook.hidden if incoming else outlook.own_cover, 0)
    by_range, reach = _by_range(tables, weapon, posture is Posture.PRONE)
    modifiers = by_range[ranges] + _by_cover(tables, posture is Posture.CROUCHING)[cover] + bonus
    odds = _odds(tables, weapon)[
        np.minimum(cover, 1), np.clip(modifiers, -_WIDEST, _WIDEST) + _WIDEST
    ]
    return np.asarray(
        odds * (ranges <= reach) * np.where(outlook.seen, 1, _ROUND_A_CORNER * incoming)
    )


@cache
def _by_range(tables: RuleTables, weapon: Weapon, target_prone: bool) -> tuple[Nodes, int]:
    reach = shot.reach(tables, weapon)
    shots = (Shot(weapon, min(r, reach), target_prone=target_prone) for r in range(_FARTHEST))
    return np.array([total_of(shot.modifiers(tables, taken)) for taken in shots]), reach


@cache
def _by_cover(tables: RuleTables, crouching: bool) -> Nodes:
    def modifier(cover: Cover) -> int:
        gone = crouching and cover.hides_a_croucher
        return -_WIDEST if gone else total_of(shot.cover_modifiers(tables, cover, crouching))

    return np.array([modifier(Cover.hiding(percent)) for percent in range(100)])


@cache
def _odds(tables: RuleTables, weapon: Weapon) -> Floats:
    modifiers = range(-_WIDEST, _WIDEST + 1)
    return np.array(
        [[shot.wounding(tables, weapon, bare, m) for m in modifiers] for bare in (True, False)]
    )


@cache
def _felling(tables: RuleTables, attack: int, block: int, blows: int, prone: bool) -> float:
    """The chance of a knock-out, with a little credit for blows that only daze."""
    margin = tables.number("knock-outs.margin")
    rolls = [one + other for one in range(1, 7) for other in range(1, 7)]
    return sum(
        float(chance) * (0.15 + 0.85 * sum(roll < blows + landed + margin for roll in rolls) / 36)
        for landed, chance in fists.chances(tables, attack, block, prone).items()
        if landed
    )
