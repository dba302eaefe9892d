"""A single shot or fight described in words, for `/odds` and `/resolve`."""

import re

from rules.books.legends_acw import melee, shot
from rules.books.legends_acw.events import Attempt, Clashed, Die, Pool, ShotResolved
from rules.books.legends_acw.melee import REROLLED, Showing
from rules.books.legends_acw.shot import Hurdle, Shot
from rules.dice import Dice
from rules.engine.attacks import FLAGS, Attack, Odds
from rules.engine.events import Event
from rules.errors import InvalidInputError
from rules.forms import Form, Number, Typed, Values
from rules.names import echo
from rules.tables import RuleTables

_HIGHEST, _MOST_DICE, _MOST_IN_THE_WAY = 20, 20, 12
_SCORES = re.compile(rf"([1-6]\+?(,[1-6]\+?){{0,{_MOST_IN_THE_WAY - 1}}})?")


def _scores(typed: str) -> str:
    if not _SCORES.fullmatch(typed):
        raise InvalidInputError(
            f"in-the-way takes up to {_MOST_IN_THE_WAY} scores from 1 to 6, not “{echo(typed)}”. "
            "Write them with commas and no spaces, as in in-the-way=2,4."
        )
    return typed.replace("+", "")


class ShotAttack(Attack):
    example = "shootin=4 strength=3 grit=3 in-the-way=2"
    flags = ()
    form = Form(
        "Shot",
        (
            Number("shootin", "shootin", 2, 6, whole=True, hint="It is the roll that hits."),
            Number("strength", "strength", 1, _HIGHEST, whole=True),
            Number("grit", "grit", 1, _HIGHEST, whole=True),
            Typed("in-the-way", "in-the-way", _scores, ("2", "3,4"), default=""),
        ),
    )

    def __init__(self, tables: RuleTables) -> None:
        self._tables = tables

    def odds(self, situation: Values) -> Odds:
        chances = shot.chances(self._shot(situation))
        return Odds.exactly(0, {outcome.value: chance for outcome, chance in chances.items()})

    def resolve(self, situation: Values, dice: Dice) -> list[Event]:
        rolled = []

        def roll(hurdle: Hurdle, need: int) -> int:
            rolled.append(Die(hurdle=hurdle, need=need, face=dice.roll(6)))
            return rolled[-1].face

        outcome = shot.outcome(self._shot(situation), roll)
        return [ShotResolved(attempt=Attempt(dice=tuple(rolled), outcome=outcome))]

    def _shot(self, situation: Values) -> Shot:
        scores = filter(None, situation.choice("in-the-way").split(","))
        return Shot(
            situation.whole("shootin"),
            shot.to_wound(self._tables, situation.whole("strength"), situation.whole("grit")),
            tuple((Hurdle.IN_THE_WAY, int(score)) for score in scores),
        )


class BrawlAttack(Attack):
    example = "attacks=2 fightin=4 foe-attacks=1 foe-fightin=3 flag"
    flags = ("flag",)
    form = Form(
        "Fight",
        (
            Number("attacks", "attacks", 1, _MOST_DICE, whole=True),
            Number("fightin", "fightin", 0, _HIGHEST, whole=True),
            Number("foe-attacks", "foe-attacks", 1, _MOST_DICE, whole=True),
            Number("foe-fightin", "foe-fightin", 0, _HIGHEST, whole=True),
        ),
    )

    def odds(self, situation: Values) -> Odds:
        numbers = (situation.whole(field.key) for field in self.form.fields)
        chance = melee.chance_to_win(*numbers, bool(situation.several(FLAGS)))
        return Odds.exactly(0, {"win": chance, "lose": 1 - chance})

    def resolve(self, situation: Values, dice: Dice) -> list[Event]:
        def pool(whose: str, flag: bool) -> Pool:
            rolled = tuple(dice.roll(6) for _ in range(situation.whole(f"{whose}attacks")))
            again = tuple(dice.roll(6) for _ in range(rolled.count(REROLLED) * flag))
            fightin = situation.whole(f"{whose}fightin")
            return Pool(dice=rolled, rerolls=again, best=max(rolled + again), fightin=fightin)

        own, foe = pool("", bool(situation.several(FLAGS))), pool("foe-", False)
        won = melee.prevails(Showing(own.best, own.fightin), Showing(foe.best, foe.fightin))
        roll_off = None
        if won is None:
            won = melee.wins_the_roll_off(roll_off := dice.roll(6))
        return [Clashed(own=own, foe=foe, roll_off=roll_off, won=won)]
