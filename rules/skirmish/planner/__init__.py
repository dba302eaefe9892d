"""The one planner: it lists whole activations from a rulebook's estimates, and follows them."""
