"""The words of `/odds` and `/resolve`, as people type them."""

import pytest

from rules.errors import InvalidInputError
from rules.rulebooks import RULEBOOKS

ATTACKS = {
    f"{book.id} {kind}": attack
    for book in RULEBOOKS.values()
    for kind, attack in book.attacks.items()
}
SHOT = ATTACKS["battleground shot"]


@pytest.mark.parametrize("name", ATTACKS)
def test_every_flag_can_be_typed_with_spaces(name):
    attack = ATTACKS[name]
    words = " ".join(word for word in attack.example.split() if "=" in word)
    for flag in ("", *attack.flags):
        read = attack.read(f"{words} {flag.replace('-', ' ')}")
        assert read.several("flags") == ((flag,) if flag else ())


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("prone, target prone", ("prone", "target-prone")),
        ("prone target dodging", ("prone", "target-dodging")),
        ("Target  Prone aimed", ("target-prone", "aimed")),
    ],
)
def test_the_targets_posture_is_not_taken_for_the_shooters(words, flags):
    assert SHOT.read(f"weapon=henry range=7 {words}").several("flags") == flags


@pytest.mark.parametrize("typed", ["7 1/2", "7½", "7,5", "7.5''", "19.05 cm", "7 1/2 inches,"])
@pytest.mark.parametrize("name", ["battleground shot", "fire-and-steel shot"])
def test_a_value_can_be_several_words(name, typed):
    read = ATTACKS[name].read(f"range={typed} weapon=colt peacemaker wounds=1")
    assert (read.number("range"), read.choice("weapon")) == (7.5, "colt-peacemaker")


def test_a_key_can_be_typed_with_spaces_and_a_colon():
    read = ATTACKS["aces-and-eights shot"].read("weapon: henry feet=30 ft target gait=run")
    assert (read.choice("gait"), read.choice("target-gait")) == ("standing", "run")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("range=7 feet", "“feet”"),
        ("range=7 8", "“8”"),
        ("range=7 wounds=1in", "whole number"),
        ("range=7 prone target", "“target”"),
        ("range=7 aimed cm", "“cm”"),
    ],
)
def test_a_word_that_fits_nowhere_is_refused(words, advice):
    with pytest.raises(InvalidInputError, match=advice):
        SHOT.read(f"weapon=henry {words}")
