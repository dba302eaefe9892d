"""Events into words. Any package gives the words for its own events in a `words.py`."""
