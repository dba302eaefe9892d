"""The slash commands. Each hands over to a handler at once."""
