"""What a player can be asked. One list of options feeds the controls, the checks and the bots."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.dice import Dice, pick
from rules.errors import IllegalActionError
from rules.forms import Filled, Form, Values

ASK = "ask"
DEFAULT = "default"
SHOOT, BRAWL, MOVE = "shoot", "brawl", "move"
"""The verbs that slash commands reach. Each also starts the keys of its options."""
MORE = "Something else…"
"""The menu for options that are seldom wanted."""


class Answer(Values):
    """The key of an option, with the values of its form."""

    option: str


@dataclass(frozen=True, slots=True)
class Option:
    """One legal answer.

    It is a button unless it names the `menu` to stand in. `verb` is the slash command that reaches
    it. A `settled` form holds all that is needed, so it opens only if the player asks for it.
    An attack names its `target`, and the `hits` to expect for each action where that is known.
    A pick of who acts next names those `figures`.
    """

    key: str
    label: str
    detail: str = ""
    menu: str = ""
    verb: str = ""
    form: Form | None = None
    settled: bool = False
    target: str = ""
    hits: float = 0
    figures: tuple[str, ...] = ()

    @property
    def needs_form(self) -> bool:
        return self.form is not None and not self.settled

    def answer(self, given: Mapping[str, Filled] | None = None) -> Answer:
        return Answer(option=self.key, values=self.form.read(given or {}) if self.form else {})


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
    One that gives a figure its orders names it.
    """

    seat: int
    topic: str
    prompt: str
    options: tuple[Option, ...]
    default: str = ""
    interrupt: Interrupt | None = None
    live_only: bool = False
    private: bool = False
    aside: str = ""
    figure: str = ""

    def option(self, key: str) -> Option:
        for option in self.options:
            if option.key == key:
                return option
        raise IllegalActionError("That is not one of the choices now. Pick one that is offered.")

    def offers(self, key: str) -> bool:
        return any(option.key == key for option in self.options)

    def check(self, answer: Answer) -> Answer:
        """The answer with its form read and completed. Raises RulesError if it is not legal."""
        return self.option(answer.option).answer(answer.values)

    def default_answer(self) -> Answer:
        return (self.option(self.default) if self.default else self.options[0]).answer()

    def sample(self, dice: Dice) -> Answer:
        option = pick(self.options, dice)
        return option.answer(option.form.sample(dice) if option.form else None)


PrivateOrders = dict[str, Answer]
"""One seat's private orders, by the topic of the question that sets each."""
