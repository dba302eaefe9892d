"""A folder for each rulebook. `rules.rulebooks` finds the `BOOK` in its `book.py`."""
