from dataclasses import replace

import pytest

from rules.books.fire_and_steel.book import BOOK
from rules.books.fire_and_steel.events import Looked, Revealed
from rules.content.ready_made import READY_MADE
from rules.dice import seeded_dice
from rules.engine.actions import Reply, Undo
from rules.engine.intents import BRAWL
from rules.engine.lobby import Lobby
from rules.engine.play import begin, play
from rules.engine.view import UndoTerms
from rules.figures import Figure, Posse
from rules.maps.reading import SHIPPED
from tests.rules.books.fire_and_steel.street import Street, anywhere, at, unarmed
from tests.rules.skirmish import SEED, named


def watched(dice, piece, column, counter=None, spotter=None):
    """A, who has a horse and so is in the open, watches B, who is behind something."""
    screen = f"{chr(ord(column) - 1)}1:{chr(ord(column) - 1)}12"
    return Street(
        dice,
        pieces={piece: screen},
        hiding=True,
        A=spotter or unarmed("A6", horse=True),
        B=at(f"{column}6", **counter or {"weapons": ()}),
    )


def looked(fight):
    return named(fight.told(Looked)[-1].throw.modifiers)


def test_figures_are_shuffled_under_their_counters_but_for_riders_and_flags(dice):
    dice.orders.append((2, 1))
    fight = Street(
        dice,
        hiding=True,
        A=anywhere("bow"),
        C=anywhere(roles=["unit-flag"]),
        E=anywhere("sharps"),
        B=anywhere(horse=True),
    )
    assert [fight[name].name for name in "ACEB"] == ["Counter 3a", "Counter 2a", "Counter 1a", "B"]
    assert [arm.weapon.id for arm in fight["E"].arms] == ["sharps"]
    assert all(f.arms == [] and f.masked for f in fight.view(1).position.posse(0))


@pytest.mark.parametrize(
    ("scenario", "hidden"),
    [("high-noon", ""), ("saloon-brawl", ""), ("ambush", "AB"), ("jailbreak", "ACB")],
)
def test_those_who_are_plain_anyway_do_not_hide(dice, scenario, hidden):
    fight = Street(dice, hiding=True, scenario=scenario, A=anywhere(), C=anywhere(), B=anywhere())
    own = [f for seat in (0, 1) for f in fight.view(seat).position.posse(seat)]
    assert "".join(f.figure.name for f in own if f.hidden) == hidden


@pytest.mark.parametrize(
    ("piece", "column", "modifier"),
    [
        ("fence", "G", -1),
        ("fence", "L", -1),
        ("fence", "M", -2),
        ("wall", "D", -1),
        ("wall", "L", -3),
    ],
)
@pytest.mark.parametrize("spotted", [True, False])
def test_distance_counts_against_spotting_and_one_succeeds(dice, piece, column, modifier, spotted):
    fight = watched(dice, piece, column)
    fight.wait()
    fight.choose("Lie low this turn", spotted - modifier)
    assert sum(looked(fight).values()) == modifier
    assert fight["B"].hidden is not spotted


def test_a_counter_that_could_not_be_missed_needs_no_roll(dice):
    assert not watched(dice, "road", "Z")["B"].hidden
    assert not watched(dice, "fence", "F")["B"].hidden


def test_a_counter_is_judged_where_it_stops_and_not_on_the_ground_that_it_crossed(dice):
    cliffs = {"cliff": "H1:H4 H7:H11"}
    fight = Street(dice, pieces=cliffs, hiding=True, A=at("I2"), B=unarmed("A6", horse=True))
    fight.walk("I9")
    fight.pass_until(lambda: fight.position.turn == 2)
    assert (fight.square("A"), fight["A"].hidden) == ("I9", True)


def test_the_table_is_told_who_could_not_miss_a_counter(dice):
    fight = Street(
        dice,
        pieces={"cliff": "H1:H4 A3:G3"},
        hiding=True,
        A=at("I2"),
        B=unarmed("A1", horse=True),
        D=unarmed("A6", horse=True),
    )
    fight.walk("I6")
    assert [(e.figure, e.seen_by) for e in fight.told(Revealed)] == [("a0", "b1")]


def test_a_counter_too_far_off_in_cover_is_not_rolled_for(dice):
    fight = watched(dice, "wall", "S")
    fight.wait()
    fight.choose("Lie low this turn")
    assert (fight["B"].hidden, fight.position.turn) == (True, 2)


def test_a_flag_an_npoa_hurry_and_a_sharp_eye_all_help(dice):
    spotter = unarmed("A6", horse=True, traits=["observant"])
    fight = watched(dice, "wall", "Y", {"roles": ["unit-flag"]}, spotter)
    fight.aim("Counter 1b")
    fight.wait()
    fight.walk("Y2")
    fight.choose("Lie low this turn", 2)
    assert looked(fight) == {
        "distance, in cover": -8,
        "conspicuous": 1,
        "moved in the NpoA": 2,
        "moved fast": 2,
        "Observant": 1,
    }


def test_one_impulse_of_movement_does_not_catch_the_eye(dice):
    fight = watched(dice, "wall", "M")
    fight.wait()
    fight.walk("M4")
    fight.choose("Lie low this turn", 1)
    assert looked(fight) == {"distance, in cover": -4}


