"""Fire and Steel: impulses in random order, initiative, hidden counters and a d6 for it all."""
