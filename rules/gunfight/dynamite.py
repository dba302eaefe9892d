"""Dynamite, which the sheet does not have. A rulebook that takes it up has a `dynamite` topic."""

from dataclasses import replace
from functools import partial

from rules.content.catalogue import DYNAMITE, RollKind, SkillId
from rules.dice import Throw, total_of
from rules.engine.intents import ThrowDynamite
from rules.engine.questions import Option
from rules.ground.ground import Cover, Line
from rules.gunfight import shot
from rules.gunfight.attack_actions import within_reach
from rules.gunfight.bravery import settle_nerves
from rules.gunfight.events import DynamiteExploded, DynamiteLanded, Purpose, ShotRolled
from rules.gunfight.fighter import CarriedArm, Gunfighter
from rules.gunfight.firing import Gunplay, Volley
from rules.gunfight.rerolls import Reroll, Stakes
from rules.gunfight.table import GunfightTable
from rules.gunfight.wounds import odds_to_wound, setbacks, suffer
from rules.skirmish.actions import FigureAction, submenu
from rules.skirmish.clock_face import HOURS
from rules.skirmish.dynamite import caught_by, landing
from rules.skirmish.position import Stick
from rules.skirmish.skill_events import SkillUsed


def throws(table: GunfightTable, figure: Gunfighter) -> list[FigureAction]:

    def throw(target: Gunfighter, inches: float) -> None:
        table.position.sticks.append(_throw(table, figure, target, inches))

    if not (figure.dynamite and figure.may_shoot):
        return []
    inches = shot.reach(table.tables, table.tables.catalogue.weapons[DYNAMITE])
    enemies = table.position.enemies(figure)
    actions = within_reach(table, figure, enemies, "dynamite", inches, throw, ThrowDynamite())
    option = Option(
        "dynamite",
        "Throw dynamite",
        f"Up to {inches}″; it goes off next turn",
        intent=ThrowDynamite(),
    )
    return submenu(table, figure, option, f"At whose feet does {figure.name} throw it?", actions)


def _throw(table: GunfightTable, figure: Gunfighter, target: Gunfighter, inches: float) -> Stick:
    stick = CarriedArm(weapon=table.tables.catalogue.weapons[DYNAMITE])
    play = Gunplay(figure, target, Line(range=inches), Volley(stick))
    at_the_ground = replace(
        play.shot(table), target_crouching=False, target_prone=False, manhunt=False, extras=()
    )
    modifiers = shot.modifiers(table.tables, at_the_ground)
    figure.dynamite -= 1
    figure.aimed = False
    need = table.tables.number("dynamite.lands")
    if sure := figure.figure.has(SkillId.POWDER_MAN):
        table.tell(SkillUsed(figure=figure.id, skill=SkillId.POWDER_MAN))
    if sure or table.check(
        figure, Purpose.THROW, need, modifiers, Stakes.ATTACK, target, RollKind.SHOOT
    ):
        spot = landing(table, figure, target)
    else:
        (off,), (oclock,) = table.roll("scatter", 1), table.roll("scatter direction", 1, HOURS)
        spot = landing(table, figure, target, off, oclock)
    table.tell(DynamiteLanded(figure=figure.id, spot=spot))
    return Stick(thrower=figure.id, spot=spot, due=table.position.turn + 1)


def explode(table: GunfightTable, stick: Stick) -> None:
    position = table.position
    position.sticks.remove(stick)
    table.tell(DynamiteExploded(spot=stick.spot))
    thrower, radius = position.fighter(stick.thrower), table.tables.number("dynamite.radius")
    table.after_firing(thrower)
    for key, cover in caught_by(table, stick, radius):
        victim = position.fighter(key)
        if not (victim.crouching and cover.hides_a_croucher):
            rolled = _blast(table, victim, cover, thrower)
            suffer(table, victim, rolled.hit, rolled.throw.total, thrower, DYNAMITE, stick.spot)
    settle_nerves(table)


def _blast(
    table: GunfightTable, victim: Gunfighter, cover: Cover, thrower: Gunfighter
) -> ShotRolled:
    modifiers = table.tables.modifiers("dynamite", {"blast": 1})
    modifiers += shot.cover_modifiers(table.tables, cover, victim.crouching)

    def hit_by(dice: tuple[int, ...]) -> shot.Hit:
        return shot.by_total(table.tables, sum(dice) + total_of(modifiers), cover)

    while True:
        throw = Throw(dice=table.roll(f"dynamite at {victim.name}", 2), modifiers=modifiers)
        hit = hit_by(throw.dice)
        table.tell(rolled := ShotRolled(target=victim.id, weapon=None, throw=throw, hit=hit))
        against = setbacks(table, victim, hit, thrower, aimed_at=False)
        if not table.second_chance(against, Reroll(partial(odds_to_wound, hit_by))):
            return rolled
