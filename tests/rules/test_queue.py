"""Each order that the Queue offers in a rulebook is followed there."""

from copy import copy

import pytest

from bot.ui.queue import intents
from rules.dice import seeded_dice
from rules.engine.actions import Reply
from rules.engine.intents import (
    BRAWL,
    MOVE,
    SHOOT,
    Advance,
    Aim,
    Attack,
    Brawl,
    Delegate,
    Finish,
    Move,
    Reload,
    Shoot,
    TakeCover,
)
from rules.engine.lobby import Lobby, Pace
from rules.engine.plans import Plan
from rules.engine.play import begin, play
from rules.figures import Posse
from rules.ground.placement import Stand
from rules.ground.survey import Survey
from rules.opponents.queue import Queue, QueuedPlan
from rules.rulebooks import RULEBOOKS
from rules.skirmish.arms import Readiness
from tests.rules.books import each_book
from tests.rules.books.aces_and_eights.street import street
from tests.rules.skirmish import SEED, figure

ACES, STEEL, LEGENDS = "aces-and-eights", "fire-and-steel", "legends-acw"
TWO_DICE = ["battleground", "magnificent-seven"]

YARD = """
name = "Yard"
width = 26
height = 20
landmarks = { west = "H10", east = "X10" }
pieces.wall = ["J12:J14"]
pieces.cliff = ["Y1:Y3"]
"""
MOST_QUESTIONS = 100


def opening(rulebook, east="O", rig=None):
    """Ann and Eve face Bob and Cy, who stand in the column `east`, or else at an own table."""
    lobby = Lobby(rulebook=rulebook, map=east and YARD, pace=Pace.POST, turn_limit=2)
    for leader, other in (("Ann", "Eve"), ("Bob", "Cy")):
        lobby.seat(Posse(name=leader, figures=[figure(leader, grade="expert"), figure(other)]))
    book = copy(RULEBOOKS[rulebook])
    position = book.set_up(lobby)
    squares = {"a0": "H10", "a1": "H11", "b0": f"{east}10", "b1": f"{east}11"} if east else {}
    for key, square in squares.items():
        position.ground.stands[key] = Stand(square=square, facing=(1 if "a" in key else -1, 0))
        position.fighter(key).hidden = False
    if rig:
        rig(position.fighter("a1"))
    book.set_up = lambda _: position
    return begin(book, lobby, SEED, "0")


class FirstTurn:
    """One order is queued for Eve, with any who act as one with her. The others all pass."""

    def __init__(self, book, first, then, east="O", rig=None):
        outcome, dice = opening(book, east, rig), seeded_dice(SEED, "deputy")
        group = next(g for g in outcome.book.groups(outcome.moment.position, 0) if "a1" in g)
        queue = Queue(plans=[QueuedPlan(plan=Plan(steps=[first], then=then), figures=group)])
        self.taken = []
        for number in range(1, MOST_QUESTIONS):
            view = outcome.view(outcome.view(None).awaited[0])
            answer = queue.answer(view, dice) if view.seat == 0 else None
            if view.question.figure in group:
                assert answer, f"her player is asked: {view.question.prompt}"
                self.taken.append(view.question.option(answer.option))
            answer = answer or view.question.default_answer()
            reply = Reply(seat=view.seat, question=view.key, answer=answer)
            outcome = play(outcome.book, outcome.fight, reply, str(number))
            self.position = outcome.moment.position
            if outcome.fight.over or self.position.turn > 1:
                break
        else:
            pytest.fail("the turn does not end")
        self.survey = Survey(self.position, self.position.ground, outcome.book.tables)
        self.eve = self.position.fighter("a1")

    @property
    def keys(self):
        return [option.key for option in self.taken]


@each_book
@pytest.mark.parametrize("east", ["O", None], ids=["map", "own-table"])
def test_aim_is_offered_only_where_it_can_be_followed(book, east):
    view = opening(book, east).view(0)
    offered = ["aim" in [c.key for c in intents(view, first)] for first in (True, False)]
    assert offered == [book != LEGENDS, book in (ACES, STEEL)]


