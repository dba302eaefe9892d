"""Reads dice notation into terms, by recursive descent."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NoReturn

from rules.errors import InvalidInputError
from rules.names import echo, narrowed
from rules.notation.advantage import split_advantage, with_advantage
from rules.notation.labels import EXAMPLES, check_label, label_hint
from rules.notation.pool import Operation, Operator, Selector
from rules.notation.terms import Arithmetic, Brackets, Constant, Handful, Negated, Term

LONGEST = 300
MOST_SIDES = 1_000_000
DEEPEST = 20


def _token(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\s*(?:{pattern})", re.IGNORECASE)


_SIDES = r"(?:\s*d\s*|[wкд])([0-9]+|%)"
"""The German and Russian letters for a die are words too, so they take no spaces."""
_OPERAND = r"(?=[\s(+-]*(?:[0-9]|[dwкд]\s*[0-9%]))"
"""A sign that is also punctuation or a letter is arithmetic only before this."""
_DASHES = "\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{FIGURE DASH}–—"
_CROSSES = "x\N{CYRILLIC SMALL LETTER HA}·⋅✕"
_BY_PRECEDENCE = (
    _token(r"(==|>=|<=|!=|[<>≥≤≠])"),
    _token(rf"([-+−]|[{_DASHES}]{_OPERAND})"),
    _token(rf"(//|[*×/÷%]|[{_CROSSES}]{_OPERAND})"),
)
_SIGN = _BY_PRECEDENCE[1]
_SIGNS = (
    {"≥": ">=", "≤": "<=", "≠": "!=", "÷": "/"}
    | dict.fromkeys(f"−{_DASHES}", "-")
    | dict.fromkeys(f"*{_CROSSES}", "×")
)
_DICE = _token(rf"([0-9]*){_SIDES}")
_NUMBER = _token(r"([0-9]+(?:\.[0-9]+)?)")
_OPEN, _COMMA, _CLOSE = _token(r"\("), _token(","), _token(r"\)")
_ANNOTATION = _token(r"\[([^\[\]]*)\]")
_NAME, _KIND = r"rr|ro|ra|r|mi|ma|cs|k|p|d(?=[hl])", r"(h|l|>=|<=|[><=≥≤])?"
_OPERATION = re.compile(rf"({_NAME}|e|!(?!=)){_KIND}([0-9]*)", re.IGNORECASE)
_SPACED_OPERATION = _token(rf"({_NAME})\s*{_KIND}\s*([0-9]+)")
"""Not for explosions, which need no number: `3d6! > 10` compares the total."""
_SPACE_BEFORE_OPERATIONS = re.compile(
    rf"\s+(?=(?:(?>{_OPERATION.pattern})+(?<=[0-9])|[kd][hl]|!(?![!=]))(?!\w))", re.IGNORECASE
)
_SYNONYMS = {"r": Operator.REROLL, "d": Operator.DROP, "!": Operator.EXPLODE}
_BOUNDS = (Operator.AT_LEAST, Operator.AT_MOST)
_FOR_BRACKETS = (Operator.KEEP, Operator.DROP, Operator.COUNT)
_BARE_NUMBER_HINTS = {
    Operator.KEEP: "k{0} keeps the dice that show {0}. To keep the highest, write kh{0}.",
    Operator.DROP: "p{0} drops the dice that show {0}. To drop the lowest, write pl{0}.",
}
"""Some other dice bots take that number as a count of dice."""
_LABEL_BREAK = re.compile(r"[.,:;?]*(?:\s+|$)")
_STRAY_BRACKET = re.compile(r"\)|\((?![^\W\d])")


@dataclass(frozen=True, slots=True)
class Expression:
    term: Term
    label: str
    hint: str


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    """Read an expression and the words that trail it. Raises InvalidInputError."""
    if len(text) > LONGEST:
        raise InvalidInputError(f"A roll can be {LONGEST} characters long at most. Shorten it.")
    rest, kept = split_advantage(text.strip())
    parser = _Parser(rest)
    expression = parser.expression()
    if kept is None:
        return expression
    if term := with_advantage(expression.term, kept):
        return replace(expression, term=term)
    if parser.chooses:
        # As in `2d20kh1 adv`, where the word only says what the notation does.
        return replace(_Parser(text.strip()).expression(), hint=expression.hint)
    raise InvalidInputError(
        "Advantage and disadvantage need a single d20. To roll anything else twice and keep one, "
        f"write “({parser.notation}, {parser.notation})k{kept.kind}1”."
    )


class _Parser:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = narrowed(typed)
        self.at = 0
        self.depth = 0
        self.notation = ""
        self.notes: list[str] = []
        self.hint = ""
        self.chooses = False
        """Whether anything is kept or dropped."""

    def expression(self) -> Expression:
        term = self.binary()
        self.notation = self.text[: self.at]
        check_label(self.notation, self.text[self.at :])
        if not self.take(_LABEL_BREAK) or _STRAY_BRACKET.match(self.text, self.at):
            self.refuse("a sign such as + or a space and a label")
        label = " ".join(filter(None, [*self.notes, self.typed[self.at :]]))
        return Expression(term, label, self.hint or label_hint(narrowed(label)))

    def binary(self, level: int = 0) -> Term:
        if level == len(_BY_PRECEDENCE):
            return self.signed()
        term = self.binary(level + 1)
        while found := self.take(_BY_PRECEDENCE[level]):
            sign = found[1].lower()
            term = Arithmetic(term, _SIGNS.get(sign, sign), self.binary(level + 1))
        return term

    def signed(self) -> Term:
        negative = False
        while found := self.take(_SIGN):
            negative ^= found[1] != "+"
        term = self.atom()
        while found := self.take(_ANNOTATION):
            self.notes.append(self.typed[found.start(1) : found.end(1)].strip())
        return Negated(term) if negative else term

    def atom(self) -> Term:
        if found := self.take(_DICE):
            return self.handful(found[1] or "1", found[2])
        if found := self.take(_NUMBER):
            return Constant(Fraction(found[1]) if "." in found[1] else int(found[1]), found[1])
        if self.take(_OPEN):
            return self.brackets()
        return self.refuse("dice or a number")

    def handful(self, count: str, size: str) -> Term:
        sides = 100 if size == "%" else int(size)
        if not 1 <= sides <= MOST_SIDES:
            raise InvalidInputError(f"A die has from 1 to {MOST_SIDES:,} sides. Try d6 or d20.")
        operations, suffix = self.operations(sides)
        return Handful(int(count), sides, operations, f"{count}d{size}{suffix}")

    def brackets(self) -> Term:
        self.depth += 1
        if self.depth > DEEPEST:
            raise InvalidInputError(f"Brackets can go {DEEPEST} deep at most. Remove some.")
        terms = [self.binary()]
        while self.take(_COMMA):
            terms.append(self.binary())
        if not self.take(_CLOSE):
            self.refuse("a closing bracket")
        self.depth -= 1
        operations, suffix = self.operations(sides=0)
        if any(operation.name not in _FOR_BRACKETS for operation in operations):
            raise InvalidInputError("Only dice explode or re-roll. Put that inside the brackets.")
        if operations and len(terms) == 1:
            if pool := _applied_within(terms[0], operations, suffix):
                return pool
            if any(s.kind in ("h", "l") for each in operations for s in each.selectors):
                self.hint = "A sum is one total. To choose among dice, use commas: (d6, d8)kh1."
        return Brackets(tuple(terms), operations, suffix)

    def operations(self, sides: int) -> tuple[tuple[Operation, ...], str]:
        operations: list[Operation] = []
        suffix = ""
        while found := self.operation():
            spelt, kind, number = (part.lower() for part in found.groups(""))
            kind = _SIGNS.get(kind, kind)
            name = _SYNONYMS.get(spelt) or Operator(spelt)
            selectors: tuple[Selector, ...] = (self.selector(name, kind, number, sides),)
            if operations and operations[-1].name == name and name not in _BOUNDS:
                selectors = operations.pop().selectors + selectors
            operations.append(Operation(name, selectors))
            suffix += spelt + kind + number
            if name in _BARE_NUMBER_HINTS:
                self.chooses = True
                if not kind:
                    self.hint = _BARE_NUMBER_HINTS[name].format(number)
        return tuple(operations), suffix

    def operation(self) -> re.Match[str] | None:
        self.take(_SPACE_BEFORE_OPERATIONS)
        return self.take(_SPACED_OPERATION) or self.take(_OPERATION)

    def selector(self, name: Operator, kind: str, number: str, sides: int) -> Selector:
        if name in _BOUNDS and (kind or not number):
            raise InvalidInputError(f"Follow {name} with a plain number, as in 4d6{name}3.")
        if number:
            return Selector("==" if kind in ("", "=") else kind, int(number))
        if kind in ("h", "l"):
            return Selector(kind, 1)
        if name is Operator.EXPLODE and not kind:
            return Selector("==", sides)
        return self.refuse("a number")

    def take(self, token: re.Pattern[str]) -> re.Match[str] | None:
        if found := token.match(self.text, self.at):
            self.at = found.end()
        return found

    def refuse(self, wanted: str) -> NoReturn:
        rest = self.text[self.at :].strip()
        place = f"at “{echo(rest)}”" if rest else "at the end"
        raise InvalidInputError(f"I expected {wanted} {place}. {EXAMPLES}")


def _applied_within(term: Term, operations: tuple[Operation, ...], suffix: str) -> Term | None:
    """Operations on a lone pool in brackets choose among its members. None if it is no pool."""
    if not isinstance(term, Handful | Brackets):
        return None
    if any(operation.name is Operator.COUNT for operation in term.operations):
        return None
    both = term.operations + operations
    if isinstance(term, Handful):
        return replace(term, operations=both, text=f"({term.text}){suffix}")
    if len(term.terms) == 1 and not term.operations:
        return _applied_within(term.terms[0], operations, suffix)
    return replace(term, operations=both, suffix=term.suffix + suffix)
