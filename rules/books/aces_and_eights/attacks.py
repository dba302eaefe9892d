"""A single shot described in words, for `/odds` and `/resolve`."""

from collections.abc import Iterable

from rules.amounts import Unit
from rules.books.aces_and_eights import shot, shot_clock
from rules.books.aces_and_eights.events import Clocked, Fired
from rules.books.aces_and_eights.gaits import Gait, Motion
from rules.books.aces_and_eights.guns import Familiarity
from rules.books.aces_and_eights.shooting_styles import Aim, Deliberation, Manner
from rules.books.aces_and_eights.shot import DARKEST, Shot
from rules.books.aces_and_eights.shot_clock import Lay
from rules.books.aces_and_eights.wounds import Hurts
from rules.content.catalogue import CATALOGUE, Kind
from rules.dice import Dice, Modifier, total_of
from rules.engine.attacks import Attack, Odds
from rules.engine.events import Event
from rules.forms import Choice, Form, Number, OneOf, Values
from rules.tables import RuleTables

_WEAPONS = tuple(
    Choice(w.id, w.name) for w in CATALOGUE.armoury.values() if w.kind is not Kind.HAND
)


def _one_of(key: str, words: Iterable[str]) -> OneOf:
    """A field whose default is the first of its words."""
    choices = tuple(Choice(word, word) for word in words)
    return OneOf(key, key, choices, choices[0].key)


class ShotAttack(Attack):
    example = "weapon=colt-peacemaker feet=25 accuracy=2 target-gait=walk"
    distance = "feet"
    flags = ()
    form = Form(
        "Shot",
        (
            OneOf("weapon", "weapon", _WEAPONS),
            Number("feet", "feet", 0, 1000, unit=Unit.FEET),
            Number("accuracy", "accuracy", -20, 20, 0, whole=True),
            _one_of("gait", Gait),
            _one_of("target-gait", Gait),
            Number("visibility", "visibility", 0, DARKEST, 0, whole=True),
            Number("lost", "lost", 0, 100, 0, hint="It is a per cent of the hit points."),
            _one_of("aim", Aim),
            _one_of("deliberate", Deliberation),
            _one_of("familiarity", Familiarity),
        ),
    )

    def __init__(self, tables: RuleTables) -> None:
        self._tables = tables

    def odds(self, situation: Values) -> Odds:
        modifier = total_of(shot.accuracy(self._tables, _shot(self._tables, situation)))
        chances = shot_clock.chances(self._tables, modifier)
        return Odds.exactly(modifier, {outcome.value: c for outcome, c in chances.items()})

    def resolve(self, situation: Values, dice: Dice) -> list[Event]:
        def roll(purpose: str, count: int, sides: int) -> tuple[int, ...]:
            return tuple(dice.roll(sides) for _ in range(count))

        taken = _shot(self._tables, situation)
        result = shot.take(self._tables, taken, roll)
        fired = Fired(weapon=taken.weapon.id, feet=taken.feet, result=result)
        return [fired, Clocked(result=result)] if result.hole else [fired]


def _shot(tables: RuleTables, situation: Values) -> Shot:
    skill, target = situation.whole("accuracy"), Gait(situation.choice("target-gait"))
    aim, pause = Aim(situation.choice("aim")), Deliberation(situation.choice("deliberate"))
    return Shot(
        weapon=tables.catalogue.weapons[situation.choice("weapon")],
        feet=situation.number("feet"),
        skill=(Modifier(name="Accuracy", value=skill),) if skill else (),
        motion=Motion(gait=Gait(situation.choice("gait"))),
        target_motion=Motion(gait=target),
        visibility=situation.whole("visibility"),
        hurts=Hurts(lost=situation.number("lost")),
        familiarity=Familiarity(situation.choice("familiarity")),
        aiming=Manner(aim=aim, deliberation=pause).aiming,
        lay=Lay(posture=target.posture),
    )
