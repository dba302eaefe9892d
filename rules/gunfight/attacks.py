"""A single shot or brawl attack described in words, for `/odds` and `/resolve`."""

from collections.abc import Mapping

from rules.amounts import Unit
from rules.content.catalogue import CATALOGUE, Kind
from rules.dice import Dice, Modifier, Throw, total_of
from rules.engine.attacks import FLAGS, Attack, Odds
from rules.engine.events import Event
from rules.errors import IllegalActionError
from rules.forms import Choice, Form, Number, OneOf, Values
from rules.ground.forms import COVERS
from rules.ground.ground import Cover
from rules.gunfight import fists, shot
from rules.gunfight.events import Pool, ShotRolled, Swung
from rules.tables import RuleTables

MOST_DICE = 20

_SHOT_FLAGS = (
    "aimed",
    "vantage",
    "off-hand",
    "reaction",
    "dazed",
    "prone",
    "snapshot",
    "unaccustomed",
    "target-crouching",
    "target-prone",
    "target-dodging",
)
_WEAPONS = tuple(
    Choice(w.id, w.name) for w in CATALOGUE.armoury.values() if w.kind is not Kind.HAND
)


class ShotAttack(Attack):
    example = "weapon=colt-peacemaker range=7 cover=light aimed"
    form = Form(
        "Shot",
        (
            OneOf("weapon", "weapon", _WEAPONS),
            Number("range", "range", 0, 1000, unit=Unit.INCHES),
            OneOf("cover", "cover", COVERS, Cover.OPEN),
            Number("accuracy", "accuracy", -10, 10, 0, whole=True),
            Number("wounds", "wounds", 0, 3, 0, whole=True),
            Number("moves", "moves", 0, 10, 0, whole=True),
            Number("barrels", "barrels", 1, 2, 1, whole=True),
        ),
    )

    def __init__(self, tables: RuleTables, extras: Mapping[str, tuple[Modifier, ...]]) -> None:
        """`extras` are a rulebook's own flags, with what each adds."""
        self._tables = tables
        self._extras = extras
        self.flags = (*_SHOT_FLAGS, *extras)

    def odds(self, situation: Values) -> Odds:
        taken = self._shot(situation)
        chances = {hit.value: chance for hit, chance in shot.chances(self._tables, taken).items()}
        return Odds.exactly(total_of(shot.modifiers(self._tables, taken)), chances)

    def resolve(self, situation: Values, dice: Dice) -> list[Event]:
        taken = self._shot(situation)
        modifiers = shot.modifiers(self._tables, taken)
        throw = Throw(dice=(dice.roll(6), dice.roll(6)), modifiers=modifiers)
        hit = shot.outcome(self._tables, taken, throw.dice, total_of(modifiers))
        return [ShotRolled(weapon=taken.weapon.id, throw=throw, hit=hit)]

    def _shot(self, situation: Values) -> shot.Shot:
        flags = situation.several(FLAGS)
        if "target-crouching" in flags and "target-prone" in flags:
            raise IllegalActionError("A target cannot both crouch and lie prone. Give one.")
        return shot.Shot(
            weapon=CATALOGUE.armoury[situation.choice("weapon")],
            range=situation.number("range"),
            cover=Cover(situation.choice("cover")),
            accuracy=situation.whole("accuracy"),
            wounds=situation.whole("wounds"),
            moves=situation.whole("moves"),
            barrels=situation.whole("barrels"),
            stray=None,
            extras=tuple(m for flag, adds in self._extras.items() if flag in flags for m in adds),
            **{flag.replace("-", "_"): flag in flags for flag in _SHOT_FLAGS},
        )


class BrawlAttack(Attack):
    example = "attack=6 block=4"
    flags = ("target-prone",)
    unit = "blow"
    form = Form(
        "Brawl",
        (
            Number("attack", "attack", 1, MOST_DICE, whole=True, hint="It is a number of dice."),
            Number("block", "block", 0, MOST_DICE, whole=True, hint="It is a number of dice."),
        ),
    )

    def __init__(self, tables: RuleTables) -> None:
        self._tables = tables

    def odds(self, situation: Values) -> Odds:
        attack, block = situation.whole("attack"), situation.whole("block")
        chances = fists.chances(self._tables, attack, block, bool(situation.several(FLAGS)))
        return Odds.exactly(0, {str(blows): chance for blows, chance in chances.items()})

    def resolve(self, situation: Values, dice: Dice) -> list[Event]:
        attack, block = (
            Pool(dice=tuple(dice.roll(6) for _ in range(situation.whole(key))))
            for key in ("attack", "block")
        )
        strike = fists.strike(self._tables, attack.dice, block.dice, bool(situation.several(FLAGS)))
        return [Swung(attack=attack, block=block if block.dice else None, strike=strike)]
