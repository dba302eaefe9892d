"""What holds in every rulebook when a figure is put back, and when time runs out on a carrier."""

import itertools

import pytest

from rules.engine.actions import Correct, Reply
from rules.engine.events import SitsOut
from rules.engine.lobby import Lobby
from rules.engine.play import begin, play
from rules.engine.position import Ending, Result
from rules.engine.questions import Answer
from rules.figures import Posse
from rules.ground.placement import Stand
from rules.maps.reading import SHIPPED
from rules.rulebooks import POSSE_RULEBOOKS, RULEBOOKS
from tests.rules.scenarios.files import as_usual
from tests.rules.skirmish import SEED, figure

each_book = pytest.mark.parametrize("rulebook", POSSE_RULEBOOKS)


class Idlers:
    """A fight of four a side, in which everybody takes the default."""

    def __init__(self, rulebook, **options):
        self.book, self.causes = RULEBOOKS[rulebook], map(str, itertools.count())
        lobby = Lobby(rulebook=rulebook, **options)
        for side in "AB":
            lobby.seat(Posse(name=side, figures=[figure(f"{side}{n}") for n in range(4)]))
        self.outcome = begin(self.book, lobby, SEED, next(self.causes))

    @property
    def position(self):
        return self.outcome.moment.position

    def play(self, action):
        self.outcome = play(self.book, self.outcome.fight, action, next(self.causes))
        return self.outcome.events

    def correct(self, key, change):
        if self.position.fighter(key).hidden:
            self.play(Correct(answer=Answer(option=key, values={"change": "spotted"})))
        return self.play(Correct(answer=Answer(option=key, values={"change": change})))

    def pass_until(self, reached):
        while not (self.position.result or reached(self.outcome.moment.questions[0])):
            question = self.outcome.view(self.outcome.view(None).awaited[0]).question
            key, answer = self.outcome.fight.question, question.default_answer()
            self.play(Reply(seat=question.seat, question=key, answer=answer))


@each_book
def test_a_figure_that_was_out_when_the_turn_began_is_said_to_miss_it(rulebook):
    fight = Idlers(rulebook)
    fight.pass_until(lambda question: fight.position.turn == 1)
    fight.correct("a3", "fled")
    fight.pass_until(lambda question: fight.position.turn == 2 and question.topic == "action")
    told = SitsOut(figure="a3") in fight.correct("a3", "back-in")
    assert told == RULEBOOKS[rulebook].has_turns  # On the Count, it is called at once.


@each_book
def test_one_that_is_put_back_in_time_for_its_call_is_not(rulebook):
    fight = Idlers(rulebook)
    fight.pass_until(lambda question: question.topic == "action")
    acting = fight.outcome.moment.questions[0].seat
    waiting = "ba"[acting] + "3"
    fight.correct(waiting, "fled")
    assert SitsOut(figure=waiting) not in fight.correct(waiting, "back-in")


@each_book
@pytest.mark.parametrize(("there", "winner"), [(True, 1), (False, 2)])
def test_a_carrier_who_stands_at_the_way_out_as_time_runs_out_gets_away(
    monkeypatch, rulebook, there, winner
):
    book, set_up = RULEBOOKS[rulebook], RULEBOOKS[rulebook].set_up

    def set_up_at_the_way_out(_, lobby):
        position = set_up(lobby)
        if there:
            ground = position.ground
            ground.stands["a3"] = Stand(square=ground.pins["the way out"], facing=(1, 0))
        return position

    monkeypatch.setattr(type(book), "set_up", set_up_at_the_way_out)
    fight = Idlers(
        rulebook, scenario="ambush", script=as_usual("ambush"), map=SHIPPED["canyon"], turn_limit=1
    )
    fight.pass_until(lambda question: False)
    ending = Ending.OBJECTIVE if there else Ending.TURN_LIMIT
    assert fight.position.result == Result(ending=ending, winner=winner)
