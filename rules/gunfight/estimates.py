"""The planner's estimates for the 2d6 gunfight."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from rules.content.catalogue import DYNAMITE, Kind, RollKind, SkillId, Weapon
from rules.dice import total_of
from rules.engine.actions import SetOrder
from rules.engine.intents import (
    Aim,
    Brawl,
    ChangeWeapon,
    Intent,
    Pose,
    Reload,
    Shoot,
    ThrowDynamite,
)
from rules.engine.position import Posture
from rules.engine.questions import Answer, Option
from rules.engine.view import View
from rules.ground.ground import Cover, Line
from rules.ground.map_ground import MapGround
from rules.ground.places import too_shaken
from rules.gunfight import fists
from rules.gunfight import shot as arithmetic
from rules.gunfight.attack_actions import volleys
from rules.gunfight.brawling import attack_dice, block_dice
from rules.gunfight.chores import BREAKING_FREE, BREATHING
from rules.gunfight.events import Reaction
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.firing import Gunplay, Volley
from rules.gunfight.reactions import TO_A_SHOT
from rules.gunfight.shot import Hit
from rules.gunfight.table import GunfightTable
from rules.skirmish.arms import Readiness
from rules.skirmish.contact import Contact
from rules.skirmish.planner.estimates import Errand, Estimates, Odds, Salvo, Shot, Stretch
from rules.tables import RuleTables

_HARM = {Hit.MORTAL: 1, Hit.GRIEVOUS: 0.75, Hit.WOUND: 0.5, Hit.DUCK_BACK: 0.1}
"""A wound seldom kills, but it spoils a figure's aim, knocks it down and frightens it."""
_AN_EMPTY_GUN = 0.08
_PRICES: dict[str, float] = {
    Reaction.SHOOT_OUT: 0.04,
    Reaction.DODGE: 0.02,
    Reaction.HIT_THE_DIRT: 0.15,
    Reaction.NONE: 0,
}
"""What each reaction costs later, in wounds: a gun that may run dry, or an action to get up."""
_BLOCKED = 0.5
_LANDS_TRUE = 0.8
_MOST_MOVES = 3
_POINT_BLANK = Line(range=0)
_AIM = Aim()
_TIMES = {1: "fire", 2: "fire twice"}


@dataclass(frozen=True, slots=True)
class PlannedShot(Shot):
    """A shot whose line is still to be filled in. Shots with the same odds are equal."""

    weapon: Weapon
    barrels: int
    target_crouching: bool
    target_prone: bool
    moved: bool
    """Whether the shooter has moved, and so loses nothing more by turning."""
    picks_a_gap: bool
    """Whether it is a Marksman's aimed shot."""
    skulker: bool
    modifier: int = 0
    """The total of all that is the same along every line."""

    def bands(self, tables: RuleTables) -> Sequence[float]:
        limits = arithmetic.range_limits(tables, self.weapon)
        lying = tables.number("shooting.prone-beyond")
        return sorted({*limits, min(lying, limits[-1])}) if self.target_prone else limits

    def odds(self, tables: RuleTables, line: Line) -> Odds:
        if self.target_crouching and line.cover.hides_a_croucher:
            return Odds(0, 0)
        modifier = self.modifier + self.along(tables, line)
        return _odds(tables, self.weapon, line.cover is Cover.OPEN, modifier)

    def along(self, tables: RuleTables, line: Line) -> int:
        """The total of all that depends on the line."""
        shot = arithmetic.Shot(
            self.weapon,
            line.range,
            line.cover,
            vantage=line.vantage,
            moves=int(line.turned and not self.moved),
            barrels=self.barrels,
            target_crouching=self.target_crouching,
            target_prone=self.target_prone,
            aimed=self.picks_a_gap,
            marksman=self.picks_a_gap,
            skulker=self.skulker,
        )
        return _modifier(tables, shot)


