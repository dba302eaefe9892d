"""Commands and clicks by players and strangers, in any order. `watchman.py` has what must hold.

Hypothesis picks the kind of each step and a seed for its details, because what can be clicked is
known only once the bot has answered. A failure ends with a diary of what everybody did.
"""

import asyncio
import itertools
import logging
import random
from collections import Counter
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from rules.engine.lobby import Pace
from rules.rulebooks import DEFAULT_RULEBOOK, RULEBOOKS
from tests.e2e.crowd import Crowd
from tests.e2e.driver import open_town

LUCK = st.integers(0, 2**32)
ODDNESS = st.sampled_from([0.1, 0.3, 0.8])
MINUTE, HOUR = 60, 3600
DECISIONS_A_STEP = 5


class AnyOrder(RuleBasedStateMachine):
    """After each step the regulars play on, so that every run gets into a fight and out of it."""

    def __init__(self, database, monkeypatch, tally, rulebook, pace, county):
        super().__init__()
        self.county = county
        self.game, self.steps = (rulebook, pace), itertools.count()
        chance = random.Random(0)
        monkeypatch.setattr("rules.dice.os", SimpleNamespace(urandom=chance.randbytes))
        monkeypatch.setattr("bot.services.game_change.new_seed", lambda: chance.randbytes(32))
        self.runner, self.stack = asyncio.Runner(), AsyncExitStack()
        town = self.runner.run(self.stack.enter_async_context(open_town(database)))
        self.crowd, self.failed = Crowd(town, tally), False
        logging.getLogger().addHandler(self.crowd.watchman)

    def step(self, luck, *deeds):
        crowd = self.crowd
        crowd.random.seed(f"{luck} {next(self.steps)} {self.game}")
        try:
            for deed in deeds:
                self.runner.run(deed())
        except Exception as error:
            self.failed = True
            error.add_note("\n".join(crowd.diary[-40:]))
            raise

    def meddle(self, luck, *deeds):
        self.step(luck, *deeds, lambda: self.crowd.play_on(DECISIONS_A_STEP, *self.game))

    @initialize(luck=LUCK, bare=st.sampled_from([False, False, False, True]))
    def ride_in(self, luck, bare):
        self.step(luck, *[self.crowd.found_posses] * (not (bare or self.county)))
        if self.county:
            self.step(luck, self.crowd.found_posses, lambda: self.crowd.start_a_county(*self.game))
        if self.game[0] != DEFAULT_RULEBOOK:
            self.meddle(luck)  # Or a stray /game new could fill a short run with the default.

    @rule(luck=LUCK)
    def bustle(self, luck):
        """Hypothesis's first run repeats its simplest rule, so that one has some of everything."""
        self.meddle(luck, *self._bustle(0.2))

    @rule(luck=LUCK, oddness=ODDNESS)
    def run_commands(self, luck, oddness):
        self.meddle(luck, *[lambda: self.crowd.any_command(oddness)] * 4)

    @rule(luck=LUCK, oddness=ODDNESS, stale=st.booleans())
    def click(self, luck, oddness, stale):
        self.meddle(luck, *[lambda: self.crowd.any_click(oddness, stale)] * 2)

    @rule(luck=LUCK, oddness=ODDNESS)
    def submit_a_form_late(self, luck, oddness):
        self.meddle(luck, *self._bustle(oddness), lambda: self.crowd.late_form(oddness))

    @rule(luck=LUCK)
    def type_ahead(self, luck):
        self.meddle(luck, *[self.crowd.any_suggestions] * 4)

    @rule(luck=LUCK, seconds=st.sampled_from([2 * MINUTE, 20 * MINUTE, 12 * HOUR, 200 * HOUR]))
    def wait(self, luck, seconds):
        self.meddle(luck, lambda: self.crowd.wait(seconds))

    @rule(luck=LUCK, what=st.sampled_from(["restart", "cross_the_street", "give_up"]))
    def upheave(self, luck, what):
        after = self._keep_house() if what == "give_up" else self._bustle(0.2)
        self.meddle(luck, getattr(self.crowd, what), *after)

    def _keep_house(self):
        """For after a fight, since a posse that is in one cannot be changed."""
        commands = [lambda: self.crowd.any_command(0.2, groups=("posse", "campaign", "county"))] * 5
        return [lambda: self.crowd.any_click(0.2, stale=False), *commands]

    def _bustle(self, oddness):
        crowd = self.crowd
        return [
            *[lambda: crowd.any_command(oddness)] * 2,
            lambda: crowd.any_click(oddness, stale=crowd.random.random() < 0.5),
        ]

    def teardown(self):
        """Whatever fight is left is conceded, and people poke about in what follows."""
        crowd = self.crowd
        try:
            if not self.failed:
                late = [lambda: crowd.late_form(0.1)] * 2
                self.step(0, crowd.restart, crowd.give_up, *self._keep_house(), *late)
        finally:
            logging.getLogger().removeHandler(crowd.watchman)
            with self.runner:
                self.runner.run(self.stack.aclose())


