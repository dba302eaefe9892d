"""What a campaign's own weapon comes to in each rulebook. The usual numbers are the sheets'."""

import pytest

from rules.books.aces_and_eights import guns
from rules.books.aces_and_eights import shot as aces
from rules.books.aces_and_eights.gaits import Motion
from rules.books.aces_and_eights.wounds import Hurts
from rules.books.fire_and_steel import modifiers
from rules.books.fire_and_steel.weapons import FireAndSteelRow
from rules.books.legends_acw.weapons import Manner, manners_of, rating_of
from rules.campaign.campaign import Campaign
from rules.campaign.gunsmith import Design, forge
from rules.dice import total_of
from rules.gunfight import shot
from rules.gunfight.weapons import GunfightRow
from rules.rulebooks import RULEBOOKS


def made(like, **numbers):
    campaign = Campaign(name="Territory")
    forge(campaign, "Old Betsy", Design(like=like, **numbers))
    return campaign.catalogue.weapons["own1"]


DERRINGER = made("Peacemaker", shots=1, range=50, power=-1)
REPEATER = made("Musket", shots=9, range=150, power=2)


def test_in_a_gunfight_range_stretches_every_band_and_power_adds_to_the_roll():
    tables = RULEBOOKS["battleground"].tables
    assert shot.range_limits(tables, DERRINGER) == (1, 1, 3, 5, 7)  # From 1, 2, 5, 9 and 14.
    weak, usual = shot.Shot(DERRINGER, 7), shot.Shot(made("Peacemaker"), 14)
    assert total_of(shot.modifiers(tables, weak)) == total_of(shot.modifiers(tables, usual)) - 1
    assert (DERRINGER.one_shot, REPEATER.one_shot) == (True, False)
    assert not GunfightRow.of(DERRINGER).can_fan
    assert made("Coach gun", shots=1).barrels == 1


def test_in_fire_and_steel_power_adds_to_the_second_die_and_shots_decide_the_markers():
    tables = RULEBOOKS["fire-and-steel"].tables
    usual, row = FireAndSteelRow.of(made("Musket")), FireAndSteelRow.of(REPEATER)
    assert row.reach(tables) == pytest.approx(1.5 * usual.reach(tables), abs=0.5)
    assert total_of(modifiers.Shot(REPEATER, 1).attempt(tables).second) == 2
    assert [r.reloads(tables) for r in (usual, row, FireAndSteelRow.of(DERRINGER))] == [4, 0, 1]


def test_in_aces_and_eights_it_holds_its_shots():
    tables, gun = RULEBOOKS["aces-and-eights"].tables, guns.Gun(weapon=REPEATER)
    gun.fill(tables)
    assert (gun.rounds, guns.reach(tables, REPEATER), guns.reach(tables, DERRINGER)) == (
        9,
        1350,
        150,
    )


def test_in_aces_and_eights_power_adds_to_the_damage():
    tables, faces = RULEBOOKS["aces-and-eights"].tables, {"shoots": (19,), "rolls damage": (3,)}
    still, own = Motion(), guns.Familiarity.OWN
    taken = aces.Shot(REPEATER, 5, (), still, still, 0, Hurts(), own, [])
    result = aces.take(tables, taken, lambda label, *_: faces[label])
    assert result.points == (3 + 2 + 2) * 2  # A rifle does d8 + 2, and double in the chest.


def test_in_legends_power_adds_to_strength_and_one_shot_is_slow():
    tables = RULEBOOKS["legends-acw"].tables
    ratings = [rating_of(tables, weapon, 3) for weapon in (DERRINGER, REPEATER)]
    assert [(r.range, r.strength, r.slow) for r in ratings] == [(5, 2, True), (27, 5, False)]
    assert manners_of(DERRINGER) == (Manner.PLAIN,)
