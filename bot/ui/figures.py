"""Words for a figure, in a fight or on a roster."""

from collections.abc import Sequence

from rules.campaign.roster import Mention
from rules.content.catalogue import CATALOGUE
from rules.content.kit import tallied
from rules.engine.position import Fighter
from rules.figures import PROFICIENCIES, Figure, title_of

GAINS: dict[str, str] = {
    "accuracy": "Shoots straighter",
    "alertness": "Reacts more often",
    "response": "Draws faster in a shoot-out",
    "brawn": "Hits harder in a brawl",
    "agility": "Blocks better in a brawl",
} | {key: trait.gain for key, trait in CATALOGUE.traits.items()}


def profile(figure: Figure) -> list[str]:
    skills = {skill: getattr(figure, skill) for skill in PROFICIENCIES}
    return [
        *map(title_of, (figure.grade, *figure.roles)),
        *(f"{title_of(skill)} {points}" for skill, points in skills.items() if points),
        *map(title_of, (*figure.traits, *figure.injuries)),
    ]


def known_as(fighter: Fighter) -> str:
    """A figure's name, with its counter too if it is the viewer's own and is hidden."""
    own_counter = fighter.hidden and not fighter.masked
    return f"{fighter.figure.name} ({fighter.name})" if own_counter else fighter.name


def latest(mentions: Sequence[Mention], most: int) -> list[str]:
    """The names of the last few, and a count of the rest."""
    names = tallied([mention.name for mention in reversed(mentions)])
    return names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"]
