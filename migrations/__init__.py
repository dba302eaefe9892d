"""The database schema, as numbered SQL files. A released file is never edited."""
