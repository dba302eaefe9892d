"""Posses outside a fight: what they cost, and the ready-made ones."""
