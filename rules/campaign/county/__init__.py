"""The county: a campaign's holdings, rival gangs, jobs and seasons. `turn.py` is the way in."""
