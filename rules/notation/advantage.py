"""Advantage and disadvantage: `adv` or `dis` rolls a d20 twice, and keeps the higher or lower."""

import re
from dataclasses import replace

from rules.errors import InvalidInputError
from rules.notation.labels import unmarked
from rules.notation.pool import Operation, Operator, Selector
from rules.notation.terms import Arithmetic, Brackets, Handful, Negated, Term

_WORD = re.compile(
    r"(?:(?:^|\s+)(?:with\s+)?(?:adv|dis|disadv)"
    r"|(?:\s+with|(?<=[0-9]))\s+(?:dis)?advantage)(?![^\s.,+-])",
    re.IGNORECASE,
)
"""The whole words count only after the dice or `with`, so that `no advantage` is a label."""


def split_advantage(text: str) -> tuple[str, Selector | None]:
    """The text without its `adv` or `dis`, and the die that this keeps."""
    kinds = set()
    for found in reversed(list(_WORD.finditer(text))):
        if unmarked(text)[found.end() - 1] != " ":
            kinds.add("l" if "dis" in found[0].lower() else "h")
            text = text[: found.start()] + text[found.end() :]
    if len(kinds) > 1:
        raise InvalidInputError("Advantage and disadvantage cancel out. Give one, or neither.")
    return text.strip(), Selector(kinds.pop(), 1) if kinds else None


def with_advantage(term: Term, kept: Selector) -> Term | None:
    """The term with its first single d20 rolled twice, or None if it has no such die."""
    match term:
        case Handful(count=1, sides=20):
            operations = (Operation(Operator.KEEP, (kept,)), *term.operations)
            return Handful(2, 20, operations, f"2d20k{kept.kind}1{term.text.partition('20')[2]}")
        case Arithmetic():
            if left := with_advantage(term.left, kept):
                return replace(term, left=left)
            if right := with_advantage(term.right, kept):
                return replace(term, right=right)
        case Brackets(terms=(only,)) if inner := with_advantage(only, kept):
            return replace(term, terms=(inner,))
        case Negated() if inner := with_advantage(term.term, kept):
            return Negated(inner)
    return None
