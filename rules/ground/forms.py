"""The forms on which players at an own table state what they have measured."""

from functools import lru_cache

from rules.amounts import Unit
from rules.engine.position import Fighter
from rules.engine.questions import Answer
from rules.forms import Choice, Form, Number, OneOf, Several
from rules.ground.ground import Cover, Line

RANGE, COVER, SHOOTER_COVER, TICKS, HOW = "range", "cover", "own-cover", "ticks", "how"
CHARGE, TOUCHING = "charge", "touching"

COVERS = (
    Choice(Cover.OPEN, "Open", "Nothing hidden"),
    Choice(Cover.LIGHT, "Light", "Under a third hidden"),
    Choice(Cover.MODERATE, "Moderate", "A third to two thirds hidden"),
    Choice(Cover.HEAVY, "Heavy", "Two thirds or more hidden"),
    Choice(Cover.BLIND, "Blind", "Wholly hidden"),
)
_CROUCHERS_COVERS = tuple(c for c in COVERS if not Cover(c.key).hides_a_croucher)
_SHOT_TICKS = (
    Choice("behind", "From behind the target"),
    Choice("turned", "The shooter must turn round"),
    Choice("vantage", "From higher ground"),
    Choice("bystander", "Somebody is within an inch of the target"),
)


def range_field(reach: float, last: float | None) -> Number:
    default = last if last is not None and last <= reach else None
    hint = f"Beyond {reach:g} inches it is out of reach."
    return Number(RANGE, "Range in inches", 0, reach, default, hint=hint, unit=Unit.INCHES)


def shot_form(shooter: Fighter, target: Fighter, reach: float, last: Line | None) -> Form:
    return _shot_form(target.name, target.crouching, shooter.crouching, reach, last)


@lru_cache(maxsize=1024)
def _shot_form(
    target: str, target_crouches: bool, shooter_crouches: bool, reach: float, last: Line | None
) -> Form:
    stated = last or Line(range=0)
    ticked = tuple(tick.key for tick in _SHOT_TICKS if getattr(stated, tick.key))
    return Form(
        f"Shoot at {target}",
        (
            range_field(reach, last.range if last else None),
            _cover_field(COVER, "Target's cover", target_crouches, stated.cover),
            _cover_field(SHOOTER_COVER, "Shooter's cover", shooter_crouches, stated.shooter_cover),
            Several(TICKS, "Anything else?", _SHOT_TICKS, ticked),
        ),
    )


def _cover_field(key: str, label: str, crouching: bool, last: Cover) -> OneOf:
    if not crouching:
        return OneOf(key, label, COVERS, last)
    hint = "Crouching behind heavier cover is out of sight: no shot either way."
    return OneOf(key, label, _CROUCHERS_COVERS, None if last.hides_a_croucher else last, hint)


def read_line(answer: Answer) -> Line:
    return Line(
        range=answer.number(RANGE),
        cover=Cover(answer.choice(COVER)),
        shooter_cover=Cover(answer.choice(SHOOTER_COVER)),
        **dict.fromkeys(answer.several(TICKS), True),
    )
