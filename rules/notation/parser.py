"""Reads dice notation into terms, by recursive descent."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NoReturn

from rules.errors import InvalidInputError
from rules.names import echo
from rules.notation.pool import Operation, Operator, Selector
from rules.notation.terms import Arithmetic, Brackets, Constant, Handful, Negated, Term

LONGEST = 300
MOST_SIDES = 1_000_000
DEEPEST = 20


def _token(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\s*(?:{pattern})", re.IGNORECASE)


_BY_PRECEDENCE = (
    _token(r"(==|>=|<=|!=|<|>)"),
    _token(r"([-+−])"),
    _token(r"(\*|×|x(?=\s*(?:[0-9(]|d[0-9%]))|//|/|%)"),
)
_SIGN = _BY_PRECEDENCE[1]
_SIGNS = {"−": "-", "*": "×", "x": "×"}
_DICE = _token(r"([0-9]*)d([0-9]+|%)")
_NUMBER = _token(r"([0-9]+(?:\.[0-9]+)?)")
_OPEN, _COMMA, _CLOSE = _token(r"\("), _token(","), _token(r"\)")
_ANNOTATION = _token(r"\[([^\[\]]*)\]")
_OPERATOR = r"(rr|ro|ra|r|mi|ma|cs|k|p|d(?=[hl])|e|!(?!=))(h|l|>=|<=|>|<|=)?([0-9]*)"
_OPERATION = re.compile(_OPERATOR, re.IGNORECASE)
_SPACED_OPERATIONS = re.compile(rf"\s+(?=(?:{_OPERATOR})+(?<=[0-9])(?!\w))", re.IGNORECASE)
_SYNONYMS = {"r": Operator.REROLL, "d": Operator.DROP, "!": Operator.EXPLODE}
_BOUNDS = (Operator.AT_LEAST, Operator.AT_MOST)
_FOR_BRACKETS = (Operator.KEEP, Operator.DROP, Operator.COUNT)
_NO_LABEL = re.compile(r"[0-9]*d[0-9%]|[0-9]+$|[()]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Expression:
    term: Term
    label: str


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    """Read an expression and the words that trail it. Raises InvalidInputError."""
    if len(text) > LONGEST:
        raise InvalidInputError(f"A roll can be {LONGEST} characters long at most. Shorten it.")
    return _Parser(text.strip()).expression()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.depth = 0
        self.notes: list[str] = []

    def expression(self) -> Expression:
        term = self.binary()
        rest = self.text[self.at :]
        label = rest.strip()
        aside = label.startswith("(") and label[1:2].isalpha()
        if rest and (not rest[0].isspace() or (_NO_LABEL.match(label) and not aside)):
            self.refuse("a sign such as + or a space and a label")
        return Expression(term, " ".join(filter(None, [*self.notes, label])))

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
            self.notes.append(found[1].strip())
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
        return Brackets(tuple(terms), operations, suffix)

    def operations(self, sides: int) -> tuple[tuple[Operation, ...], str]:
        operations: list[Operation] = []
        suffix = ""
        self.take(_SPACED_OPERATIONS)
        while found := self.take(_OPERATION):
            spelt, kind, number = (part.lower() for part in found.groups(""))
            name = _SYNONYMS.get(spelt) or Operator(spelt)
            selectors: tuple[Selector, ...] = (self.selector(name, kind, number, sides),)
            if operations and operations[-1].name == name and name not in _BOUNDS:
                selectors = operations.pop().selectors + selectors
            operations.append(Operation(name, selectors))
            suffix += found[0].lower()
        return tuple(operations), suffix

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
        raise InvalidInputError(
            f"I expected {wanted} {place}. Try 2d6+3, 4d6kh3, 3d6! or 6d6cs>=5."
        )
