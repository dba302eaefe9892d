"""Faro's games, as a pure library. Only what `__all__` lists is promised to keep working."""

from rules.cards import Card
from rules.deals import SpecialDeal, special_deals
from rules.engine.attacks import Odds
from rules.errors import RulesError
from rules.notation import Roll, roll
from rules.rulebooks import odds

__all__ = ["Card", "Odds", "Roll", "RulesError", "SpecialDeal", "odds", "roll", "special_deals"]
