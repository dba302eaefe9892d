"""The checks on a county that comes in a campaign's file."""

from collections.abc import Iterable, Iterator

from rules.campaign.annals import Annal, Decision, Report
from rules.campaign.campaign import Campaign
from rules.campaign.county.lobbies import check_posted_script
from rules.campaign.county.state import (
    MOST_GANGS,
    MOST_HOLDINGS,
    MOST_PLAYERS_POSSES,
    County,
)
from rules.content.county.library import CARDS, GANGS, HOLDINGS, JOBS
from rules.errors import InvalidInputError
from rules.figures import LARGEST_COUNT
from rules.names import echo
from rules.rulebooks import POSSE_RULEBOOKS

_MOST_HIDEOUTS = 20


def check_county(campaign: Campaign, annals: Iterable[Annal]) -> None:
    """Raises InvalidInputError unless all that an imported county names is known."""
    counties = [campaign.county, campaign.rewind.county if campaign.rewind else None]
    for county in filter(None, counties):
        _check_size(county)
        if county.notice:
            check_posted_script(county.notice.script)
    for key, known in (*_in_annals(annals), *(e for c in counties if c for e in _in_county(c))):
        if key not in known:
            raise InvalidInputError(
                f"That campaign's county has “{echo(key)}”, which this Faro lacks. "
                "Ask your host to upgrade it."
            )


def _check_size(county: County) -> None:
    holdings, posses = len(county.holdings), [outfit.posse for outfit in county.outfits]
    counts = county.last_job, county.gangs_seen, county.names_given
    if (
        holdings > MOST_HOLDINGS
        or len(county.places) - holdings > _MOST_HIDEOUTS
        or len(county.gangs) > MOST_GANGS
        or len(county.players) > MOST_PLAYERS_POSSES
        or len(set(posses)) < len(posses)
        or max(counts) > LARGEST_COUNT // 2
    ):
        raise InvalidInputError(
            "That campaign's county has more in it than a county can. "
            "Use the file from /campaign export, unchanged."
        )


def _in_county(county: County) -> Iterator[tuple[str, Iterable[str]]]:
    yield county.habit.rulebook, POSSE_RULEBOOKS
    yield from ((place.kind, HOLDINGS) for place in county.places)
    yield from ((card, CARDS) for card in county.deck)
    for outfit in county.outfits:
        yield from ((outfit.gang, ["", *GANGS]), (outfit.lead, ["", *JOBS]))
        yield from ((job.kind, JOBS) for job in outfit.jobs)
        if outfit.dilemma:
            yield outfit.dilemma.card, [key for key, card in CARDS.items() if card.is_a_choice]
        if outfit.habit:
            yield outfit.habit.rulebook, POSSE_RULEBOOKS


def _in_annals(annals: Iterable[Annal]) -> Iterator[tuple[str, Iterable[str]]]:
    for annal in annals:
        if isinstance(annal, Decision):
            yield annal.turned.card, CARDS
        elif isinstance(annal, Report) and annal.county:
            yield from ((turned.card, CARDS) for turned in annal.county.cards)
            yield from ((job.kind, JOBS) for job in [annal.county.job] if job)
