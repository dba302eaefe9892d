"""Which posse or figure is meant, by a control or by what was typed."""

import asyncio
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from bot.actors import Actor
from bot.campaign import OpenCampaign
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.ui.routes import PosseKey
from rules.campaign.roster import Member, Roster
from rules.errors import AmbiguousNameError
from rules.forms import Choice
from rules.names import echo, find, matching

T = TypeVar("T")

_KEY = re.compile(r"#([0-9]{1,9})")


@dataclass(frozen=True, slots=True)
class Found:
    campaign: OpenCampaign
    roster: Roster


@dataclass(frozen=True, slots=True)
class FoundFigure(Found):
    member: Member


def choice_of(roster: Roster, member: Member | None = None) -> Choice:
    """A posse or a figure as an autocomplete choice."""
    if member:
        return Choice(f"#{member.key}", member.name, roster.name)
    return Choice(f"#{roster.key}", roster.name, roster.owner.name)


def key_of(typed: str) -> int:
    """The key that autocomplete filled in, or 0 for a name that was typed."""
    return int(found[1]) if (found := _KEY.fullmatch(typed)) else 0


def rosters_for(campaign: OpenCampaign, actor: Actor) -> list[Roster]:
    """Every posse, with the actor's own and the most recent first."""
    recent = reversed(campaign.state.rosters)
    return sorted(recent, key=lambda roster: (roster.owner.id != actor.user_id, roster.retired))


def figures_for(campaign: OpenCampaign, actor: Actor) -> Iterator[FoundFigure]:
    return (FoundFigure(campaign, r, m) for r in rosters_for(campaign, actor) for m in r.members)


async def find_posse(request: Request, typed: str | None = None) -> Found:
    """The posse that a control or a name means, or else the actor's most recent."""
    campaign = await request.campaign()
    rosters = rosters_for(campaign, request.actor)
    if key := PosseKey.parse(request.key).roster:
        return Found(campaign, campaign.state.roster(key))
    if typed is not None:
        return Found(
            campaign, _meant(typed, rosters, choice_of, request.actor, lambda r: r, "posse")
        )
    if not rosters or rosters[0].owner.id != request.actor.user_id:
        raise RefusalError("You have no posse in this campaign. Make one with /posse create.")
    return Found(campaign, rosters[0])


async def find_figure(request: Request, typed: str = "", posse: str | None = None) -> FoundFigure:
    campaign = await request.campaign()
    if request.route:
        named = PosseKey.parse(request.key)
        roster = campaign.state.roster(named.roster)
        return FoundFigure(campaign, roster, roster.member(named.member or int(request.picked)))
    figures = figures_for(campaign, request.actor)
    if posse is not None:
        key = (await find_posse(request, posse)).roster.key
        figures = (found for found in figures if found.roster.key == key)
    return await asyncio.to_thread(
        _meant,
        typed,
        figures,
        lambda f: choice_of(f.roster, f.member),
        request.actor,
        lambda f: f.roster,
        "figure",
    )


def _meant(
    typed: str,
    among: Iterable[T],
    shown: Callable[[T], Choice],
    actor: Actor,
    posse_of: Callable[[T], Roster],
    what: str,
) -> T:
    """The one thing that a name means. The actor's own goes before anybody else's."""
    things = list(among)
    for thing in things:
        if shown(thing).key == typed:
            return thing
    alike = matching(typed, things, lambda thing: (shown(thing).label,)) if typed.strip() else []
    alike = [thing for thing in alike if posse_of(thing).owner.id == actor.user_id] or alike
    if len(alike) > 1:
        raise AmbiguousNameError(
            echo(typed), [f"{c.label} ({c.detail})" for c in map(shown, alike)]
        )
    return alike[0] if alike else find(typed, things, lambda thing: (shown(thing).label,), what)
