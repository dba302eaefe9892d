"""Traits that the rulebook knows only from the fight's catalogue."""

import pytest

from rules.books.aces_and_eights.book import BOOK
from rules.books.aces_and_eights.events import CountBegan
from rules.content.catalogue import CATALOGUE, Catalogue, Trait
from rules.rulebooks import RULEBOOKS
from tests.rules.books.aces_and_eights.street import MISS, accuracies, ann, counts, one_shot, street
from tests.rules.skirmish import named


@pytest.fixture
def scarred(monkeypatch, dice):
    """Starts a fight in which Ann has an injury that no table names, and that modifies rolls."""

    def start(**modifies):
        injuries = CATALOGUE.injuries | {"scarred": Trait(name="Scarred", modifies=modifies)}
        catalogue = Catalogue.model_construct(
            weapons=CATALOGUE.weapons, traits=CATALOGUE.traits, injuries=injuries
        )
        monkeypatch.setitem(RULEBOOKS, BOOK.id, BOOK.overridden({}, catalogue))
        return street(dice, ann(injuries=["scarred"]))

    return start


def test_a_modifier_to_speed_takes_counts_off_the_first_count(scarred):
    start = scarred(speed=1).told(CountBegan)[0].starts[0]
    assert (named(start.throw.modifiers), start.count) == ({"Competent": 2, "Scarred": -1}, 2)


def test_a_modifier_to_shooting_is_added_to_accuracy(scarred):
    fight = scarred(shoot=1)
    one_shot(fight, MISS)
    assert accuracies(fight) == [{"Scarred": 1}]


@pytest.mark.parametrize(("modifier", "each"), [(-1, 4), (1, 2), (5, 1)])
def test_a_modifier_to_moves_takes_counts_off_a_gait_but_leaves_one(scarred, modifier, each):
    fight = scarred(move=modifier)
    fight.choose("Move", feet=10)
    assert counts(fight) == [2 * each]


def test_a_legendary_figures_first_weapon_is_his_signature(dice):
    fight = street(dice, ann(traits=["legendary"]))
    assert fight["Ann"].arms[0].familiarity == "signature"
