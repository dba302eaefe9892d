import pytest

from rules.books.magnificent_seven.events import Learned, Rose
from rules.campaign.muster import muster
from rules.engine.actions import Concede, TimeOut
from rules.engine.lobby import Lobby
from rules.engine.position import Status
from rules.figures import PROFICIENCIES
from rules.gunfight.events import ShotRolled
from tests.rules.books.magnificent_seven.film import (
    ID,
    end_turn,
    film,
    gun_down,
    scenes,
    up,
)
from tests.rules.campaign.territory import RECOVERS, Territory
from tests.rules.skirmish import figure, named

FOES = [figure(name, grade="expert") for name in ("Ike", "Bo", "Cy", "Lem", "Zed")]
"""Having lost the initiative, they act last."""
TRAITS = ["Lightning-Fast", "Hardy", "Observant", "Woodsman"]


def killer(dice, **profile):
    """Doc has just dealt Ike a mortal wound."""
    fight = film(dice, [figure("Doc", **profile)], FOES)
    gun_down(fight, "Ike")
    fight.choose("Nobody")
    return fight


@pytest.mark.parametrize(
    ("grade", "points"),
    [("greenhorn", 0), ("competent", 1), ("practised", 3), ("expert", 5), ("renowned", 7)],
)
def test_a_figure_starts_with_the_points_of_its_class(dice, grade, points):
    assert film(dice, [figure("Doc", grade=grade)], FOES)["Doc"].figure.points == points


def test_a_mortal_wound_earns_a_tombstone_point_and_a_proficiency_point_at_once(dice):
    fight = killer(dice)
    assert (fight["Doc"].figure.points, len(fight.labels())) == (2, 5)
    fight.choose("Accuracy 1")
    fight.shoot("Bo", 12, 12, range=7)
    assert named(fight.told(ShotRolled)[-1].throw.modifiers)["Accuracy"] == 1
    assert not fight.told(Rose)


@pytest.mark.parametrize(
    ("grade", "points", "risen"),
    [
        ("greenhorn", 0, "competent"),
        ("competent", 2, "practised"),
        ("practised", 4, "expert"),
        ("expert", 6, "renowned"),
    ],
)
def test_levels_one_three_five_and_seven_bring_a_class_and_a_trait(dice, grade, points, risen):
    fight = killer(dice, grade=grade, points=points)
    fight.choose("Brawn 1")
    assert fight.labels() == TRAITS
    fight.choose("Hardy")
    doc = fight["Doc"].figure
    assert (doc.grade, doc.brawn, doc.traits) == (risen, 1, ("hardy",))


@pytest.mark.parametrize("grade", ["competent", "practised", "expert", "renowned"])
def test_the_even_levels_bring_neither(dice, grade):
    fight = killer(dice, grade=grade)
    fight.choose("Brawn 1")
    assert (fight["Doc"].figure.grade, fight.question.topic) == (grade, "action")


def test_a_new_class_changes_the_scene_and_the_actions_from_the_next_turn(dice):
    fight = killer(dice, grade="practised", points=4)
    fight.pass_until(lambda: fight.question.topic == "action")
    fight.choose("Move 6″")
    assert up(fight) == "Bo"
    end_turn(fight)
    assert scenes(fight) == [(1, "practised"), (2, "expert"), (1, "expert")]
    assert fight.question.prompt.startswith("Doc has 3 actions")


def test_what_is_left_is_given_without_asking_when_there_is_no_choice(dice):
    full = dict.fromkeys(PROFICIENCIES, 2) | {"agility": 1}
    fight = killer(dice, grade="greenhorn", traits=[t.lower() for t in TRAITS[1:]], **full)
    assert [gain.quality for gain in fight.told(Learned)] == ["agility", "lightning-fast"]


def test_a_figure_with_everything_still_rises(dice):
    full = dict.fromkeys(PROFICIENCIES, 2)
    fight = killer(dice, grade="greenhorn", traits=[t.lower() for t in TRAITS], **full)
    assert (fight["Doc"].figure.grade, fight.told(Learned)) == ("competent", [])


def test_an_unanswered_pick_takes_accuracy(dice):
    fight = killer(dice)
    fight.play(TimeOut())
    assert fight["Doc"].figure.accuracy == 1


def test_a_standing_order_places_the_point(dice):
    fight = film(dice, "Doc", FOES, orders={0: {"proficiency": "response"}})
    gun_down(fight, "Ike")
    fight.choose("Nobody")
    assert (fight["Doc"].figure.response, fight.question.topic) == (1, "action")


@pytest.mark.parametrize(("wounds", "rolls", "points"), [(0, (56, 56), 1), (3, (), 2)])
def test_a_plain_wound_earns_nothing_unless_it_kills(dice, wounds, rolls, points):
    fight = film(dice, "Doc", FOES)
    fight.set("Ike", token=False, wounds=wounds)
    fight.shoot("Ike", 35, *rolls, range=7)
    assert fight["Doc"].figure.points == points


def test_a_knock_out_earns_nothing(dice):
    fight = film(dice, "Doc", FOES)
    fight.brawl("Ike", 11, 66611, 12, how="touching")
    assert (fight["Ike"].status, fight["Doc"].figure.points) == (Status.KNOCKED_OUT, 1)


def test_killing_a_friend_earns_nothing(dice):
    fight = film(dice, "Doc Ada", FOES)
    fight.set("Ada", wounds=3)
    fight.shoot("Ike", 12, 23, range=7, ticks=("bystander",))
    fight.choose("Name them", 45, who=("Ada",))
    assert (fight["Ada"].status, fight["Doc"].figure.points) == (Status.SHOT_DOWN, 1)


def test_the_aftermath_counts_a_kill_once_and_keeps_no_pick_from_the_fight(dice):
    territory = Territory("Doc Ada Tom", "Ike Bo Cy")
    territory.change("Doc", points=2)
    lobby = Lobby(rulebook=ID, hired_guns=False)
    for roster in territory.rosters:
        lobby.seat(None)
        lobby.entrants[-1].roster = roster.key
    muster(territory.campaign, lobby)
    posses = (entrant.figures for entrant in lobby.entrants)
    fight = film(dice, *posses, townsfolk=4, initiative=(12, 65))
    gun_down(fight, "Ike")
    fight.pass_until(lambda: fight.question.topic == "action")
    in_the_fight = fight["Doc"].figure
    assert (in_the_fight.points, in_the_fight.grade, in_the_fight.accuracy) == (3, "practised", 1)
    fight.play(Concede(seat=1))
    territory.settle(lobby, fight.position, RECOVERS)
    doc = territory["Doc"]
    assert (doc.figure.points, doc.figure.grade, doc.advances) == (3, "practised", ["practised"])
    assert (doc.figure.accuracy, doc.figure.traits) == (0, ())
