"""The rulebooks. To add one, give it a folder here and list it in `rules.shelf`."""
