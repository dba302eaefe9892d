"""Handlers for a campaign as a whole."""
