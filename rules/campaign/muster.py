"""Bringing a campaign's posses to a fight: who rides out, and the hired guns."""

import math
from collections.abc import Iterator

from rules.campaign.campaign import Campaign
from rules.campaign.experience import promotion
from rules.campaign.own_weapons import catalogue_text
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


def line_up(roster: Roster, tables: RuleTables, room: int = _NO_LIMIT) -> list[Figure]:
    """The figures that would ride out now, in the roster's order."""
    fit = [
        member.figure.but(wanted=True) if member.bounty else member.figure
        for member in roster.members
        if not (member.laid_up or member.at_home)
    ]
    best = sorted(fit, key=lambda f: (Role.LEADER not in f.roles, -price(f, tables)))
    going = {figure.key for figure in best[: min(tables.number("posses.fielded"), room)]}
    return [figure for figure in fit if figure.key in going]


def muster(campaign: Campaign, lobby: Lobby) -> None:
    """Bring a lobby up to date with the campaign's numbers and weapons, and its rosters."""
    lobby.overrides = campaign.overrides_for(lobby.rulebook)
    lobby.catalogue = catalogue_text(campaign.weapons)
    for entrant in lobby.entrants:
        entrant.lent = ()
        field_posses(campaign, lobby, entrant)
    wanted = lobby.hired_guns and scenario_of(lobby).is_a_contest
    if wanted and campaign.priced and lobby.rosters and RULEBOOKS[lobby.rulebook].uses_posses:
        _lend_hired_guns(campaign, lobby)


def field_posses(campaign: Campaign, lobby: Lobby, entrant: Entrant) -> None:
    """Give an entrant the figures that its rosters send."""
    for band in entrant.bands:
        if band.roster:
            roster = campaign.roster(band.roster)
            band.posse = _fielded(roster, campaign.tables, _room(lobby, entrant))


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


def _fielded(roster: Roster, tables: RuleTables, room: int) -> Posse:
    figures = line_up(roster, tables, room) or [STAND_IN]
    if deputy := promotion(figures):
        figures = [deputy if figure.key == deputy.key else figure for figure in figures]
    return Posse(name=roster.name, figures=tuple(figures))


def _lend_hired_guns(campaign: Campaign, lobby: Lobby) -> None:
    tables = campaign.tables
    worths = side_worths(lobby, tables)
    riding = {entrant.tag: len(entrant.figures) for entrant in lobby.fielded().entrants}
    for side, own in worths.items():
        team = [entrant for entrant in lobby.entrants if entrant.side == side]
        hirer = min(team, key=lambda entrant: riding[entrant.tag])
        gap = (max(worths.values()) - own) * tables.number("hired-guns.share") // 100
        for gun in _hired_guns(gap, tables, _room(lobby, hirer) - riding[hirer.tag]):
            taken = (figure.name for entrant in lobby.entrants for figure in entrant.figures)
            hirer.lent += (gun.but(name=fresh_name(100 + 7 * campaign.fights, taken)),)


def _hired_guns(gap: int, tables: RuleTables, room: int) -> Iterator[Figure]:
    """Share the gap out evenly, and get the best that each share will pay for."""
    guns = sorted(_HIRED_GUNS, key=lambda gun: -price(gun, tables))
    count = min(math.ceil(gap / tables.number("hired-guns.wage")), tables.number("hired-guns.most"))
    for left in range(min(count, room), 0, -1):
        if gun := next((gun for gun in guns if price(gun, tables) <= gap / left), None):
            gap -= price(gun, tables)
            yield gun
