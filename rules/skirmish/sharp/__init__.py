"""What `sharp` does alike in every rulebook. Each has its own part in a `sharp` module."""
