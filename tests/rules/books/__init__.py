from rules.rulebooks import RULEBOOKS

BOOKS = [key for key, book in RULEBOOKS.items() if book.uses_posses]
"""The rulebooks that have figures."""