@lru_cache(maxsize=4096)
def _planned(tables: RuleTables, shot: arithmetic.Shot, aimed: bool) -> PlannedShot:
    """A shot at point-blank range in the open, as one along any line."""
    shot = replace(shot, aimed=aimed)
    postures = shot.target_crouching, shot.target_prone, shot.moves > 0
    bare = PlannedShot(
        shot.weapon, shot.barrels, *postures, shot.marksman and shot.aimed, shot.skulker
    )
    return replace(bare, modifier=_modifier(tables, shot) - bare.along(tables, _POINT_BLANK))


@lru_cache(maxsize=8192)
def _modifier(tables: RuleTables, shot: arithmetic.Shot) -> int:
    return total_of(arithmetic.modifiers(tables, shot))


@lru_cache(maxsize=4096)
def _odds(tables: RuleTables, weapon: Weapon, in_the_open: bool, modifier: int) -> Odds:
    hits = arithmetic.outcomes(tables, weapon, in_the_open, modifier)
    blood, harm = sum(hit.draws_blood for hit in hits), sum(_HARM.get(hit, 0) for hit in hits)
    return Odds(blood / len(hits), harm / len(hits))


def harm_of(tables: RuleTables, shot: arithmetic.Shot) -> float:
    """The share of a figure that one shot puts out, on average."""
    return _odds(tables, shot.weapon, shot.cover is Cover.OPEN, _modifier(tables, shot)).harm


