"""A folder for each rulebook. The `BOOK` in its `book.py` is put on the shelf."""
