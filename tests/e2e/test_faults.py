"""A fault in a rule is told to the table once, and never traps a game."""

import inspect
import logging
import random
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import rules
from rules.opponents import OPPONENTS
from rules.rulebooks import POSSE_RULEBOOKS, RULEBOOKS
from tests.e2e.campaigning import confirm, found_both, roster
from tests.e2e.driver import labels_of, text_of
from tests.e2e.thumbs import Thumbs
from tests.sweeping import seeds

HELD_UP = "Play is held up"
WAYS_ON = ["Try again", "Undo", "End the game"]
_RULES = str(Path(rules.__file__).parent)


class Sabotage:
    """While `after` is a number, every step raises at that many calls into the rules."""

    def __init__(self, monkeypatch, rulebook):
        self.after, self.raised = None, 0
        kind = type(RULEBOOKS[rulebook])
        step = kind.step

        def traced_step(book, table):
            tracer = sys.gettrace()
            sys.settrace(tracer if self.after is None else self._tripwire(self.after))
            try:
                step(book, table)
            finally:
                sys.settrace(tracer)

        monkeypatch.setattr(kind, "step", traced_step)

    def _tripwire(self, calls):
        countdown = iter(range(calls, -1, -1))

        def on_call(frame, event, argument):
            code = frame.f_code
            # A generator is also entered to be closed, and Python ignores what it raises then.
            counts = (
                code.co_filename.startswith(_RULES) and not code.co_flags & inspect.CO_GENERATOR
            )
            if counts and not next(countdown):
                self.raised += 1
                raise ZeroDivisionError(code.co_qualname)

        return on_call


@pytest.fixture
def errors(caplog):
    """Gives the errors logged so far. They do not fail the test."""
    yield lambda: [
        record for record in caplog.get_records("call") if record.levelno >= logging.ERROR
    ]
    caplog.get_records("call").clear()


@pytest.fixture
def sabotage(monkeypatch, errors):
    return Sabotage(monkeypatch, "battleground")


@pytest.fixture
async def held_up(street, sabotage):
    """Ann has pressed Aim, and the rules have failed."""
    sabotage.after = 0
    await street.press(street.ann, "Aim")
    return street


async def assert_it_ends_and_frees_the_posses(town, errors):
    await town.wait(70)
    assert town.story.count(HELD_UP) == 1
    assert labels_of(town.live) == WAYS_ON
    assert len(errors()) == 1
    assert "The game is over" in text_of(await town.slash(town.ann, "game end"))
    assert town.sql("SELECT count(*) FROM games WHERE open") == [(0,)]
    assert "Horse" in text_of(await town.slash(town.ann, "posse equip", figure="Ada", buy="horse"))
    assert (await roster(town, "Aces")).score.fights == 0


@pytest.mark.parametrize("seed", seeds(40, quick=2))
@pytest.mark.parametrize("rulebook", RULEBOOKS)
async def test_a_fault_at_any_point_of_a_step_is_told_and_the_game_can_be_ended(
    rivals, monkeypatch, errors, rulebook, seed
):
    town, chance = rivals, random.Random(f"{rulebook} {seed}")
    sabotage, thumbs = Sabotage(monkeypatch, rulebook), Thumbs(town, [town.ann, town.bob], seed)
    on_a_map = RULEBOOKS[rulebook].uses_posses and seed % 2
    await town.start(ready=False, rulebook=rulebook, map="main-street" if on_a_map else "own-table")
    clicks = chance.randrange(8)
    await thumbs.play_until(lambda _: thumbs.clicks >= clicks)
    sabotage.after = int(2 ** chance.uniform(0, 11))

    def tighten(_):
        """The fault comes earlier with each click, so that even the shortest steps meet it."""
        sabotage.after //= 3
        return sabotage.raised

    with suppress(Thumbs.RefusedError):
        await thumbs.play_until(tighten)
    if town.stored.fight.over and not sabotage.raised:
        pytest.skip("the fight was over before any fault")
    await assert_it_ends_and_frees_the_posses(town, errors)


@pytest.mark.parametrize("seed", seeds(20, quick=1))
@pytest.mark.parametrize("rulebook", POSSE_RULEBOOKS)
async def test_so_is_a_fault_on_a_bots_turn(rivals, monkeypatch, errors, rulebook, seed):
    town, chance = rivals, random.Random(f"{rulebook} {seed}")
    sabotage, decisions = Sabotage(monkeypatch, rulebook), iter(range(chance.randrange(6), -99, -1))
    sharp = OPPONENTS["sharp"]

    def sharp_and_then_a_fault(view, dice):
        if next(decisions) <= 0:
            sabotage.after = chance.randrange(4 if sabotage.after is not None else 300)
        return sharp(view, dice)

    monkeypatch.setitem(OPPONENTS, "sharp", sharp_and_then_a_fault)
    await town.start_against_sharp(rulebook=rulebook, map="main-street")
    with suppress(Thumbs.RefusedError):
        await Thumbs(town, [town.ann], seed).play_until(lambda _: sabotage.raised)
    await assert_it_ends_and_frees_the_posses(town, errors)


async def test_everybody_is_pinged_once_however_often_it_fails(held_up, errors):
    town = held_up
    assert {user.id for user in town.live.mentions} == {town.ann.id, town.bob.id}
    assert "gone wrong in my rules" in text_of(await town.slash(town.ann, "game skip"))
    await town.restart()
    await town.wait(420)
    assert (town.story.count(HELD_UP), errors()) == (1, [])


async def test_play_goes_on_once_the_rule_is_mended(held_up, sabotage):
    sabotage.after = None
    await held_up.press(held_up.bob, "Try again")
    await held_up.press(held_up.ann, "Aim")
    assert "June Calloway has 1 action left" in text_of(held_up.live)


async def test_any_player_can_undo_past_a_fault(held_up, sabotage):
    sabotage.after = None
    await held_up.press(held_up.bob, "Undo")
    assert "June Calloway" in labels_of(held_up.live)


async def test_any_player_can_end_a_game_that_is_held_up_but_no_stranger(held_up):
    town, notice = held_up, held_up.live
    assert "Only the referee" in text_of(await town.press(town.cy, "End the game"))
    asked = (await town.press(town.bob, "End the game", notice)).response
    await town.press(town.bob, "Yes, end it", asked)
    assert not town.stored.open


async def test_a_fight_can_be_conceded_while_its_rules_fail(held_up):
    await held_up.slash(held_up.bob, "game concede")
    assert "**Ann** wins" in text_of(held_up.live)


@pytest.mark.parametrize("restarted", [False, True])
async def test_ending_a_game_runs_no_rules(street, sabotage, restarted):
    sabotage.after = 0
    if restarted:
        await street.restart()
    raised = sabotage.raised
    await street.slash(street.ann, "game end")
    assert (street.stored.open, sabotage.raised) == (False, raised)


@pytest.mark.parametrize("third_player", [False, True])
async def test_a_person_is_forgotten_while_the_rules_fail(town, sabotage, third_player):
    await found_both(town)
    await town.open_lobby()
    if third_player:
        await town.press(town.cy, "Join")
    await town.press(town.ann, "Start")
    sabotage.after = 0
    assert "forgotten" in text_of(await confirm(town, town.bob, "forget-me", "Forget me"))
    assert not town.sql("SELECT 1 FROM games WHERE instr(state, ?)", str(town.bob.id))
    await town.slash(town.ann, "game end")
    assert "Horse" in text_of(await town.slash(town.ann, "posse equip", figure="Ada", buy="horse"))
