"""Bringing a campaign's posses to a fight: who rides out, and the hired guns."""

import math
from collections.abc import Iterable, Iterator, Sequence

from rules.campaign.campaign import Campaign
from rules.campaign.experience import promotion
from rules.campaign.prices import price, worth
from rules.campaign.roster import Roster
from rules.content.tables import fresh_name
from rules.engine.lobby import Entrant, Lobby
from rules.figures import Figure, Posse, Role
from rules.rulebooks import RULEBOOKS
from rules.skirmish.scenarios.library import (
    scenario_of,
)
from rules.tables import RuleTables, read_toml

_FREE_FIGURES = read_toml("rules.content", "hired_guns.toml")
STAND_IN = Figure.model_validate(_FREE_FIGURES["stand-in"])
_HIRED_GUNS = [STAND_IN, *map(Figure.model_validate, _FREE_FIGURES["hired-guns"])]
_NO_LIMIT = 1000


def line_up(
    roster: Roster, tables: RuleTables, room: int = _NO_LIMIT, without: int = 0
) -> list[Figure]:
    """The figures that would ride out now, in the roster's order. `without` is the key of one."""
    fit = [
        member.figure.but(wanted=True) if member.bounty else member.figure
        for member in roster.members
        if member.would_ride and member.key != without
    ]
    best = sorted(fit, key=lambda f: (Role.LEADER not in f.roles, -price(f, tables)))
    going = {figure.key for figure in best[: min(tables.number("posses.fielded"), room)]}
    return [figure for figure in fit if figure.key in going]


def muster(campaign: Campaign, lobby: Lobby) -> None:
    """Bring a lobby up to date with its campaign, and lend the weaker sides hired guns."""
    field_all(campaign, lobby)
    wanted = lobby.hired_guns and scenario_of(lobby).is_a_contest
    if wanted and campaign.priced and lobby.rosters and RULEBOOKS[lobby.rulebook].uses_posses:
        worths, share = side_worths(lobby, campaign.tables), "hired-guns.share"
        for side, own in worths.items():
            gap = (max(worths.values()) - own) * campaign.tables.number(share) // 100
            lend(campaign, lobby, side, gap)


def field_all(campaign: Campaign, lobby: Lobby, without: int = 0) -> None:
    """Give a lobby the campaign's numbers and weapons, and the figures that its rosters send."""
    lobby.overrides = campaign.overrides_for(lobby.rulebook)
    lobby.catalogue = campaign.catalogue_text
    for entrant in lobby.entrants:
        entrant.lent = ()
        field_posses(campaign, lobby, entrant, without)


def field_posses(campaign: Campaign, lobby: Lobby, entrant: Entrant, without: int = 0) -> None:
    """Give an entrant the figures that its rosters send."""
    for band in entrant.bands:
        if band.roster:
            roster = campaign.roster(band.roster)
            figures = line_up(roster, campaign.tables, _room(lobby, entrant), without)
            band.posse = _under_a_leader(roster.name, figures)


def lend(campaign: Campaign, lobby: Lobby, side: int, dollars: int) -> None:
    """Lend hired guns to the smallest of a side's posses."""
    riding = {entrant.tag: len(entrant.figures) for entrant in lobby.fielded().entrants}
    team = [entrant for entrant in lobby.entrants if entrant.side == side]
    hirer = min(team, key=lambda entrant: riding[entrant.tag])
    room = _room(lobby, hirer) - riding[hirer.tag]
    hirer.lent = _named(campaign, lobby, _hired_guns(dollars, campaign.tables, room))


def hired_posse(
    campaign: Campaign, lobby: Lobby, entrant: Entrant, name: str, dollars: int
) -> Posse:
    """A whole posse of hired guns for an entrant."""
    guns = _hired_guns(dollars, campaign.tables, _room(lobby, entrant))
    return _under_a_leader(name, _named(campaign, lobby, guns))


def side_worths(lobby: Lobby, tables: RuleTables) -> dict[int, int]:
    """What each side fields, without its hired guns."""
    worths = dict.fromkeys(sorted(entrant.side for entrant in lobby.entrants), 0)
    for entrant in lobby.fielded().entrants:
        worths[entrant.side] += worth(entrant.own_figures, tables)
    return worths


def _room(lobby: Lobby, entrant: Entrant) -> int:
    """How many figures the rulebook lets an entrant field."""
    most = RULEBOOKS[lobby.rulebook].overridden(lobby.overrides).most_a_side
    return lobby.share_of(most, entrant) if most else _NO_LIMIT


def _under_a_leader(name: str, figures: Sequence[Figure]) -> Posse:
    figures = figures or [STAND_IN]
    if deputy := promotion(figures):
        figures = [deputy if figure.name == deputy.name else figure for figure in figures]
    return Posse(name=name, figures=tuple(figures))


def _named(campaign: Campaign, lobby: Lobby, guns: Iterable[Figure]) -> tuple[Figure, ...]:
    taken = [figure.name for entrant in lobby.entrants for figure in entrant.figures]
    named = []
    for gun in guns:
        taken.append(name := fresh_name(100 + 7 * campaign.fights, taken))
        named.append(gun.but(name=name))
    return tuple(named)


def _hired_guns(gap: int, tables: RuleTables, room: int) -> Iterator[Figure]:
    """Share the gap out evenly, and get the best that each share will pay for."""
    guns = sorted(_HIRED_GUNS, key=lambda gun: -price(gun, tables))
    count = min(math.ceil(gap / tables.number("hired-guns.wage")), tables.number("hired-guns.most"))
    for left in range(min(count, room), 0, -1):
        if gun := next((gun for gun in guns if price(gun, tables) <= gap / left), None):
            gap -= price(gun, tables)
            yield gun
