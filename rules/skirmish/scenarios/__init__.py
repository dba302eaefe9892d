"""Why the sides are fighting: scenario files, their staging, and their events in play."""
