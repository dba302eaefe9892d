import pytest

from bot.traces import MOST_KEPT, Trace, Traces
from rules.content.ready_made import READY_MADE
from rules.engine.actions import Reply, Undo
from rules.engine.intents import Shoot
from rules.engine.lobby import Lobby
from rules.engine.steps import replay
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import POSSE_RULEBOOKS
from tests.rules.maps.sketch import sketch, walk

FACING = "A . . . . . B"


def traced(fight):
    """Traces that follow every further action of a fight."""
    traces, keep = Traces(), fight._keep

    def follow(outcome):
        traces.follow(fight.fight, replay(fight.book, fight.fight), outcome)
        keep(outcome)

    fight._keep = follow
    return traces


def trigger_happy(view, dice):
    """Takes any shot that needs no form, and otherwise plays at random."""
    for option in view.question.options_to(Shoot):
        if option.form is None:
            return Reply(seat=view.seat, question=view.key, answer=option.answer())
    return OPPONENTS["random"](view, dice)


def test_a_trail_goes_round_what_the_figure_went_round(dice):
    fight = sketch(dice, "A # . . . B\n. # . . . .")
    traces = traced(fight)
    walk(fight, "C2")
    (trail,) = traces.recent
    assert (trail.squares[0], trail.squares[-1], trail.hit) == ("A1", "C2", None)
    assert set(trail.squares[1:-1]) & {"A3", "B3", "C3"}


def test_an_undo_takes_back_the_last_trail_and_leaves_the_one_before(dice):
    fight = sketch(dice, FACING)
    traces = traced(fight)
    walk(fight, "A4")
    walk(fight, "A1")
    assert [trace.squares for trace in traces.recent] == [("A1", "A4"), ("A4", "A1")]
    fight.play(Undo())
    assert [trace.squares for trace in traces.recent] == [("A1", "A4")]


@pytest.mark.parametrize(("roll", "hit"), [((5, 6), True), ((1, 3), False)])
def test_a_shot_runs_from_shooter_to_target_and_says_whether_it_hit(dice, roll, hit):
    fight = sketch(dice, FACING)
    fight.set("B", token=False)
    traces = traced(fight)
    fight.shoot("B", roll)
    assert [(t.squares, t.hit) for t in traces.recent if t.figure == "a0"] == [(("A1", "G1"), hit)]


def test_a_seat_is_shown_what_has_happened_since_it_answered():
    old, new = (Trace(number=number, figure="a0", squares=("A1", "A2")) for number in (3, 8))
    traces = Traces(recent=[old, new], seen={0: 8, 1: 2})
    assert traces.since(0) == traces.since(None) == traces.since() == [new]
    assert traces.since(1) == traces.since(0, 1) == traces.since(2) == [old, new]


@pytest.mark.parametrize("book", POSSE_RULEBOOKS.values(), ids=lambda book: book.id)
def test_every_rulebook_leaves_trails_and_shots(book):
    lobby = Lobby(rulebook=book.id, map=SHIPPED["saloon"])
    for posse in list(READY_MADE.values())[:2]:
        lobby.seat(posse)
    outcomes = play_out(book, lobby, [trigger_happy] * 2, bytes(32))
    traces, before, kinds = Traces(), next(outcomes), set()
    for after in outcomes:
        traces.follow(before.fight, before.moment, after)
        assert len(traces.recent) <= MOST_KEPT
        before, kinds = after, kinds | {trace.hit for trace in traces.recent}
        if len(kinds) == 3:
            break
    assert kinds == {None, True, False}
