"""The `faro` command."""
