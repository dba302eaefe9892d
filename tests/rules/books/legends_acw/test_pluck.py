import pytest

from rules.books.legends_acw.events import Purpose, Routed
from rules.engine.events import Checked
from rules.engine.position import Ending, Status
from rules.maps.reading import SHIPPED
from tests.rules.books.legends_acw.parade import DOWN, Parade, man

ENEMY = [man("B")]


def straggling(dice, ours, at, *rolls, **options):
    return Parade(dice, ours, ENEMY, at={"B": "AJ16"} | at, rolls=rolls, **options)


@pytest.mark.parametrize(
    ("rank", "near", "far"),
    [("sergeant", "P5", "Q5"), ("lieutenant", "P5", "Q5"), ("major", "V5", "W5")],
)
def test_a_friendly_heros_pluck_reaches_six_inches_and_a_majors_twelve(dice, rank, near, far):
    ours = [man("A"), man("C")], [man("H", rank)]
    state = {"C": DOWN}
    assert not straggling(dice, ours, {"A": "J5", "C": "A1", "H": near}, state=state).draws[1:]
    fight = straggling(dice, ours, {"A": "J5", "C": "A1", "H": far}, 66, state=state)
    assert fight.tests(Purpose.ISOLATED) == {"A": {"Pluck": 3}}


def test_on_a_map_a_henchman_tests_though_his_posse_has_never_moved(dice):
    fight = straggling(dice, [man("H", "sergeant"), man("A")], {"H": "C5", "A": "J5"}, 66)
    fight.until_turn(2, 66)
    assert len(fight.told(Checked, purpose=Purpose.ISOLATED)) == 2


@pytest.mark.parametrize("ground", ["main-street", "corral"])
def test_faro_deploys_every_henchman_within_six_inches_of_his_sergeant(dice, ground):
    posse = [man("H", "sergeant"), *(man(f"A{number}") for number in range(15))]
    fight = Parade(dice, posse, ENEMY, map=SHIPPED[ground], cards=(1, 0))
    placed = fight.position.ground
    hero, *henchmen = map(placed.node, fight.position.standing(0))
    assert max(placed.field.apart(hero, node) for node in henchmen) <= 6
    assert len({hero, *henchmen}) == len(posse)


CHAIN = {"H": "C5", "C": "I5", "E": "K5", "A": "M5"}


def test_a_chain_of_two_inch_links_to_the_posses_hero_prevents_isolation(dice):
    names = {"H": "C5", "C": "E5", "E": "G5", "G": "I5", "I": "K5", "A": "M5"}
    posse = [man("H", "sergeant"), *map(man, "CEGIA")]
    assert straggling(dice, posse, names).tests(Purpose.ISOLATED) == {}
    assert list(straggling(dice, posse, names | {"A": "N5"}, 66).tests(Purpose.ISOLATED)) == ["A"]


def test_links_must_reach_the_hero_himself(dice):
    fight = straggling(dice, [man("H", "sergeant"), *map(man, "CEA")], CHAIN, 66, 66)
    assert list(fight.tests(Purpose.ISOLATED)) == ["E", "A"]


def test_links_to_another_posses_hero_do_not_count(dice):
    at = {"H": "C5", "C": "E5", "E": "G5", "G": "I5", "A": "K5"}
    fight = straggling(dice, (list(map(man, "CEGA")), [man("H", "sergeant")]), at, 66)
    assert list(fight.tests(Purpose.ISOLATED)) == ["A"]


@pytest.mark.parametrize(
    ("at", "modifiers"),
    [
        ({}, {"friends near": 1}),
        ({"E": "J12"}, {}),
        ({"E": "J12", "B": "P5"}, {"enemy near": -1}),
        ({"B": "P5"}, {"friends near": 1, "enemy near": -1}),
        ({"B": "Q5"}, {"friends near": 1}),
    ],
)
def test_two_friends_within_six_inches_help_and_an_enemy_hinders(dice, at, modifiers):
    at = {"A": "J5", "C": "J6", "E": "J11"} | at
    fight = straggling(dice, list(map(man, "ACE")), at, 66, 66, 66)
    assert fight.tests(Purpose.ISOLATED)["A"] == {"Pluck": 3} | modifiers


@pytest.mark.parametrize(
    ("unit", "national", "bonus"),
    [
        ("P5", "W5", {"unit flag": 1}),
        ("Q5", "W5", {}),
        ("Q5", "V5", {"national flag": 2}),
        ("P5", "V5", {"national flag": 2}),
    ],
)
def test_the_best_flag_in_reach_adds_to_pluck(dice, unit, national, bonus):
    ours = [man("A"), man("U", roles=["unit-flag"])], [man("N", roles=["national-flag"])]
    fight = straggling(dice, ours, {"A": "J5", "U": unit, "N": national}, 66, 66)
    assert fight.tests(Purpose.ISOLATED)["A"] == {"Pluck": 3} | bonus


def lone(dice, square, roll, hero="AJ1", roles=(), **options):
    posse = [man("A"), man("H", "sergeant", roles=roles)]
    return straggling(dice, posse, {"A": square, "H": hero}, roll, **options)


