"""The details that a figure earns in fights, and when a posse file may set them."""

from collections.abc import Collection
from dataclasses import dataclass

from rules.campaign.campaign import Campaign
from rules.campaign.dealings import Dealings
from rules.campaign.experience import set_advances
from rules.campaign.files import DETAILS
from rules.campaign.matching import agree
from rules.campaign.roster import Member
from rules.content.catalogue import CATALOGUE
from rules.content.grades import seasoned
from rules.figures import PROFICIENCIES

TRAINING = ("class", *PROFICIENCIES, "skills")
"""Bought until a figure's first fight, and earned from then on."""
HISTORY = (
    *("traits", "injuries", "points", "bounty", "fights", "laid-up"),
    *("victims", "felled-by", "advances"),
)


@dataclass(frozen=True)
class Change:
    """Something that a file does, or asks to do, to one figure."""

    figure: str
    what: str
    cost: int = 0
    """In dollars, and below 0 for what it brings in."""


def as_recruit(member: Member) -> Member:
    """A figure with only what can be hired."""
    traits = tuple(trait for trait in member.figure.traits if trait in CATALOGUE.traits_at_hire)
    figure = member.figure.but(traits=traits, injuries=(), points=0)
    return Member(figure=figure, at_home=member.at_home)


def describe_change(key: str, before: Member, after: Member) -> str:
    """A change to one detail in words, such as `bounty 5 → 10`."""
    was, now = DETAILS[key].text(before), DETAILS[key].text(after)
    if was == now:
        return f"other {key}"
    return f"{key} {was} → {now or 'none'}" if was else f"{key} {now}"


class UnearnedHistory:
    """The history that a file gives its figures, and that they have not earned here.

    It is granted only if a referee imports the file, or prices are off.
    """

    def __init__(self, campaign: Campaign, by_referee: bool) -> None:
        self.granted = by_referee or not campaign.priced
        self.changes: list[Change] = []

    @property
    def kept(self) -> list[Change]:
        return self.changes if self.granted else []

    def settle(
        self, dealings: Dealings, member: Member, wanted: Member, details: Collection[str]
    ) -> None:
        """Note how a figure's history differs in those details, and change it if granted."""
        for key in (*TRAINING, *HISTORY):
            if key not in details:
                continue
            claimed = member.working_copy()
            DETAILS[key].set(claimed, DETAILS[key].value(wanted))
            claimed.figure = seasoned(claimed.figure, dealings.tables)
            if agree(key, claimed, member):
                continue
            self.changes.append(Change(member.name, describe_change(key, member, claimed)))
            if self.granted and key == "advances":
                set_advances(member, claimed.advances, dealings.tables, dealings.roster.name)
            elif self.granted:
                DETAILS[key].set(member, DETAILS[key].value(claimed))
                dealings.replace(member, member.figure)
                member.deposit *= not member.fights
