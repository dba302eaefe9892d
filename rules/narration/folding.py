"""Folds a run of events into few lines.

An event is told as a clause, which declares how it may join the clauses before it. A line holds
all that the next clause needs to know, so a run reads the same however it is split among clicks.
"""

from collections.abc import Sequence
from itertools import groupby

from rules.model import Value
from rules.narration.text import listed

LONGEST_LINE = 400
"""A line takes no clause that would bring it above so many characters."""
_REPEATS = {1: "", 2: ", twice"}


class Clause(Value):
    """One thing that a figure does, in Markdown. By itself it reads `icon who does (notes)then`.

    A figure's clauses in a row make one sentence.
    """

    does: str
    icon: str = "🎲"
    figure: str = ""
    """The id of its subject, if that is a figure."""
    who: str = ""
    notes: tuple[str, ...] = ()
    """What goes in brackets, such as the total of a roll."""
    then: str = ""
    """What ends the sentence, such as a shot's dice. Its clause gives the line its icon."""
    working: str = ""
    """The whole of what it shortens, for a player who asks."""

    topic: str = ""
    """It takes the place of its figure's last clause if that has the same topic, as a move does."""
    echo: bool = False
    """Whether it is instead left out there, as something that the last clause has said already."""
    aside: str = ""
    """How it reads in the brackets of another figure's clause on the same topic."""

    shared: str = ""
    """How a line reads that has only such clauses, with `{}` for a list of their entries."""
    entry: str = ""
    """What it adds to that list, if not just `who`."""


class Line(Value):
    """The clauses of one line. `understood` is a figure that a heading has just named."""

    clauses: tuple[Clause, ...] = ()
    understood: str = ""

    def joined(self, clause: Clause) -> "Line | None":
        """The line with one more clause, or None if that needs a line of its own."""
        if not self.clauses:
            return Line(clauses=(clause,), understood=self.understood)
        if (clauses := self._with(clause)) is None:
            return None
        line = Line(clauses=clauses, understood=self.understood)
        return line if len(line.words) <= LONGEST_LINE else None

    @property
    def words(self) -> str:
        first, last = self.clauses[0], self.clauses[-1]
        if self._is_shared:
            entries = listed([clause.entry or clause.who for clause in self.clauses])
            notes = [note for clause in self.clauses for note in clause.notes]
            return f"{first.icon} {first.shared.replace('{}', entries, 1)}{_bracketed(notes)}."
        deeds = _deeds(self.clauses)
        if first.figure and first.figure == self.understood:
            deeds = deeds.removeprefix("is ")
            sentence = deeds[0].upper() + deeds[1:]
        else:
            sentence = f"{first.who} {deeds}".lstrip()
        return f"{(last if last.then else first).icon} {sentence}{last.then or '.'}"

    @property
    def _is_shared(self) -> bool:
        return len({clause.figure or clause.who for clause in self.clauses}) > 1

    def _with(self, clause: Clause) -> tuple[Clause, ...] | None:
        *earlier, last = self.clauses
        if clause.topic and clause.topic == last.topic and not last.then:
            if last.figure in ("", clause.figure):
                merged = last if clause.echo else _noting(clause, *last.notes, *clause.notes)
                if not self._is_shared or merged.shared == last.shared:
                    return *earlier, merged
            elif clause.aside:
                return *earlier, _noting(last, *last.notes, clause.aside)
        if clause.figure and all(each.figure == clause.figure for each in self.clauses):
            return None if last.then else (*self.clauses, clause)
        alike = clause.shared and all(each.shared == clause.shared for each in self.clauses)
        subjects = {each.figure or each.who for each in (*self.clauses, clause)}
        return (*self.clauses, clause) if alike and len(subjects) > len(self.clauses) else None


def alone(part: str | Clause) -> str:
    """A part of the story as a line of its own."""
    return part if isinstance(part, str) else Line(clauses=(part,)).words


def in_full(part: str | Clause) -> str:
    return part if isinstance(part, str) else part.working or alone(part)


def _noting(clause: Clause, *notes: str) -> Clause:
    return clause.model_copy(update={"notes": notes})


def _deeds(clauses: Sequence[Clause]) -> str:
    """All that a figure does, in which a deed that it repeats is counted."""
    said = (clause.does + _bracketed(clause.notes) for clause in clauses)
    counts = ((deed, len(list(same))) for deed, same in groupby(said))
    *earlier, last = (deed + _REPEATS.get(count, f", {count} times") for deed, count in counts)
    if any("," in deed for deed in earlier):
        return f"{', '.join(earlier)}, and {last}"
    return listed([*earlier, last])


def _bracketed(notes: Sequence[str]) -> str:
    return f" ({', '.join(notes)})" if notes else ""
