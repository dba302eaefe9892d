"""The shots and brawls that a figure can start."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from rules.content.catalogue import Kind, SkillId
from rules.engine.intents import BRAWL, SHOOT, Brawl, Directed
from rules.engine.questions import SHOOT_AT, Answer, Option
from rules.forms import Form
from rules.ground.declared_ground import DeclaredGround
from rules.ground.forms import RANGE, range_field
from rules.ground.ground import Prospect
from rules.ground.map_ground import MapGround
from rules.gunfight.brawling import brawl
from rules.gunfight.fighter import Gunfighter
from rules.gunfight.firing import Gunplay, Volley, blind_line
from rules.gunfight.shooting import shoot
from rules.gunfight.shot import chance_to_wound, reach
from rules.gunfight.table import GunfightTable
from rules.names import fold
from rules.skirmish.actions import FigureAction
from rules.skirmish.contact import Approach, approach, close_with, contact_of

_BLIND = "blind"


def volleys(figure: Gunfighter) -> list[Volley]:
    """The ways in which the sheet lets a figure fire."""
    if not figure.may_shoot or figure.arm is None:
        return []
    arm, ways = figure.arm, []
    if arm.can_fire:
        ways.append(Volley(arm))
        if arm.weapon.barrels > 1:
            ways.append(Volley(arm, "both barrels", barrels=2))
    if arm.weapon.kind is Kind.REVOLVER:
        spare = [a for a in figure.arms[1:] if a.weapon.kind is Kind.REVOLVER and a.can_fire]
        ways += [Volley(other, "off hand", off_hand=True) for other in spare[:1]]
        if spare and arm.can_fire and figure.figure.has(SkillId.TWO_GUN):
            ways.append(Volley(arm, "two guns", shots=2, twin=spare[0]))
    return ways


def shots(table: GunfightTable, shooter: Gunfighter, volley: Volley) -> list[FigureAction]:
    """An action for each enemy that may be in range, the likeliest hit first."""
    actions = (
        shot_at(table, shooter, target, volley, shoot)
        or _blind_shot_at(table, shooter, target, volley)
        for target in table.position.enemies(shooter)
    )
    return sorted(filter(None, actions), key=lambda action: -action.option.hits)


def shot_at(
    table: GunfightTable,
    shooter: Gunfighter,
    target: Gunfighter,
    volley: Volley,
    carry_out: Callable[[GunfightTable, Gunplay], None],
) -> FigureAction | None:
    """The action of firing at one target, with its chance to wound where the line is known."""
    prospect = table.ground.prospect(shooter, target, reach(table.tables, volley.arm.weapon))
    return _shot(table, shooter, target, volley, prospect, carry_out) if prospect else None


def _blind_shot_at(
    table: GunfightTable, shooter: Gunfighter, target: Gunfighter, volley: Volley
) -> FigureAction | None:
    line = blind_line(table, shooter, target, volley)
    if line is None or not Gunplay(shooter, target, line, volley).possible(table):
        return None
    unseen = replace(volley, manner=", ".join(filter(None, (volley.manner, _BLIND))))
    return _shot(table, shooter, target, unseen, Prospect(line), shoot, blind=True)


def _shot(
    table: GunfightTable,
    shooter: Gunfighter,
    target: Gunfighter,
    volley: Volley,
    prospect: Prospect,
    carry_out: Callable[[GunfightTable, Gunplay], None],
    blind: bool = False,
) -> FigureAction:
    chance, detail = 0.0, ", ".join(target.condition())
    if line := prospect.line:
        chance = chance_to_wound(table.tables, Gunplay(shooter, target, line, volley).shot(table))
        detail = f"{line.range:g}″, {line.cover.phrase}: {chance:.0%} to wound"

    def do(answer: Answer) -> None:
        line = table.ground.line(shooter, target, prospect, answer)
        carry_out(table, Gunplay(shooter, target, line, volley))

    option = Option(
        "-".join([SHOOT, target.id, *fold(volley.manner).split()]),
        f"{target.name} ({volley.manner})" if volley.manner else target.name,
        detail,
        menu=SHOOT_AT,
        intent=volley.intent(target, blind),
        form=prospect.form,
        settled=line is not None,
        hits=chance * volley.shots / volley.actions,
    )
    return FigureAction(option, volley.actions, do)


def within_reach(
    table: GunfightTable,
    figure: Gunfighter,
    targets: Iterable[Gunfighter],
    key: str,
    inches: float,
    carry_out: Callable[[Gunfighter, float], None],
    intent: Directed,
) -> Iterator[FigureAction]:
    """An action for each target that may be so near. It is carried out with the true distance."""
    ground = table.ground

    def do(target: Gunfighter, answer: Answer) -> None:
        if isinstance(ground, MapGround):
            carry_out(target, ground.survey.apart(figure, target))
        else:
            ground.said.restate_distance(figure, target, answer.number(RANGE))
            carry_out(target, answer.number(RANGE))

    for target in targets:
        if prospect := ground.prospect(figure, target, inches):
            known, form = prospect.line.range if prospect.line else None, None
            if isinstance(ground, DeclaredGround):
                known = ground.said.distance(figure, target)
                form = Form(f"How far is {target.name}?", (range_field(inches, known),))
            option = Option(
                f"{key}-{target.id}",
                target.name,
                "" if known is None else f"{known:g}″",
                intent=intent.model_copy(update={"target": target.id}),
                form=form,
                settled=known is not None,
            )
            yield FigureAction(option, 1, partial(do, target))


def brawls(table: GunfightTable, attacker: Gunfighter) -> Iterator[FigureAction]:
    if not attacker.may_attack:
        return
    grip = attacker.grip
    charge = 0 if grip or attacker.prone else attacker.stride(table.tables)
    for target in table.position.enemies(attacker):
        way_in = approach(table, attacker, target, charge)
        if way_in and (grip is None or grip.foe == target.id):
            yield FigureAction(
                brawl_option(target, way_in), 1, partial(_set_upon, table, attacker, target)
            )


def brawl_option(target: Gunfighter, approach: Approach) -> Option:
    return Option(
        f"{BRAWL}-{target.id}",
        target.name,
        "In contact" if approach.touching else ", ".join(target.condition()),
        menu="Brawl or charge…",
        intent=Brawl(target=target.id),
        form=approach.form,
        settled=approach.touching or approach.form is None,
    )


def _set_upon(
    table: GunfightTable, attacker: Gunfighter, target: Gunfighter, answer: Answer
) -> None:
    contact = contact_of(table, attacker, target, answer)
    if contact.charged:
        close_with(table, attacker, target, charging=True)
        attacker.moves += 1
        attacker.hunkered = False
        table.after_moving(attacker)
        if not (attacker.may_attack and target.standing) or attacker.prone:
            return
    if close_with(table, attacker, target, charging=False):
        brawl(table, attacker, target, contact)