def test_a_counter_cannot_be_attacked_and_is_a_surprise_target_when_first_spotted(dice):
    fight = watched(dice, "wall", "J", spotter=at("A6", horse=True))
    assert fight.labels("Shoot") == fight.labels("Charge") == []
    fight.to_combat(6, 1)
    fight.shoot("B", 1)
    assert fight.added("A")["surprise target"] == -1
    fight.to_combat(1)
    fight.shoot("B", 1)
    assert "surprise target" not in fight.added("A")


def test_there_is_no_surprise_in_the_npoa(dice):
    fight = watched(dice, "wall", "J", spotter=at("A6", horse=True))
    fight.aim("Counter 1b")
    fight.to_combat(6, 1)
    fight.shoot("B", 1)
    assert "surprise target" not in fight.added("A")


def test_a_counter_is_asked_in_private_whatever_it_carries_and_firing_reveals_it(dice):
    fight = watched(dice, "wall", "S", {"weapons": ("schofield",)})
    fight.to_combat(3)
    assert (fight.labels(), fight.view(0).questions[0].options) == (["Hold fire"], ())
    fight = watched(dice, "wall", "S", {"weapons": ("henry",), "response": 2, "grade": "greenhorn"})
    fight.to_combat(3)
    assert fight.initiative("B") == {}
    fight.shoot("A", 1)
    assert not fight["B"].hidden


def test_a_charge_out_of_hiding_is_a_surprise(dice):
    fight = Street(dice, hiding=True, A=anywhere("bowie-knife"), B=anywhere(weapons=(), horse=True))
    fight.choose("B", menu="Charge")
    fight.to_combat(6, 1)
    fight.choose("B", 1, 1)
    assert (fight.added("A")["surprise attack"], fight.initiative("B")["surprised"]) == (1, -4)


def test_an_own_table_rolls_once_for_each_counter_or_names_those_in_plain_view(dice):
    fight = Street(
        dice, hiding=True, A=anywhere(weapons=(), horse=True), B=anywhere(), D=anywhere()
    )
    fight.to_combat()
    fight.choose("Counter 1b", 3, range=9, cover="moderate")
    assert (looked(fight), fight.labels("Roll")) == ({"distance, in cover": -3}, ["Counter 2b"])
    fight.choose("Counters in plain view…", 1, 1, who=("b1",))
    assert (fight["B"].hidden, fight["D"].hidden) == (True, False)


def test_taking_back_what_revealed_a_counter_needs_consent(dice):
    fight = Street(dice, hiding=True, A=anywhere(horse=True), B=anywhere())
    fight.choose("Counters in plain view…", who=("b0",))
    assert fight.view(0).undo is UndoTerms.NEEDS_CONSENT
    fight.play(Undo())
    assert fight["B"].hidden


def test_a_morale_test_does_not_show_which_counter_is_the_leader(dice):
    def modifiers(order):
        dice.orders += [order, (4, 1, 2, 3)]
        fight = Street(
            dice,
            pieces={"cliff": "A3:Z3"},
            hiding=True,
            A=unarmed("A1", horse=True),
            C=unarmed("A5", roles=["leader"]),
            E=unarmed("Z5"),
            B=at("J1", horse=True),
        )
        fight.shoot("A", 3, 6)
        return fight.morale("A")

    assert modifiers((1, 2)) == modifiers((2, 1))


ODD_PAIR = (
    Figure(
        name="Slow",
        roles=["leader"],
        weapons=["sharps", "lance"],
        injuries=["game-leg", "sluggish"],
        dynamite=1,
    ),
    Figure(
        name="Quick", grade="renowned", alertness=2, response=2, traits=["woodsman", "observant"]
    ),
)


@pytest.mark.parametrize("ground", ["farm", "main-street", None])
@pytest.mark.parametrize("need", [5, 10])
def test_the_enemy_sees_the_same_fight_whoever_is_under_the_counters(ground, need):
    """Two fights on the same dice, in which spotting is hard and nobody gives himself up."""
    book = BOOK.overridden({"spotting.need": need})

    def start(pair):
        lobby = Lobby(rulebook=BOOK.id, map=ground and SHIPPED[ground], turn_limit=3)
        lobby.seat(Posse(name="Pair", figures=(*pair, Figure(name="Rider", horse=True))))
        lobby.seat(READY_MADE["cowboys"])
        return begin(book, lobby, SEED, "0")

    one, other = start(ODD_PAIR), start(ODD_PAIR[::-1])
    whims, compared = seeded_dice(SEED, "whims"), 0
    while all(fighter.hidden for fighter in one.moment.position.fighters[:2]):
        for seat in (1, None):
            seen, twin = one.view(seat), other.view(seat)
            assert (seen.position, seen.events) == (twin.position, twin.events)
            assert [outline(q) for q in seen.questions] == [outline(q) for q in twin.questions]
        (question,), (twin_question,) = one.moment.questions, other.moment.questions
        shared = [o for o in question.options if twin_question.offers(o.key)]
        quiet = [o for o in shared if o.verb != BRAWL and o.key != "plain-view"]
        answer = replace(question, options=tuple(quiet)).sample(whims)
        reply = Reply(seat=question.seat, question=one.fight.question, answer=answer)
        one, other = (play(book, o.fight, reply, str(compared), o.moment) for o in (one, other))
        compared += 1
    assert compared > 10


def outline(question):
    return question.seat, question.prompt, [(o.key, o.label, o.detail) for o in question.options]
