"""Plans, in every rulebook: they are only ever what step-by-step play allows."""

import hashlib
import random
from copy import copy

import pytest

from rules.content.ready_made import READY_MADE
from rules.dice import seeded_dice
from rules.engine.actions import Follow, Reply
from rules.engine.events import PlanStopped
from rules.engine.lobby import Lobby
from rules.engine.play import begin, play
from rules.engine.questions import Answer
from rules.errors import RulesError
from rules.maps.reading import SHIPPED
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import (
    SCENARIOS,
)
from rules.skirmish.scenarios.vetting import home_of
from tests.rules.books import each_book


def noting(book, answers):
    """The book, noting each answer that a plan gives."""

    def follow(assignment, position, question):
        answer = type(book).follow(book, assignment, position, question)
        if isinstance(answer, Answer):
            answers.append((question.seat, answer))
        return answer

    watched = copy(book)
    watched.follow = follow
    return watched


def any_plan(view, chance, dice):
    """Mostly a button, as those reach the thick of a fight soonest."""
    offers = view.offers.listed if view.offers else ()
    buttons = [offer for offer in offers if not offer.option.menu][:-1]
    for _ in range(10 * bool(offers)):
        offer = chance.choice([*offers, *buttons * 6])
        form = offer.option.form
        try:
            assignment = offer.assign(offer.option.answer(form.sample(dice) if form else None))
        except RulesError:
            assert form, "only what was typed can be refused"
        else:
            return Follow(seat=view.seat, question=view.key, assignment=assignment)
    return Reply(seat=view.seat, question=view.key, answer=view.question.sample(dice))


def same_both_ways(book, number, turns):
    chance, seed = random.Random(number), hashlib.sha256(str(number).encode()).digest()
    scenario = chance.choice(list(SCENARIOS))
    lobby = Lobby(rulebook=book, scenario=scenario, turn_limit=turns)
    lobby.map = None if number % 3 == 2 else SHIPPED[home_of(SCENARIOS[scenario])]
    for posse in chance.sample(list(READY_MADE.values()), 2):
        lobby.seat(posse.model_copy(update={"figures": posse.figures[: 3 + number % 2]}))
    answers, dice, followed = [], seeded_dice(seed, "players"), 0
    watched, plain = noting(RULEBOOKS[book], answers), RULEBOOKS[book]
    planned = stepped = begin(plain, lobby, seed, "0")
    for cause in map(str, range(1, 2000)):
        if planned.fight.over:
            return followed
        action = any_plan(planned.view(planned.view(None).awaited[0]), chance, dice)
        answers[:] = [(action.seat, action.answer)] if isinstance(action, Reply) else []
        followed += isinstance(action, Follow)
        planned = play(watched, planned.fight, action, cause, planned.moment)
        events, draws = [], []
        for seat, answer in answers:
            reply = Reply(seat=seat, question=stepped.fight.question, answer=answer)
            stepped = play(plain, stepped.fight, reply, cause, stepped.moment)
            events, draws = events + stepped.events, draws + stepped.draws
        assert draws == planned.draws
        assert events == [event for event in planned.events if not isinstance(event, PlanStopped)]
        assert stepped.fight.position == planned.fight.position
    pytest.fail("the fight does not end")


@each_book
@pytest.mark.parametrize("number", range(3))
def test_every_plan_can_be_played_step_by_step_with_the_same_dice_and_results(book, number):
    assert same_both_ways(book, number, turns=3) > 0


@pytest.mark.parametrize(
    ("book", "number"),
    [
        pytest.param("battleground", 26, id="the holder of a grip cannot break free"),
        pytest.param("fire-and-steel", 20, id="dynamite does not reach as far as a rifle"),
    ],
)
def test_an_own_table_gets_no_plan_that_cannot_be_followed(book, number):
    assert same_both_ways(book, number, turns=8) > 0


@pytest.mark.sweep
@each_book
@pytest.mark.parametrize("number", range(3, 40))
def test_the_same_of_many_whole_fights(book, number):
    assert same_both_ways(book, number, turns=8) > 0
