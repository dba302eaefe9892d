"""Handlers for a game, from its lobby to its result."""
