"""Taking one person out of a campaign, and leaving the rest of it whole."""

from collections.abc import Iterable, Set
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from rules.campaign.annals import Annal, Decision, Grave, Report, Ruling
from rules.campaign.campaign import Campaign
from rules.campaign.county.tending import tend
from rules.campaign.roster import STRANGER, STRANGERS, Mention

M = TypeVar("M", bound=BaseModel)

_FIELDS_THAT_NAME_POSSES = ("posse", "champion", "rival")


def forget(
    campaign: Campaign, annals: Iterable[Annal], person: int
) -> tuple[Campaign, list[Annal]]:
    """The campaign and its annals without one person, their posses or their dead.

    Others' fights with them stay, without the names. If they were the only referee, the owner of
    the oldest posse takes over.
    """
    gone = {roster.key for roster in campaign.rosters if roster.owner.id == person}
    campaign = _nameless(campaign, gone)
    campaign.referees = [referee for referee in campaign.referees if referee.id != person]
    campaign.rosters = [roster for roster in campaign.rosters if roster.key not in gone]
    players = [roster for roster in campaign.rosters if not roster.is_rival]
    if players and not campaign.referees:
        campaign.referees = [min(players, key=lambda roster: roster.key).owner]
    if rewind := campaign.rewind:
        rewind.rosters = [r for r in rewind.rosters if campaign.find(r.key) or r.is_rival]
        for before in rewind.rosters:
            before.owner = (campaign.find(before.key) or before).owner
    tend(campaign)
    kept = (_without(annal, person, gone) for annal in annals)
    return campaign, [_nameless(annal, gone) for annal in kept if annal]


def _without(annal: Annal, person: int, gone: Set[int]) -> Annal | None:
    match annal:
        case Grave() if annal.posse.posse in gone:
            return None
        case Decision() if annal.turned.posse.posse in gone:
            return None
        case Ruling() if annal.posse in gone or (annal.about and annal.about.id == person):
            return None
        case Ruling() if annal.by and annal.by.id == person:
            return annal.model_copy(update={"by": None, "reason": ""})
        case Report() if annal.face_of and annal.face_of.posse in gone:
            return annal.model_copy(update={"face": None, "face_of": None})
    return annal


def _nameless(model: M, gone: Set[int]) -> M:
    """A deep copy in which no mention of some posses, or of their figures, has a name."""

    def blank(field: str, value: Any) -> Any:  # noqa: ANN401 - any field of any model
        match value:
            case Mention() if value.posse in gone:
                return Mention(name=STRANGERS if field in _FIELDS_THAT_NAME_POSSES else STRANGER)
            case BaseModel():
                return value.model_copy(update={name: blank(name, held) for name, held in value})
            case list() | tuple():
                return type(value)(blank(field, item) for item in value)
        return value

    return cast(M, blank("", model))
