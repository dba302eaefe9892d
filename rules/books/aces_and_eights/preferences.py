"""The free actions that set how a figure shoots, with which weapon, and how it moves."""

from collections.abc import Iterator
from functools import partial

from rules.books.aces_and_eights.gaits import MOUNTED, ON_FOOT, Gait
from rules.books.aces_and_eights.guns import Gun
from rules.books.aces_and_eights.shooting_styles import (
    MOST_SHOTS,
    SPOT,
    Aim,
    Deliberation,
    Manner,
    ShootingStyle,
    Technique,
)
from rules.books.aces_and_eights.shootist import Shootist
from rules.books.aces_and_eights.silhouettes import Part
from rules.books.aces_and_eights.table import CountTable
from rules.engine.intents import ChangeWeapon
from rules.engine.questions import MORE, Answer, Option
from rules.forms import Choice, Form, Number, OneOf, Several
from rules.names import signed
from rules.skirmish.actions import FigureAction
from rules.tables import RuleTables

STYLE, GAIT = "style", "gait"
_AIM, _DELIBERATE, _TECHNIQUE, _SHOTS = "aim", "deliberate", "technique", "shots"
_TICKS, _DODGING, _FIRING = "ticks", "dodging", "firing"

_MOVING_TICKS = (
    Choice(_FIRING, "Shoot on the move", "You pick a target once under way"),
    Choice(_DODGING, "Dodge", "One gait slower, and harder to hit"),
)


def preferences(table: CountTable, figure: Shootist) -> Iterator[FigureAction]:
    tables = table.tables
    ready = [gun for gun in figure.arms if gun.can_fire] if figure.may_shoot else []
    if ready:
        option = Option(STYLE, "Spot and style", form=_style_form(tables, figure))
        yield FigureAction(option, 0, partial(_set_style, figure))
    for place, gun in enumerate(figure.arms):
        if any(gun is spare for spare in ready[1:]):
            detail, intent = "It is drawn with the shot", ChangeWeapon(can_fire=True)
            option = Option(f"use-{place}", f"Use the {gun}", detail, MORE, intent)
            yield FigureAction(option, 0, partial(_prefer, figure, gun))
    if not (figure.grip or figure.under_way(table.position.count)):
        label = f"Gait: {figure.chosen_motion(tables)}"
        option = Option(GAIT, label, form=_gait_form(tables, figure))
        yield FigureAction(option, 0, partial(_set_gait, figure))


def restyling(style: ShootingStyle) -> Answer:
    """The answer that gives a figure a style of shooting."""
    manner = style.manner
    how = {_AIM: manner.aim, _DELIBERATE: manner.deliberation, _TECHNIQUE: manner.technique}
    return Answer(option=STYLE, values={SPOT: style.spot, _SHOTS: style.shots, **how})


def _style_form(tables: RuleTables, figure: Shootist) -> Form:
    def aiming(key: str, row: str) -> Choice:
        entry = tables.entries[f"aiming.{row}"]
        return Choice(key, entry.name.capitalize(), "{} Counts for +{}".format(*entry.values))

    def fancy(technique: Technique) -> Choice:
        entry = tables.entries[f"gunplay.{technique}"]
        unaimed = "" if technique.allows_aim else ", and no aiming"
        detail = f"{signed(entry.values[0])} to hit{unaimed}"
        return Choice(technique, entry.name.capitalize(), detail)

    manner = figure.style.manner
    aims = (Choice(Aim.NONE, "No aim"), *(aiming(aim, aim) for aim in list(Aim)[1:]))
    pauses = (aiming(pause, f"deliberate-{pause}") for pause in list(Deliberation)[1:])
    possible = [technique for technique in list(Technique)[1:] if figure.guns_for(technique)]
    return Form(
        f"How {figure.name} shoots",
        (
            figure.style.spot_field(),
            OneOf(_AIM, "Aim", aims, manner.aim),
            OneOf(
                _DELIBERATE,
                "Fire deliberately?",
                (Choice(Deliberation.NONE, "No"), *pauses),
                manner.deliberation,
            ),
            OneOf(
                _TECHNIQUE,
                "Anything fancy?",
                (Choice(Technique.PLAIN, "No"), *map(fancy, possible)),
                manner.technique if manner.technique in possible else Technique.PLAIN,
            ),
            Number(_SHOTS, "Shots for each order", 1, MOST_SHOTS, figure.style.shots, whole=True),
        ),
    )


def _set_style(figure: Shootist, answer: Answer) -> None:
    manner = Manner(
        aim=Aim(answer.choice(_AIM)),
        deliberation=Deliberation(answer.choice(_DELIBERATE)),
        technique=Technique(answer.choice(_TECHNIQUE)),
    )
    figure.style = ShootingStyle(
        spot=Part(answer.choice(SPOT)), shots=answer.whole(_SHOTS), manner=manner
    )


def _prefer(figure: Shootist, gun: Gun, _: Answer) -> None:
    figure.take_in_hand(gun)


def _gait_form(tables: RuleTables, figure: Shootist) -> Form:
    def choice(gait: Gait) -> Choice:
        counts, feet = tables.row(f"gaits.{gait}")
        shelter = signed(tables.number(f"moving-targets.{gait}"))
        detail = f"{feet} ft in {counts} Counts, {shelter} to be hit"
        return Choice(
            gait, gait.noun.capitalize(), detail + ", no shooting" * gait.forbids_shooting
        )

    going = figure.going
    gaits, now = (MOUNTED, going.mounted) if figure.mounted else (ON_FOOT, going.on_foot)
    ticks = _MOVING_TICKS[:1] if figure.mounted else _MOVING_TICKS
    ticked = tuple(tick.key for tick in ticks if getattr(going, tick.key))
    return Form(
        f"How {figure.name} moves",
        (
            OneOf(GAIT, "Gait", tuple(map(choice, gaits)), now),
            Several(_TICKS, "Anything else?", ticks, ticked),
        ),
    )


def _set_gait(figure: Shootist, answer: Answer) -> None:
    ticks = answer.several(_TICKS)
    figure.going = figure.going.model_copy(
        update={
            "mounted" if figure.mounted else "on_foot": Gait(answer.choice(GAIT)),
            _DODGING: _DODGING in ticks,
            _FIRING: _FIRING in ticks,
        }
    )
