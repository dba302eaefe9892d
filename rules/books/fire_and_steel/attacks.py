"""A single shot or blow described in words, for `/odds` and `/resolve`."""

from abc import abstractmethod

from rules.amounts import Unit
from rules.books.fire_and_steel.effects import Attempt
from rules.books.fire_and_steel.events import Attacked
from rules.books.fire_and_steel.modifiers import Blow, Shot
from rules.books.fire_and_steel.weapons import Armament, FireAndSteelRow
from rules.dice import Dice, Modifier, total_of
from rules.engine.attacks import FLAGS, Attack, Odds
from rules.engine.events import Event
from rules.forms import Choice, Form, Number, OneOf, Values
from rules.tables import RuleTables

_SKILL = Number("skill", "skill", -10, 10, 0, whole=True)
_WOUNDS = Number("wounds", "wounds", 0, 5, 0, whole=True)


class _TwoDiceAttack(Attack):
    def __init__(self, tables: RuleTables) -> None:
        self._tables = tables

    @abstractmethod
    def _attempt(self, situation: Values) -> Attempt: ...

    def odds(self, situation: Values) -> Odds:
        attempt = self._attempt(situation)
        chances = {effect.value: p for effect, p in attempt.chances(self._tables).items()}
        return Odds.exactly(total_of(attempt.first), chances)

    def resolve(self, situation: Values, dice: Dice) -> list[Event]:
        return [Attacked(strike=self._attempt(situation).roll(self._tables, lambda: dice.roll(6)))]


class ShotAttack(_TwoDiceAttack):
    example = "weapon=spear range=5 skill=2"
    flags = ("in-cover", "obscured", "surprise")

    def __init__(self, tables: RuleTables) -> None:
        super().__init__(tables)
        weapons = [w for w in tables.catalogue.armoury.values() if FireAndSteelRow.of(w).factors]
        fields = (
            OneOf("weapon", "weapon", tuple(Choice(w.id, w.name) for w in weapons)),
            Number("range", "range", 0, 1000, unit=Unit.INCHES),
            _SKILL,
            _WOUNDS,
            Number("changes", "changes", 0, 10, 0, whole=True),
        )
        self.form = Form("Shot", fields)

    def _attempt(self, situation: Values) -> Attempt:
        flags = situation.several(FLAGS)
        return Shot(
            self._tables.catalogue.weapons[situation.choice("weapon")],
            situation.number("range"),
            _skill(situation),
            situation.whole("wounds"),
            situation.whole("changes"),
            in_cover="in-cover" in flags,
            obscured="obscured" in flags,
            surprise="surprise" in flags,
        ).attempt(self._tables)


class BrawlAttack(_TwoDiceAttack):
    example = "skill=2 arms=specialist mounted"
    flags = ("mounted", "outnumbered", "shielded", "above", "surprise")
    form = Form(
        "Brawl",
        (
            _SKILL,
            _WOUNDS,
            OneOf("arms", "arms", tuple(Choice(a, a) for a in Armament), Armament.OTHER),
        ),
    )

    def _attempt(self, situation: Values) -> Attempt:
        return Blow(
            Armament(situation.choice("arms")),
            _skill(situation),
            situation.whole("wounds"),
            **dict.fromkeys(situation.several(FLAGS), True),
        ).attempt(self._tables)


def _skill(situation: Values) -> tuple[Modifier, ...]:
    skill = situation.whole("skill")
    return (Modifier(name="skill", value=skill),) if skill else ()
