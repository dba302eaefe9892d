"""Playing a position on without dice, to see what a player would be asked next."""

from collections.abc import Callable, Mapping, Sequence

from rules.engine.questions import Answer, Question
from rules.engine.step_inputs import DrawKind, Inputs, Paused
from rules.engine.table import Table

_MOST_STEPS = 10


class _UnforeseeableError(Exception):
    """What comes next depends on dice."""


class Rehearsal(Inputs):
    """Stands in for a step's inputs. It gives `answers` by topic, and otherwise defaults."""

    def __init__(self, until: str, answers: Mapping[str, Answer]) -> None:
        self._until, self._answers = until, answers

    def play(self, step: Callable[[], None], table: Table) -> Question | None:
        """Take steps up to the topic `until`. None if dice or another scene would come first."""
        try:
            for _ in range(_MOST_STEPS):
                step()
                if any(event.opens_scene for event in table.events):
                    break
        except Paused as pause:
            return pause.questions[0]
        except _UnforeseeableError:
            pass
        return None

    def draw(self, label: str, kind: DrawKind, sides: int, count: int) -> tuple[int, ...]:
        raise _UnforeseeableError

    def order(self, seat: int, topic: str) -> Answer | None:
        return None

    def ask(self, questions: Sequence[Question]) -> list[Answer]:
        if any(question.topic == self._until for question in questions):
            raise Paused(questions)
        return [self._answers.get(q.topic) or q.default_answer() for q in questions]
