"""Battleground's cards: the deal, special cards, Aces and the call."""
