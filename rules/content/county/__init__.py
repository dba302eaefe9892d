"""What a county is made from: its kinds of holding, jobs, cards, gangs, scenarios and words."""
