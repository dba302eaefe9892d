"""Fights of random shape, played at random, with the state saved and reloaded at every step."""

import hashlib
import random

from rules.content.ready_made import READY_MADE
from rules.dice import seeded_dice
from rules.engine import actions
from rules.engine.corrections import OvertakenError
from rules.engine.events import Restarted
from rules.engine.fight import Fight
from rules.engine.lobby import MOST_SEATS, Band, Lobby, Pace
from rules.engine.play import begin, play
from rules.engine.view import UndoTerms
from rules.maps.reading import SHIPPED
from rules.opponents import OPPONENTS
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import SCENARIOS
from rules.skirmish.scenarios.vetting import lacks


def random_lobby(chance, rulebook):
    lobby = Lobby(rulebook=rulebook, pace=chance.choice([Pace.LIVE] * 4 + [Pace.POST]))
    seats = chance.choice([2] * 16 + [3, 3, 4, 10])
    sides = min(chance.randint(2, seats), RULEBOOKS[rulebook].most_sides)
    for seat in range(seats):
        posse = chance.choice(list(READY_MADE.values()))
        lobby.seat(posse if RULEBOOKS[rulebook].uses_posses else None)
        lobby.entrants[seat].side = seat % sides + 1
    if RULEBOOKS[rulebook].most_posses and seats == 2:
        for entrant in lobby.entrants:
            more = chance.sample(list(READY_MADE.values()), chance.choice([0, 0, 1, 2]))
            entrant.allies = [Band(posse=posse) for posse in more]
    lobby.turn_limit = 8 if seats < 10 else 2
    return lobby


def fight_at_random(number, rulebook="battleground", on_a_map=False, reload_every=1):
    """Yield every outcome. Now and then somebody undoes, corrects, skips or concedes."""
    chance, book = random.Random(number), RULEBOOKS[rulebook]
    seed = hashlib.sha256(str(number).encode()).digest()
    whims = seeded_dice(seed, "players")
    lobby = random_lobby(chance, rulebook)
    if on_a_map:
        _stage(chance, lobby)
    outcome = begin(book, lobby, seed, "start")
    for turn in range(20_000):
        yield outcome
        if outcome.fight.over:
            return
        awaited = outcome.view(None).awaited
        assert awaited, "a dead end: the fight is not over, and nobody is asked"
        view = outcome.view(chance.choice(awaited))
        action = _meddling(chance, view, whims) or OPPONENTS["random"](view, whims)
        fight, moment = outcome.fight, outcome.moment
        if turn % reload_every == 0:
            fight, moment = Fight.model_validate_json(fight.model_dump_json()), None
        try:
            outcome = play(book, fight, action, str(turn), moment)
        except OvertakenError:
            outcome = play(book, fight, actions.Resume(), str(turn))
    raise AssertionError("the fight does not end")


def checked(outcomes):
    """Pass a whole fight's outcomes on, asserting what holds in every rulebook."""
    draws = []
    for outcome in outcomes:
        draws += outcome.draws
        assert not any(isinstance(event, Restarted) for event in outcome.events)
        for question in outcome.moment.questions:
            keys = [option.key for option in question.options]
            assert len(keys) == len(set(keys))
            assert question.default_answer().option in keys
        yield outcome
    assert outcome.moment.position.result is not None
    assert outcome.fight.record(draws).faults() == []


def _stage(chance, lobby):
    lobby.map, lobby.turn_limit = chance.choice(list(SHIPPED.values())), min(lobby.turn_limit, 4)
    if len({entrant.side for entrant in lobby.entrants}) == 2:
        spare_seats = MOST_SEATS - len(lobby.entrants)
        suited = [
            key
            for key, s in SCENARIOS.items()
            if not lacks(s, lobby.map) and sum(side.faro for side in s.sides) <= spare_seats
        ]
        lobby.scenario = chance.choice(suited)


def _meddling(chance, view, whims):
    luck = chance.randrange(2000)
    if luck < 20 and view.undo is not UndoTerms.NOTHING_TO_UNDO:
        return actions.Undo()
    if 20 <= luck < 50:
        answer = view.corrections.sample(whims)
        return None if answer.option == "turn-limit" else actions.Correct(answer=answer)
    if 50 <= luck < 70:
        return chance.choice([actions.Skip(), actions.TimeOut()])
    if luck == 70 and not view.position.seats[view.seat].withdrawn:
        return actions.Concede(seat=view.seat)
    return None
