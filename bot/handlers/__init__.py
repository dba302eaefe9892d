"""What each click and command does. A button and its slash command share one handler."""
