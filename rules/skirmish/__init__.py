"""What every rulebook with figures shares."""
