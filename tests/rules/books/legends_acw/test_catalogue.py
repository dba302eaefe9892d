"""Weapons and traits that only a fight's own catalogue knows, and the arms of a stored position."""

import pytest

from rules.books.legends_acw.book import BOOK
from rules.books.legends_acw.events import Fired, Purpose
from rules.content.catalogue import CATALOGUE_TEXT
from tests.rules.books.legends_acw.parade import Parade, duel, man
from tests.rules.skirmish import named


def gifted(roll):
    return f'{CATALOGUE_TEXT}\n[traits.gifted]\nname = "Gifted"\nmodifies = {{ {roll} = 1 }}'


def trooper_with(**unlisted):
    """Figures are checked against the catalogue that ships, so this one goes unchecked."""
    return man("A").model_copy(update=unlisted)


GIFTED = trooper_with(traits=("gifted",))


def test_a_weapon_like_the_sharps_is_a_buffalo_gun(dice):
    catalogue = f'{CATALOGUE_TEXT}\n[weapons.big-fifty]\nname = "Big Fifty"\nlike = "sharps"'
    hunter, tough = trooper_with(weapons=("big-fifty",)), man("B", "sergeant")
    fight = duel(dice, hunter, tough, squares=("A5", "AE5"), catalogue=catalogue)
    fight.shoot("B", 4, 3)
    (shot,) = fight.told(Fired)
    assert (shot.weapon, shot.range, shot.attempts[0].dice[-1].need) == ("big-fifty", 30, 4)
    assert str(fight["A"].arms[0]) == "Big Fifty (empty)"


def test_a_trait_for_shooting_lowers_the_roll_to_hit(dice):
    fight = duel(dice, GIFTED, catalogue=gifted("shoot"))
    fight.shoot("B", 2)
    (shot,) = fight.told(Fired)
    assert (named(shot.modifiers), shot.attempts[0].dice[0].need) == ({"Gifted": 1}, 3)


def test_a_trait_for_nerve_adds_to_pluck(dice):
    posse, at = [man("H", "sergeant"), GIFTED], {"H": "C5", "A": "J5", "B": "AJ16"}
    fight = Parade(dice, posse, [man("B")], at=at, rolls=[66], catalogue=gifted("nerve"))
    assert fight.tests(Purpose.ISOLATED) == {"A": {"Pluck": 3, "Gifted": 1}}


def test_a_trait_for_moving_adds_an_inch(dice):
    fight = duel(dice, GIFTED, catalogue=gifted("move"))
    fight.walk("C12")
    assert fight.where("A") == "C12"


@pytest.mark.parametrize(
    ("roll", "number"), [("speed", "fightin"), ("brawl", "strength"), ("block", "grit")]
)
def test_a_trait_for_fighting_raises_one_number_of_the_profile(dice, roll, number):
    fight = duel(dice, GIFTED, catalogue=gifted(roll))
    better, plain = (fight[name].profile(fight.book.tables) for name in "AB")
    assert better == plain._replace(**{number: 4})


def test_arms_stored_in_format_1_are_read_as_they_stood(dice):
    stored = duel(dice, man("A", "trooper", "musket", "spear")).position.model_dump(mode="json")
    del stored["format"]
    stored["objective"] = {"scenario": "shootout", "carrier": ""}
    stored["fighters"][0]["arms"] = [
        {"id": "musket", "load": "jammed", "thrown_at": ""},
        {"id": "spear", "load": "thrown", "thrown_at": "b0"},
    ]
    stored["fighters"][1]["arms"] = []
    musket, spear = BOOK.read_position(stored).fighter("a0").arms
    assert (str(musket), str(spear), spear.lies) == ("Musket (jammed)", "Spear (thrown)", "b0")
