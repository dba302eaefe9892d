"""The one way in which a game changes: lock, load, apply the rules, commit, and owe messages."""
