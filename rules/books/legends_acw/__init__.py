"""Legends of the ACW: whole posses act on a card each, with six-sided dice."""
