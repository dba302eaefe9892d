"""Dice notation such as `4d6kh3 + 2 for strength`, spelt as Avrae spells it."""

from rules.notation.rolling import Roll, roll, roll_repeatedly

__all__ = ["Roll", "roll", "roll_repeatedly"]
