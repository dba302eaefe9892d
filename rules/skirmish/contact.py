"""Coming to blows: who is near enough to charge, and bringing two figures base to base."""

from dataclasses import dataclass

from rules.engine.position import Fighter
from rules.engine.questions import Answer
from rules.forms import Choice, Form, OneOf, Several
from rules.ground.declared_ground import DeclaredGround
from rules.ground.events import Charged, Dash
from rules.ground.forms import CHARGE, HOW, TICKS, TOUCHING
from rules.ground.ground import ARMS_LENGTH, AreaKind
from rules.maps.terrain import Piece
from rules.skirmish.table import SkirmishTable

_LONGEST_CHARGE = 24
_TICKS = (Choice("behind", "From behind"), Choice("prop", "With a bottle or other prop"))


@dataclass(frozen=True, slots=True)
class Approach:
    """A brawl that may be possible. `touching` is True only if the two are known to be."""

    touching: bool
    form: Form | None = None


@dataclass(frozen=True, slots=True)
class Contact:
    """How an attacker comes at a target."""

    charged: bool = False
    behind: bool = False
    prop: bool = False


def approach(
    table: SkirmishTable, attacker: Fighter, target: Fighter, charge: float
) -> Approach | None:
    """How a figure that can charge so many inches could brawl with a target. It asks nothing."""
    ground, touching = table.ground, table.ground.touching(attacker, target)
    if isinstance(ground, DeclaredGround):
        # A charge ends an inch from the target's centre, so it spans an inch more than it covers.
        if ground.is_near(attacker, target, charge + 1) is False:
            return None
        apart = ground.is_near(attacker, target, ARMS_LENGTH) is False
        return Approach(touching, _brawl_form(table, target, 0 if touching else charge, apart))
    if touching or (charge and ground.survey.charge_square(attacker, target, charge) is not None):
        return Approach(touching)
    return None


def _brawl_form(table: SkirmishTable, target: Fighter, charge: float, apart: bool) -> Form:
    ways = [] if apart else [Choice(TOUCHING, "Already base to base")]
    if charge:
        ways.insert(0, Choice(CHARGE, f"Charging in from up to {table.span(charge)}"))
    how = OneOf(HOW, "How do they meet?", tuple(ways), ways[0].key)
    return Form(f"Brawl with {target.name}", (how, Several(TICKS, "Anything else?", _TICKS)))


def contact_of(table: SkirmishTable, attacker: Fighter, target: Fighter, answer: Answer) -> Contact:
    """How an approach that was taken comes about."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        return Contact(answer.choice(HOW) == CHARGE, **dict.fromkeys(answer.several(TICKS), True))
    node = ground.survey.charge_square(attacker, target, _LONGEST_CHARGE)
    assert node is not None
    return Contact(
        charged=not ground.touching(attacker, target),
        behind=ground.survey.has_back_to(target, node),
        prop=not {Piece.BAR, Piece.TABLE}.isdisjoint(ground.field.beside(node)),
    )


def close_with(table: SkirmishTable, attacker: Fighter, target: Fighter, charging: bool) -> bool:
    """Bring an attacker base to base with a target, and say whether they now are."""
    ground = table.ground
    if isinstance(ground, DeclaredGround):
        if charging:
            ground.forget(attacker)
            ground.said.state_saloon(attacker, bool(ground.is_in(target, AreaKind.SALOON)))
            table.tell(Charged(figure=attacker.id, target=target.id))
        ground.said.state_touching(attacker, target)
        return True
    node = ground.survey.charge_square(attacker, target, _LONGEST_CHARGE) if charging else None
    if node is not None:
        ground.walk(attacker, node, _LONGEST_CHARGE, Dash.CHARGE)
    if touching := ground.touching(attacker, target):
        ground.turn(attacker, target)
    return touching
