"""A figure's head and shoulders, as a woodcut."""

from rules.model import Value


class Likeness(Value):
    seed: int
    scarred: bool = False
    eye_patch: bool = False
    badge: bool = False
