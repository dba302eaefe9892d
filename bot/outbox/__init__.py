"""Delivery of the messages that are owed."""