class GunfightEstimates(Estimates[Gunfighter]):
    table: GunfightTable
    afterwards = Reload()

    @abstractmethod
    def actions(self, figure: Gunfighter) -> int:
        """Those that a figure has left."""

    def volleys(self, figure: Gunfighter) -> list[Volley]:
        return volleys(figure)

    def rested(self, figure: Gunfighter) -> Gunfighter:
        rested = figure.model_copy()
        rested.rest()
        return rested

    def worth(self, figure: Gunfighter) -> float:
        return super().worth(figure) * (1 + 0.15 * figure.wounds)

    def blast(self) -> float:
        return self.tables.number("dynamite.radius")

    def stretches(self, figure: Gunfighter) -> Iterator[Stretch[Gunfighter]]:
        starts = [Stretch(figure)]
        if figure.posture is not Posture.UPRIGHT and not figure.grip:
            risen = _spending(
                figure, not (figure.mounted and figure.vaults), posture=Posture.UPRIGHT
            )
            words = "dismount" if figure.mounted else "stand"
            starts.append(Stretch(risen, first=(Pose(posture=Posture.UPRIGHT),), words=words))
        for start in starts:
            yield start
            posed = start.after
            for moves in range(1, min(self.actions(posed), _MOST_MOVES) * (not figure.grip) + 1):
                yield replace(
                    start,
                    after=_spending(posed, moves, moves=posed.moves + moves, aimed=False),
                    moves=moves,
                    inches=posed.stride(self.tables),
                    before=None if start.first else _spending(posed, moves),
                )

    def ends(self, figure: Gunfighter, inches: float) -> list[int]:
        return self.survey.ends(figure, inches, figure.may_attack)

    def can_act(self, figure: Gunfighter) -> bool:
        return self.actions(figure) > 0

    def allows(self, figure: Gunfighter, way: list[int]) -> bool:
        """No single move may bring a shaken figure nearer."""
        if figure.may_attack:
            return True
        gaps = self.survey.gaps(figure, [self.survey.node(figure), *way])
        return gaps == sorted(gaps)

    def why_barred(self, figure: Gunfighter) -> str:
        return super().why_barred(figure) if figure.may_attack else too_shaken(figure)

    def salvos(self, shooter: Gunfighter, target: Gunfighter) -> Iterator[Salvo]:
        for words, first, ready in self._readied(shooter):
            for volley in self.volleys(ready):
                yield from self._salvos(ready, target, volley, words, first)

    def _readied(self, figure: Gunfighter) -> Iterator[tuple[str, tuple[Intent, ...], Gunfighter]]:
        """The figure as it is, and then with its gun readied, or with another that may serve."""
        yield "", (), figure
        if (arm := figure.arm) is None or figure.grip:
            return
        if arm.fouled:
            loaded = arm.working_copy()
            loaded.make_ready()
            ready = _spending(figure, figure.actions_to_ready(arm), arms=[loaded])
            yield (
                "unjam, " if arm.readiness is Readiness.JAMMED else "reload, ",
                (Reload(needed=True),),
                ready,
            )
        spare = next((other for other in figure.arms[1:] if other.can_fire), None)
        differs = spare and spare.weapon.is_gun and spare.weapon.kind is not arm.weapon.kind
        if spare and (differs or not arm.can_fire):
            ready = _spending(figure, int(figure.drawn), arms=[spare], aimed=False)
            yield f"draw the {spare.weapon.name}, ", (ChangeWeapon(can_fire=True),), ready

    def _salvos(
        self,
        shooter: Gunfighter,
        target: Gunfighter,
        volley: Volley,
        lead: str,
        first: tuple[Intent, ...],
    ) -> Iterator[Salvo]:
        """Firing one volley as often as actions allow, with and without aiming first.

        `lead` is the words for the steps `first`, which come before all that.
        """
        weapon, actions = volley.arm.weapon, self.actions(shooter)
        if actions < volley.actions:
            return
        shot = Gunplay(shooter, target, _POINT_BLANK, volley).shot(self.table)
        unaimed = _planned(self.tables, shot, aimed=False)
        empties = volley.empties or volley.barrels > 1
        once = (
            empties
            or weapon.one_shot
            or weapon.kind is Kind.THROWN
            or (volley.shots > 1 and not volley.twin)
        )
        may_aim = not (shooter.aimed or volley.snapshot or volley.off_hand)
        for aims in range(1 + may_aim):
            if (times := min((actions - aims) // volley.actions, 1 if once else actions)) > 0:
                opening = _planned(self.tables, shot, aimed=True) if aims or shot.aimed else unaimed
                words = _TIMES.get(times, f"fire {times} times")
                yield Salvo(
                    lead
                    + "aim, " * aims
                    + (f"{words} ({volley.manner}) at" if volley.manner else f"{words} at"),
                    (*first, *[_AIM] * aims, *[volley.intent(target)] * times),
                    (opening, *[unaimed] * (times * volley.shots - 1)),
                    cost=_AN_EMPTY_GUN * empties,
                )

    def endangered(self, salvo: Salvo, target: Gunfighter) -> list[Gunfighter]:
        planned = (shot.weapon for shot in salvo.shots if isinstance(shot, PlannedShot))
        return self._in_the_spread(target, next(planned, None))  # A blind shot is not planned.

    def is_rash(self, attack: Option) -> bool:
        on_a_map = isinstance(self.table.ground, MapGround)
        if not (on_a_map and isinstance(attack.intent, Shoot) and attack.target):
            return False
        return bool(self._in_the_spread(self.position.fighter(attack.target)))

    def _in_the_spread(self, target: Gunfighter, weapon: Weapon | None = None) -> list[Gunfighter]:
        """Friends and bystanders beside a target, if the weapon, or that in hand, is a shotgun."""
        position, arm = self.position, self.figure.arm
        weapon = weapon or (arm.weapon if arm else None)
        if weapon is None or weapon.kind is not Kind.SHOTGUN:
            return []
        spared = {each.id for each in (self.figure, *position.enemies(self.figure))}
        others = [each for each in position.standing() if each.id not in spared]
        inches = self.tables.number("strays.inches")
        return self.table.ground.within(target, others, inches, self.figure.seat)

    def charge(self, figure: Gunfighter) -> float:
        able = self.actions(figure) > 0 and figure.may_attack and not (figure.grip or figure.prone)
        return figure.stride(self.tables) * able

    def brawl(self, figure: Gunfighter, target: Gunfighter) -> Errand:
        contact = Contact(charged=not self.table.ground.touching(figure, target))
        attack = max(total_of(attack_dice(self.table, figure, contact)), 1)
        block = max(total_of(block_dice(self.table, target, contact)), 0)
        blocked = _BLOCKED * target.may_react
        # A penalty on the roll to stay conscious counts as so many more blows.
        groggy = target.blows - total_of(self.table.extras(target, RollKind.OTHER))
        tables, state = self.tables, (groggy, target.prone)
        felled = (1 - blocked) * felling(tables, attack, 0, *state)
        felled += blocked * felling(tables, attack, block, *state)
        # A figure that reacts may well put a snapshot into its attacker.
        risk = blocked * (target.token and target.may_shoot) * self.worth(figure) * 0.35
        actions = self.actions(figure)
        return Errand(
            f"{'Charge' if contact.charged else 'Brawl with'} {self.names[target.id]}",
            (Brawl(target=target.id),) * actions,
            (1 - (1 - felled) ** actions) * self.worth(target) - risk,
            f"{attack} dice, against {block} if blocked",
            beside=target.id,
        )

    def rush(self, enemy: Gunfighter, figure: Gunfighter) -> tuple[float, float]:
        once = _spending(enemy, self.actions(enemy) - 1)
        harm = self.brawl(once, figure).worth / self.worth(figure)
        return self.charge(enemy) * self.actions(enemy) + 1, max(harm, 0)

    def errands(self, figure: Gunfighter) -> Iterator[Errand]:
        if figure.grip:
            yield Errand("Break free", (BREAKING_FREE,), 0.1)
        if figure.dazed:
            yield Errand("Get your breath", (BREATHING,), 0.05 * figure.blows)
        if isinstance(self.table.ground, MapGround) and figure.dynamite and figure.may_shoot:
            yield from self._throws(figure)

    def _throws(self, figure: Gunfighter) -> Iterator[Errand]:
        """A stick goes off in the next turn, so those who have yet to act can get clear."""
        stick = self.tables.catalogue.weapons[DYNAMITE]
        survey, position = self.survey, self.position
        blast = _odds(self.tables, stick, in_the_open=False, modifier=1).harm
        lands = 1 if figure.figure.has(SkillId.POWDER_MAN) else _LANDS_TRUE
        for target in position.enemies(figure):
            if self.table.ground.prospect(figure, target, arithmetic.reach(self.tables, stick)):
                caught = [f for f in position.standing() if survey.apart(target, f) <= self.blast()]
                enemies = [f for f in caught if f in position.enemies(figure)]
                stuck = sum(self.worth(f) * (0.3 if position.is_due(f) else 1) for f in enemies)
                yield Errand(
                    f"Dynamite at {self.names[target.id]}",
                    (ThrowDynamite(target=target.id),),
                    lands * blast * (stuck - 1.5 * (len(caught) - len(enemies)))
                    + self.rest_of(figure),
                    f"Near it: {len(enemies)} of theirs, and {len(caught) - len(enemies)} others",
                )

    def rest_of(self, figure: Gunfighter) -> float:
        shots = (
            o.hits * self.worth(self.position.fighter(o.target))
            for o in self.question.options
            if o.hits
        )
        return max(shots, default=0) * 0.6 * (self.actions(figure) - 1)

    def advice(self, view: View, keen: bool) -> Answer | SetOrder | None:
        """A snapshot beats a block. A keen player also works out the best reaction to a shot."""
        question = self.question
        if keen and question.interrupt is TO_A_SHOT:
            weighed = (option for option in question.options if option.key in _PRICES)
            return max(weighed, key=lambda option: option.hits - _PRICES[option.key]).answer()
        return Answer(option=Reaction.SNAPSHOT) if question.offers(Reaction.SNAPSHOT) else None


def _spending(figure: Gunfighter, actions: int, **changes: object) -> Gunfighter:
    return figure.model_copy(update={"spent": figure.spent + actions, **changes})


@cache
def felling(tables: RuleTables, attack: int, block: int, blows: int, prone: bool) -> float:
    """The chance of a knock-out, with a little credit for blows that only daze."""
    margin = tables.number("knock-outs.margin")
    rolls = list(map(sum, arithmetic.TWO_DICE))
    return sum(
        float(chance) * (0.15 + 0.85 * sum(roll < blows + landed + margin for roll in rolls) / 36)
        for landed, chance in fists.chances(tables, attack, block, prone).items()
        if landed
    )