@pytest.fixture
def explore(tmp_path, monkeypatch):
    """Gives a tally of how far the runs got, which `pytest -s` shows."""
    folders = (tmp_path / str(number) for number in itertools.count())

    def explore(rulebook, pace, runs, steps, county=False):
        tally = Counter()

        @seed(f"{rulebook} {pace} {steps}")
        def machine():
            (folder := next(folders)).mkdir()
            return AnyOrder(folder / "faro.db", monkeypatch, tally, rulebook, pace.value, county)

        unshrunk = settings(
            max_examples=runs,
            stateful_step_count=steps,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
            report_multiple_bugs=False,
        )
        run_state_machine_as_test(machine, settings=unshrunk)
        kinds = Counter(name.split()[0] if name[0] != "/" else "/" for name in tally)
        depth = {
            name: n for name, n in sorted(tally.items()) if not name.startswith(("/", "control"))
        }
        print(f"\n{kinds['/']} commands, {kinds['control']} kinds of control, {depth}")  # noqa: T201
        return tally

    return explore


@pytest.fixture
def _without_pictures(monkeypatch):
    """Drawing is most of the cost, so it is left to the sweep."""
    for picture in ("board", "hand", "poster", "front_page"):
        monkeypatch.setattr(f"bot.ui.pictures.draw_{picture}", lambda _: b"picture")
    monkeypatch.setattr("bot.art.survey.SurveyMap.draw", lambda _: b"picture")


@pytest.mark.usefixtures("_without_pictures")
@pytest.mark.parametrize("pace", Pace)
def test_anything_in_any_order(explore, pace):
    tally = explore(DEFAULT_RULEBOOK, pace, runs=2, steps=10)
    assert tally[f"turns, {pace}"] >= 3
    assert tally["aftermaths"] >= 1


@pytest.mark.usefixtures("_without_pictures")
@pytest.mark.parametrize("rulebook", [book for book in RULEBOOKS if book != DEFAULT_RULEBOOK])
def test_a_little_of_anything_in_every_other_rulebook(explore, rulebook):
    assert explore(rulebook, Pace.LIVE, runs=1, steps=3)[f"fights, {rulebook}"] >= 1


@pytest.mark.sweep
@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_anything_in_any_order_at_length(explore, rulebook, pace):
    tally = explore(rulebook, pace, runs=4, steps=40)
    assert tally[f"turns, {pace}"] >= 10
    assert tally["aftermaths"] >= RULEBOOKS[rulebook].uses_posses


@pytest.mark.usefixtures("_without_pictures")
@pytest.mark.parametrize(
    ("rulebook", "pace", "runs", "steps"),
    [
        ("legends-acw", Pace.LIVE, 1, 8),
        *(pytest.param(DEFAULT_RULEBOOK, pace, 4, 40, marks=pytest.mark.sweep) for pace in Pace),
    ],
)
def test_anything_in_any_order_in_a_county(explore, rulebook, pace, runs, steps):
    tally = explore(rulebook, pace, runs, steps, county=True)
    assert tally["control take-job"] >= 1
    assert tally["aftermaths"] >= 1
