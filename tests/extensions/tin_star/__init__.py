"""Tin Star: the smallest rulebook with figures, as an example to start from."""
