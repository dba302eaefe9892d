"""What a player can be asked. One list of options feeds the controls, the checks and the bots."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.dice import Dice, pick
from rules.engine.intents import Activate, Directed, Intent, Shoot
from rules.errors import IllegalActionError
from rules.forms import Filled, Form, Values

ASK = "ask"
DEFAULT = "default"
MORE = "Something else…"
"""The menu for options that are seldom wanted."""
SHOOT_AT = "Shoot at…"


class Answer(Values):
    """The key of an option, with the values of its form."""

    option: str
    verb: str = ""
    """That of the option, noted when the answer is checked, so that a replay finds it sooner."""
    planned: bool = False
    """Whether it only goes on with a plan, and so is no decision for an undo to take back."""


@dataclass(frozen=True, slots=True)
class Option:
    """One legal answer.

    Its `key` is only a name, and `intent` says what it means. It is a button unless it names the
    `menu` to stand in. A `settled` form holds all that is needed, so it opens only on request.
    """

    key: str
    label: str
    detail: str = ""
    menu: str = ""
    intent: Intent | None = None
    form: Form | None = None
    settled: bool = False
    cost: int = 0
    """In the rulebook's own unit, such as actions, impulses or Counts."""
    hits: float = 0
    """The hits to expect for each action, where that is known, less any that a reaction takes."""

    @property
    def verb(self) -> str:
        """The slash command that reaches it, if any does."""
        return self.intent.verb if self.intent else ""

    @property
    def target(self) -> str:
        return self.intent.target if isinstance(self.intent, Directed) else ""

    @property
    def blind(self) -> bool:
        """Whether it is a shot on a map at a figure that is out of sight."""
        return isinstance(self.intent, Shoot) and self.intent.blind

    @property
    def figures(self) -> tuple[str, ...]:
        """The figures that it would have act next."""
        return self.intent.figures if isinstance(self.intent, Activate) else ()

    @property
    def needs_form(self) -> bool:
        return self.form is not None and not self.settled

    def answer(self, given: Mapping[str, Filled] | None = None) -> Answer:
        return Answer(option=self.key, values=self.form.read(given or {}) if self.form else {})


class Listing(Sequence[Option]):
    """Options in lists by their verbs, with all others under "".

    Listing is most of a step's work, and a replay or a plan needs little of it. So each list is
    made when it is first wanted, which must be before the step goes on.
    """

    def __init__(self, by_verb: Mapping[str, Iterable[Option]]) -> None:
        self._by_verb = by_verb
        self._made: dict[str, tuple[Option, ...]] = {}

    def with_verb(self, verb: str) -> Iterator[Option]:
        """The options in a verb's own list, and those that are listed under no verb."""
        return self._lists(each for each in self._by_verb if each in (verb, ""))

    def cheapest_first(self, verb: str) -> Iterator[Option]:
        """All of the lists: those that are made already, then that of a verb, then the rest."""
        return self._lists(sorted(self._by_verb, key=lambda v: (v not in self._made, v != verb)))

    def _lists(self, verbs: Iterable[str]) -> Iterator[Option]:
        for verb in verbs:
            if verb not in self._made:
                self._made[verb] = tuple(self._by_verb[verb])
                assert not verb or all(o.verb == verb for o in self._made[verb] if o.intent)
            yield from self._made[verb]

    def __iter__(self) -> Iterator[Option]:
        return self._lists(self._by_verb)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, place: Any) -> Any:  # noqa: ANN401 - a number or a slice
        return [*iter(self)][place]


@dataclass(frozen=True, slots=True)
class Interrupt:
    """A kind of question that a standing order can answer, and that may go unanswered.

    `usual` says what the default does, and `answers` are the fixed ones, by option key.
    """

    topic: str
    title: str
    usual: str
    answers: Mapping[str, str] = field(default_factory=dict)
    initial: str = ASK

    def question(
        self, seat: int, prompt: str, options: Sequence[Option], default: str = "", figure: str = ""
    ) -> "Question":
        return Question(seat, self.topic, prompt, options, default, interrupt=self, figure=figure)

    def standing_order(self, seat: int) -> "Question":
        options = {ASK: "Ask me", DEFAULT: self.usual, **self.answers}
        return Question(
            seat,
            self.topic,
            self.title,
            tuple(Option(key, label) for key, label in options.items()),
            default=self.initial,
        )


@dataclass(frozen=True, slots=True)
class Question:
    """A choice for one seat.

    `default` is the option taken for a player who does not answer: the first, if none is named.
    A `live_only` question is not waited for by post, unless it has a form to fill in.
    Only the seat sees a `private` one's options, and its `aside`, which goes on from the prompt.
    One that gives a figure its orders, or asks for its reaction, names it.
    """

    seat: int
    topic: str
    prompt: str
    options: Sequence[Option]
    default: str = ""
    interrupt: Interrupt | None = None
    live_only: bool = False
    private: bool = False
    aside: str = ""
    figure: str = ""

    def option(self, key: str, verb: str = "") -> Option:
        """The option with a key, found sooner by its `verb`. Raises IllegalActionError."""
        for option in self._search(verb):
            if option.key == key:
                return option
        raise IllegalActionError("That is not one of the choices now. Pick one that is offered.")

    def offers(self, key: str) -> bool:
        return any(option.key == key for option in self._search(""))

    def _search(self, verb: str) -> Iterable[Option]:
        options = self.options
        return options.cheapest_first(verb) if isinstance(options, Listing) else options

    def options_to(self, kind: type[Intent]) -> list[Option]:
        """The options with one kind of intent, as in `options_to(Shoot)`."""
        options = self.options
        among = options.with_verb(kind.verb) if isinstance(options, Listing) else options
        return [option for option in among if isinstance(option.intent, kind)]

    def check(self, answer: Answer) -> Answer:
        """The answer with its form read and completed. Raises RulesError if it is not legal."""
        option = self.option(answer.option, answer.verb)
        return option.answer(answer.values).model_copy(update={"verb": option.verb})

    def default_answer(self) -> Answer:
        return (self.option(self.default) if self.default else self.options[0]).answer()

    def sample(self, dice: Dice) -> Answer:
        option = pick(self.options, dice)
        return option.answer(option.form.sample(dice) if option.form else None)


PrivateOrders = dict[str, Answer]
"""One seat's private orders, by the topic of the question that sets each."""
