"""WANTED posters, for the living, the dead and the ready-made."""

import asyncio
from dataclasses import dataclass

from bot.handlers.posse.lookup import figures_for
from bot.handlers.request import Request
from bot.store import annals
from bot.ui.routes import PosseKey
from bot.ui.wanted import wanted_message
from rules.campaign.annals import Grave
from rules.campaign.roster import Member
from rules.content.ready_made import READY_MADE
from rules.content.tables import TABLES
from rules.errors import AmbiguousNameError
from rules.forms import Choice
from rules.names import echo, find, matching


@dataclass(frozen=True, slots=True)
class Suspect:
    member: Member
    posse: str
    dead: bool = False

    @property
    def choice(self) -> Choice:
        key = f"#{self.member.key}" if self.member.key else f"#{self.member.name}"
        return Choice(key, self.member.name, self.posse + ", on Boot Hill" * self.dead)


async def suspects(request: Request) -> list[list[Suspect]]:
    """The figures that can have a poster, in search order: living, dead and ready-made."""
    lent = [Suspect(Member(figure=f), p.name) for p in READY_MADE.values() for f in p.figures]
    if (campaign := await request.find_campaign()) is None:
        return [lent]
    async with request.service.database.reading() as db:
        rows = await annals.grave_rows(db, campaign.id)
    past = await annals.parse(rows)
    living = (Suspect(f.member, f.roster.name) for f in figures_for(campaign, request.actor))
    dead = (Suspect(g.member, g.posse.name, dead=True) for g in past if isinstance(g, Grave))
    return await asyncio.to_thread(lambda: [list(living), list(dead), lent])


async def wanted(request: Request, typed: str = "") -> None:
    if request.route:
        typed = f"#{request.picked or PosseKey.parse(request.key).member}"
    suspect = await asyncio.to_thread(_identify, typed, await suspects(request))
    campaign = await request.find_campaign()
    tables = campaign.state.tables if campaign else TABLES
    message = wanted_message(suspect.member, suspect.posse, tables, suspect.dead)
    await request.reply(message, private=False)


def _identify(typed: str, groups: list[list[Suspect]]) -> Suspect:
    def names(suspect: Suspect) -> tuple[str]:
        return (suspect.member.name,)

    everyone = [suspect for group in groups for suspect in group]
    picked = [suspect for suspect in everyone if suspect.choice.key == typed]
    for alike in (picked[:1], *(matching(typed, group, names) for group in groups)):
        if len(alike) > 1:
            raise AmbiguousNameError(echo(typed), [f"{s.member.name} ({s.posse})" for s in alike])
        if alike:
            return alike[0]
    return find(typed, everyone, names, "figure")
