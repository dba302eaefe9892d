"""The ground as this game uses it: charted on a map, or stated by the players."""
