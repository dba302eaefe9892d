"""Maps that are made from a number: towns, ranches and the wilds."""
