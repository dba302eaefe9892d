"""Weapons and traits that only a fight's own catalogue has."""

from rules.books.fire_and_steel.events import Looked
from tests.rules.books.fire_and_steel.street import Street, anywhere, at, unarmed
from tests.rules.skirmish import named

MISS = 1


def gifted(dice, roll, **street):
    """A fight in which the trait `gifted` adds 1 to one kind of roll."""
    entry = f'\n[traits.gifted]\nname = "Gifted"\nmodifies = {{ {roll} = 1 }}'
    return Street(dice, extra_entry=entry, **street)


def test_a_weapon_that_is_like_another_is_fired_as_that_is(dice):
    entry = '\n[weapons.hawken]\nname = "Hawken"\nlike = "rifled-musket"'
    fight = Street(dice, extra_entry=entry, A=at("A1", "hawken", grade="greenhorn"), B=at("U1"))
    fight.shoot("B", MISS)
    assert fight.added("A") == {"rifle at 20″": 4}
    assert fight["A"].kit() == ["Hawken (6 Reload markers)"]


def test_shoot_adds_to_a_shot(dice):
    fight = gifted(dice, "shoot", A=at("A1", traits=["gifted"]), B=unarmed("K1"))
    fight.shoot("B", MISS)
    assert fight.added("A")["Gifted"] == 1


def test_block_comes_off_an_opponents_blow(dice):
    fight = gifted(dice, "block", A=unarmed("A1"), B=unarmed("B1", traits=["gifted"]))
    fight.to_combat(6, 1, MISS, MISS)
    assert [fight.added(name).get("Gifted") for name in "AB"] == [-1, None]


def test_speed_adds_to_initiative(dice):
    fight = gifted(dice, "speed", A=at("A1", traits=["gifted"]), B=unarmed("K1"))
    fight.to_combat(1)
    assert fight.initiative("A") == {"Gifted": 1}


def test_notice_adds_to_spotting(dice):
    spotter = anywhere(traits=["gifted"], horse=True)
    fight = gifted(dice, "notice", hiding=True, A=spotter, B=anywhere())
    fight.to_combat()
    fight.choose("Counter 1b", 1, 1, range=12)
    assert named(fight.told(Looked)[0].throw.modifiers)["Gifted"] == 1


def test_move_lengthens_each_impulse_on_foot(dice):
    fight = gifted(dice, "move", A=anywhere(traits=["gifted"]), B=anywhere())
    assert "Move 12″" in fight.labels()