@pytest.mark.parametrize(("roll", "square"), [(34, "J5"), (33, "D5")])
def test_under_ten_he_flees_a_full_move_toward_his_own_edge(dice, roll, square):
    assert lone(dice, "J5", roll).where("A") == square


def test_a_figure_that_flees_does_not_shoot(dice):
    fight = straggling(
        dice,
        [man("A", "trooper", "schofield"), man("H", "sergeant")],
        {"A": "J5", "H": "AJ1", "B": "J8"},
        11,
    )
    assert (fight.where("A"), fight.labels("Shoot")) == ("D5", [])


def test_flight_off_the_edge_is_for_good(dice):
    assert lone(dice, "E5", 11)["A"].status is Status.FLED


@pytest.mark.parametrize(
    ("flag", "options", "square"),
    [
        ("R5", {}, "P5"),
        ("R5", {"orders": {"to-the-flag": "no"}}, "D5"),
        ("R5", {"pieces": {"cliff": "N1:N9"}}, "D5"),
        ("U5", {}, "D5"),
    ],
)
def test_he_may_flee_to_a_flag_that_is_in_sight_and_nearer(dice, flag, options, square):
    assert lone(dice, "J5", 11, flag, ["unit-flag"], **options).where("A") == square


def mauled(dice, lost, *rolls, leader=None, others=(), at=None, mates=()):
    posse = [leader or man("A", "sergeant", roles=["leader"]), *mates, *map(man, lost), man("Z")]
    squares = {"A": "J5", "Z": "J6", "B": "AJ16"} | dict.fromkeys(lost, "A1") | (at or {})
    state = dict.fromkeys(lost, DOWN)
    return Parade(
        dice,
        (posse, *others),
        ENEMY,
        at=squares,
        state=state,
        rolls=rolls,
        cards=(12, 11, 10, 0)[-2 - len(others) :],
    )


def test_losing_exactly_half_needs_no_test(dice):
    assert mauled(dice, "CD").tests(Purpose.ROUT) == {}


@pytest.mark.parametrize(("roll", "status"), [(33, Status.STANDING), (23, Status.FLED)])
def test_over_half_lost_the_whole_posse_routs_on_one_failed_test(dice, roll, status):
    fight = mauled(dice, "CDE", roll)
    assert (fight["A"].status, fight["Z"].status, fight.fight.over) == (status, status, roll == 23)


def test_the_test_comes_again_only_after_a_further_loss(dice):
    fight = mauled(dice, "CDE", 66, at={"B": "P6"})
    fight.until_turn(2)
    fight.shoot("Z", 4, 4)
    fight.until_turn(3, 11)
    assert len(fight.told(Routed)) == 1


def test_one_posses_rout_leaves_its_players_other_posse(dice):
    fight = mauled(dice, "CDE", 11, others=[[man("H", "major")]], at={"H": "J4"})
    assert (fight["A"].status, fight["H"].standing, fight.fight.over) == (Status.FLED, True, False)
    assert fight.tests(Purpose.ROUT) == {"A": {"Pluck": 4}}


HENCHMAN = man("A", roles=["leader"])


@pytest.mark.parametrize(
    ("mates", "others", "at", "used"),
    [
        ([], [man("M", "major"), man("S", "sergeant")], {"M": "U5", "S": "K5"}, {"M's Pluck": 5}),
        ([], [man("M", "major"), man("S", "sergeant")], {"M": "W5", "S": "K5"}, {"S's Pluck": 4}),
        ([man("O", "sergeant")], [man("S", "sergeant")], {"O": "O5", "S": "K5"}, {"O's Pluck": 4}),
        (
            [man("O", "sergeant"), man("P", "sergeant")],
            [],
            {"O": "O5", "P": "M5"},
            {"P's Pluck": 4},
        ),
        (
            [man("O", "sergeant")],
            [man("L", "lieutenant", injuries=["bad-nerves"])],
            {"O": "K5", "L": "O5"},
            {"Pluck": 3},
        ),
    ],
    ids=["rank", "reach", "own posse", "closest", "rank though it is no better"],
)
def test_whose_pluck_a_henchman_uses(dice, mates, others, at, used):
    others = [others] if others else []
    fight = mauled(dice, "CDEFG", 66, leader=HENCHMAN, mates=mates, others=others, at=at)
    assert fight.tests(Purpose.ROUT) == {"A": used}


def test_if_every_posse_routs_at_once_nobody_wins(dice):
    posses = list(map(man, "ACE")), list(map(man, "BDF"))
    fight = Parade(dice, *posses, state=dict.fromkeys("CEDF", DOWN), rolls=(11, 11))
    assert (fight.position.result.ending, fight.position.result.winner) == (Ending.ALL_BROKE, None)


def test_a_figure_that_joined_later_does_not_rout(dice):
    state = dict.fromkeys("CE", DOWN) | {"Jailbird Jack": {"status": Status.STANDING}}
    fight = Parade(
        dice, list(map(man, "ACE")), ENEMY, state=state, rolls=[11], scenario="jailbreak"
    )
    assert (fight["A"].status, fight["Jailbird Jack"].standing) == (Status.FLED, True)
