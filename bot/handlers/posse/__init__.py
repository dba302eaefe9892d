"""Handlers for a player's posse and its figures."""
