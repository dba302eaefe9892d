"""Words for a figure, in a fight or on a roster."""

from collections.abc import Sequence

from rules.campaign.roster import Mention
from rules.content.catalogue import CATALOGUE
from rules.content.kit import tallied
from rules.engine.position import Fighter
from rules.figures import PROFICIENCIES, Figure, title_of
from rules.narration.text import plain

GAINS: dict[str, str] = {
    "accuracy": "Shoots straighter",
    "alertness": "Reacts more often",
    "response": "Draws faster in a shoot-out",
    "brawn": "Hits harder in a brawl",
    "agility": "Blocks better in a brawl",
} | {key: known.gain for key, known in (CATALOGUE.traits | CATALOGUE.skills).items()}


def profile(figure: Figure) -> list[str]:
    levels = {key: getattr(figure, key) for key in PROFICIENCIES}
    return [
        *map(title_of, (figure.grade, *figure.roles)),
        *(f"{title_of(key)} {points}" for key, points in levels.items() if points),
        *map(title_of, (*figure.skills, *figure.traits, *figure.injuries)),
    ]


def quoted_notes(figure: Figure) -> list[str]:
    return [f"> {plain(line)}" for line in figure.notes.splitlines()]


def known_as(fighter: Fighter) -> str:
    """A figure's name, with its counter too if it is the viewer's own and is hidden."""
    own_counter = fighter.hidden and not fighter.masked
    return f"{fighter.figure.name} ({fighter.name})" if own_counter else fighter.name


def latest(mentions: Sequence[Mention], most: int) -> list[str]:
    """The names of the last few, and a count of the rest."""
    names = tallied([mention.name for mention in reversed(mentions)])
    return names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"]
