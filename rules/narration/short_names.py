"""Names that are short enough for a button, and still tell the figures of a fight apart."""

from collections import Counter
from collections.abc import Sequence

from rules.engine.position import Fighter

_LONGEST = 14


def short_names(figures: Sequence[Fighter]) -> dict[str, str]:
    """By id: the last name where no other figure has it, else the first, else the whole."""
    words = {f.id: [f.name] if f.hidden else f.name.split() or ["?"] for f in figures}
    uses = Counter(word for name in words.values() for word in set(name))

    def short(name: list[str]) -> str:
        own = (word for word in (name[-1], name[0]) if uses[word] == 1 and _is_a_name(word))
        whole = next(own, " ".join(name))
        return whole if len(whole) <= _LONGEST else f"{whole[: _LONGEST - 5]}…{whole[-4:]}"

    return {key: short(name) for key, name in words.items()}


def _is_a_name(word: str) -> bool:
    """Whether a word is more than a numeral, an initial or an article."""
    return len(word) > 2 and word.casefold() != "the" and not set(word) <= set("IVX0123456789")
