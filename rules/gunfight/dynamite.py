"""Dynamite, which the sheet does not have. A rulebook that takes it up has a `dynamite` topic."""

from dataclasses import replace

from rules.armoury import ARMOURY, DYNAMITE
from rules.dice import Throw
from rules.engine.deeds import FigureAction, submenu
from rules.engine.questions import Option
from rules.ground.ground import Cover, Line, Spot
from rules.gunfight import shot
from rules.gunfight.attack_deeds import within_reach
from rules.gunfight.bravery import settle_nerves
from rules.gunfight.events import DynamiteExploded, DynamiteLanded, Purpose, ShotRolled
from rules.gunfight.fighter import Arm, Gunfighter
from rules.gunfight.firing import Gunplay, Volley
from rules.gunfight.table import GunfightTable, Skill, Stakes
from rules.gunfight.wounds import setbacks, suffer
from rules.model import Value

_THROWN_LIKE = "tomahawk"
_HOURS = 12


class Stick(Value):
    """Lit dynamite."""

    thrower: str
    spot: Spot
    turn: int


def throws(table: GunfightTable, figure: Gunfighter, lit: list[Stick]) -> list[FigureAction]:
    """A stick that is thrown joins those that are `lit`."""

    def throw(target: Gunfighter, inches: float) -> None:
        lit.append(_throw(table, figure, target, inches))

    if not (figure.dynamite and figure.may_shoot):
        return []
    inches = shot.reach(table.tables, ARMOURY[_THROWN_LIKE])
    enemies = table.position.enemies(figure)
    deeds = within_reach(table, figure, enemies, "dynamite", inches, throw)
    option = Option("dynamite", "Throw dynamite", f"Up to {inches}″; it goes off next turn")
    return submenu(table, figure, option, f"At whose feet does {figure.name} throw it?", deeds)


def _throw(table: GunfightTable, figure: Gunfighter, target: Gunfighter, inches: float) -> Stick:
    play = Gunplay(figure, target, Line(range=inches), Volley(Arm(id=_THROWN_LIKE)))
    at_the_ground = replace(play.shot(table), target_crouching=False, target_prone=False, extras=())
    modifiers = shot.modifiers(table.tables, at_the_ground)
    figure.dynamite -= 1
    figure.aimed = False
    need = table.tables.number("dynamite.lands")
    if table.check(figure, Purpose.THROW, need, modifiers, Stakes.ATTACK, target, Skill.SHOOTING):
        spot = table.ground.mark(figure, target, 0, 0)
    else:
        (off,), (oclock,) = table.roll("scatter", 1), table.roll("scatter direction", 1, _HOURS)
        spot = table.ground.mark(figure, target, off, oclock)
    table.tell(DynamiteLanded(figure=figure.id, spot=spot))
    return Stick(thrower=figure.id, spot=spot, turn=table.position.turn)


def explode(table: GunfightTable, stick: Stick, lit: list[Stick]) -> None:
    position = table.position
    lit.remove(stick)
    table.tell(DynamiteExploded(spot=stick.spot))
    thrower, radius = position.fighter(stick.thrower), table.tables.number("dynamite.radius")
    table.after_firing(thrower)
    witness = min((s.number for s in position.seats_in_play()), key=lambda s: s != thrower.seat)
    for victim, cover in table.ground.around(stick.spot, position.standing(), radius, witness):
        if not (victim.crouching and cover.hides_a_croucher):
            rolled = _blast(table, victim, cover, thrower)
            suffer(table, victim, rolled.hit, rolled.throw.total, thrower, DYNAMITE, stick.spot)
    settle_nerves(table)


def _blast(
    table: GunfightTable, victim: Gunfighter, cover: Cover, thrower: Gunfighter
) -> ShotRolled:
    modifiers = table.tables.modifiers("dynamite", {"blast": 1})
    modifiers += shot.cover_modifiers(table.tables, cover, victim.crouching)
    while True:
        throw = Throw(dice=table.roll(f"dynamite at {victim.name}", 2), modifiers=modifiers)
        hit = shot.by_total(table.tables, throw.total, cover)
        table.tell(rolled := ShotRolled(target=victim.id, weapon=None, throw=throw, hit=hit))
        if not table.second_chance(setbacks(table, victim, hit, thrower, aimed_at=False)):
            return rolled
