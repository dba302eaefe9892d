"""A fight on loaded dice, played through the engine's `play` and told in figures' names."""

from contextlib import contextmanager
from functools import partial

import pytest

from rules.engine.actions import Reply, SetOrder
from rules.engine.fight import Fight, Step
from rules.engine.lobby import Lobby
from rules.engine.play import begin, play
from rules.engine.questions import Answer
from rules.engine.steps import replay, run_step
from rules.engine.view import look
from rules.figures import Figure, Posse
from rules.rulebooks import RULEBOOKS
from tests.rules.scenarios.files import as_usual

SEED = bytes(32)

# Neither hand has a special card or makes a special deal, and every card of the first goes first.
FIRST = "KS QC JC 9S 8S"
SECOND = "8D 7D 5D 4D 3C"


def figure(name, *weapons, **profile):
    """A Competent figure with a Peacemaker, unless told otherwise."""
    return Figure(name=name, weapons=weapons or ("colt-peacemaker",), **profile)


class Skirmish:
    """Each argument is one seat's figures. The fight is stored and reloaded after every action."""

    def __init__(self, dice, *posses, hands=None, ready=True, sides=None, orders=None, **lobby):
        self.dice = dice
        self.book = RULEBOOKS[lobby.setdefault("rulebook", "battleground")]
        lobby = Lobby(**lobby)
        lobby.script = lobby.script or as_usual(lobby.scenario)
        for seat, figures in enumerate(posses):
            given = {
                topic: Answer(option=key) for topic, key in (orders or {}).get(seat, {}).items()
            }
            lobby.seat(Posse(name=f"Posse {seat}", figures=figures) if figures else None, given)
            lobby.entrants[seat].side = sides[seat] if sides else seat + 1
        plain = zip((FIRST, SECOND), posses, strict=False)
        dice.stack(*(hands or [" ".join(cards.split()[: len(p)]) for cards, p in plain]))
        dice.load()
        self.events, self.draws, self.actions = [], [], 0
        self._keep(begin(self.book, lobby, SEED, "0"))
        if ready:
            self.ready()

    def _keep(self, outcome):
        self.fight = Fight.model_validate_json(outcome.fight.model_dump_json())
        self.last = outcome.events
        self.events += outcome.events
        self.draws += outcome.draws

    def play(self, action):
        self.actions += 1
        self._keep(play(self.book, self.fight, action, str(self.actions)))

    def view(self, seat=None):
        return look(self.book, self.fight, seat, self.last)

    @property
    def position(self):
        return self.view().position

    def __getitem__(self, name):
        """A figure as it stands now."""
        return next(fighter for fighter in self.position.fighters if fighter.name == name)

    @property
    def question(self):
        """The first question that is waiting, as its own seat sees it."""
        view = partial(look, self.book, self.fight, moment=replay(self.book, self.fight))
        return view(view(None).awaited[0]).question

    def labels(self, menu=None):
        return [o.label for o in self.question.options if menu is None or o.menu.startswith(menu)]

    def choose(self, label, *rolls, menu=None, **values):
        """Answer by an option's label or key, with the dice that will then be rolled.

        Form values go by keyword, with `_` for `-`. Figures in them go by name.
        """
        question = self.question
        options = [o for o in question.options if menu is None or o.menu.startswith(menu)]
        found = [option for option in options if label in (option.label, option.key)]
        assert found, f"{question.prompt} offers no {label}, only {self.labels()}"
        self.dice.load(*rolls)
        answer = Answer(option=found[0].key, values=_dashed(values))
        self.play(Reply(seat=question.seat, question=self.fight.question, answer=answer))

    def shoot(self, label, *rolls, **values):
        self.choose(label, *rolls, menu="Shoot", **values)

    def brawl(self, label, *rolls, **values):
        self.choose(label, *rolls, menu="Brawl", **values)

    def ready(self, *rolls):
        """Everybody who is still awaited presses Ready, taking any default."""
        self.dice.load(*rolls)
        key = self.fight.question
        while self.fight.question == key:
            self.choose("Ready")

    def order(self, seat, topic, option=None, **values):
        """Give the private order whose topic starts so."""
        view = self.view(seat)
        question = next(
            q for q in view.fight_orders + view.standing_orders if q.topic.startswith(topic)
        )
        answer = Answer(option=option or question.options[0].key, values=_dashed(values))
        self.play(SetOrder(seat=seat, topic=question.topic, answer=answer))

    def pass_until(self, reached):
        """Take every default until `reached()` holds."""
        while not reached():
            self.choose(self.question.default_answer().option)

    def next_turn(self, *hands):
        """Let everybody do nothing, up to the Ready of the next turn."""
        turn = self.position.turn
        self.dice.stack(*hands)
        self.pass_until(lambda: self.fight.over or self.position.turn > turn)

    def set(self, name, **fields):
        """Put a figure in some state. Nobody may have answered anything yet in the paused step."""
        with self.rigged() as position:
            fighter = next(fighter for fighter in position.fighters if fighter.name == name)
            for field, value in fields.items():
                setattr(fighter, field, value)

    @contextmanager
    def rigged(self):
        fight = self.fight
        position = self.book.position_type.model_validate(fight.position)
        yield position
        fight.position = position.model_dump(mode="json", warnings=False)
        fight.step = Step(first_draw=fight.draws, first_reveal=fight.reveals)
        moment = run_step(self.book, fight, lambda *draw: pytest.fail("the step rolls dice"))
        assert moment.questions, "the figure that was up can no longer act"
        fight.step.told, fight.step.digest = len(moment.events), moment.digest

    def told(self, kind, **fields):
        """All events of a kind so far, that have those values."""
        return [
            event
            for event in self.events
            if isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())
        ]


def named(modifiers):
    return {modifier.name: modifier.value for modifier in modifiers}


def _dashed(values):
    return {key.replace("_", "-"): value for key, value in values.items()}