@each_book
@pytest.mark.parametrize(
    ("intent", "east", "verb"),
    [(Shoot, "O", SHOOT), (Attack, "K", SHOOT), (Brawl, "L", BRAWL)],
)
def test_an_attack_is_made_on_the_target_that_was_named(book, intent, east, verb):
    first, *_ = FirstTurn(book, intent(target="b1"), Finish(), east).taken
    assert (first.verb, first.target) == (verb, "b1")


@each_book
def test_a_move_goes_to_its_square(book):
    turn = FirstTurn(book, Move(to="I8"), Finish())
    movers = ["a0", "a1"] if book == LEGENDS else ["a1"]
    assert "I8" in [turn.position.ground.stands[key].square for key in movers]


@each_book
def test_an_advance_closes_on_its_target(book):
    turn = FirstTurn(book, Advance(target="b1"), Finish(), "X")
    assert turn.survey.apart(turn.eve, turn.position.fighter("b1")) < 12


@each_book
def test_cover_is_taken_within_one_move(book):
    turn = FirstTurn(book, TakeCover(), Finish())
    assert turn.survey.field.features[turn.survey.node(turn.eve)] == "by the wall"


@each_book
def test_doing_nothing_is_a_pass_and_sharp_does_something(book):
    assert set(FirstTurn(book, Finish(), Finish()).keys) == {"done"}
    verbs = {option.verb for option in FirstTurn(book, Delegate(), Delegate()).taken}
    assert verbs & {SHOOT, BRAWL, MOVE}


@pytest.mark.parametrize(
    ("book", "aiming"),
    [*((book, ["aim"]) for book in TWO_DICE), (ACES, ["aim-b1"]), (STEEL, ["aim", "aim-b1"])],
)
def test_a_figure_aims_and_then_shoots(book, aiming):
    turn = FirstTurn(book, Aim(target="b1"), Shoot(target="b1"))
    shot = turn.taken[len(aiming)]
    assert (turn.keys[: len(aiming)], shot.verb, shot.target) == (aiming, SHOOT, "b1")


@pytest.mark.parametrize("book", [ACES, STEEL])
@pytest.mark.parametrize("first", [Aim(target="b1"), Move(to="I8")])
def test_an_aim_that_lasts_is_taken_once_and_kept(book, first):
    turn = FirstTurn(book, first, Aim(target="b1"))
    assert turn.keys.count("aim-b1") == 1
    assert turn.eve.covering == "b1" if book == ACES else turn.eve.aim


@each_book
def test_a_first_action_that_needs_no_doing_gives_way_to_the_next(book):
    square = "H10" if book == LEGENDS else "H11"
    for first in (Reload(), Move(to=square)):
        assert FirstTurn(book, first, Shoot()).taken[0].verb == SHOOT


@pytest.mark.parametrize("book", [ACES, STEEL])
def test_a_figure_that_passes_first_goes_on_to_shoot_when_it_is_next_asked(book):
    passed, shot, *_ = FirstTurn(book, Finish(), Shoot()).taken
    assert (passed.key, shot.verb) == ("done", SHOOT)


@pytest.mark.parametrize(
    ("book", "field", "empty", "loaded"),
    [
        *((book, "readiness", Readiness.EMPTY, Readiness.READY) for book in TWO_DICE),
        (STEEL, "reloads", 2, 0),
        (LEGENDS, "readiness", Readiness.EMPTY, Readiness.READY),
    ],
)
def test_an_empty_gun_is_reloaded(book, field, empty, loaded):
    def unload(eve):
        setattr(eve.arms[0], field, empty)

    turn = FirstTurn(book, Reload(), Finish(), rig=unload)
    assert getattr(turn.eve.arms[0], field) == loaded


def test_an_order_to_reload_tops_up_a_gun_that_could_still_fire(dice):
    fight = street(dice)
    with fight.rigged() as position:
        position.fighter("a0").arms[0].rounds = 2
    queue = Queue(plans=[QueuedPlan(plan=Plan(steps=[Reload()], then=Shoot()))])
    fight.choose(queue.answer(fight.view(0), dice).option)
    assert fight["Ann"].arms[0].rounds == 6
