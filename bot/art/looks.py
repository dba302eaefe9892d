"""The choices that make one face differ from another."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Looks:
    """A face's features, each hashed from the seed and its name so that no update alters it."""

    seed: int

    def pick(self, feature: str, options: Sequence[T]) -> T:
        return options[int(self._fraction(feature) * len(options))]

    def between(self, feature: str, low: float, high: float) -> float:
        return low + (high - low) * self._fraction(feature)

    def has(self, feature: str, chance: float) -> bool:
        return self._fraction(feature) < chance

    def _fraction(self, feature: str) -> float:
        digest = hashlib.sha256(f"{self.seed:x} {feature}".encode()).digest()
        return int.from_bytes(digest[:4]) / 2**32
