"""The panel on which a referee puts a recorded fight together, and checks it."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.campaign import OpenCampaign
from bot.ui.choices import in_rows
from bot.ui.message import MENU_LENGTH, Item, Message, Row, Style, button, menu_of
from bot.ui.paging import page_of_entries, page_of_lines
from bot.ui.recording_forms import FIRST_SIDES, posses_on_offer
from bot.ui.routes import Route, Verb
from rules.campaign.campaign import Campaign
from rules.campaign.recording import A_DRAW, Recording
from rules.campaign.summary import FightSummary, Party
from rules.engine.position import Status
from rules.forms import MOST_FIELDS
from rules.narration.sides import badge
from rules.narration.text import bold, listed, plain

MORE, OUTSIDE = "more", "outside"
"""The item of the button for further sides, and what an outsider's item starts with."""
_PAGE_LENGTH = 1700
"""Fits a plain message, and holds fewer of the fallen than a menu, so no form is out of reach."""
_ICONS = {Status.SHOT_DOWN: "💥", Status.KNOCKED_OUT: "💫", Status.FLED: "💨"}


class RecordingKey(NamedTuple):
    """The key of a route that is about a recording. `stamp` is a hash of what was on show."""

    recording: int = 0
    page: int = 0
    stamp: int = 0

    @classmethod
    def parse(cls, key: str) -> "RecordingKey":
        return cls(*map(int, re.findall(r"[0-9]{1,19}", key)[:3]))

    def __str__(self) -> str:
        return ".".join(map(str, self))


def invitation(campaign_id: int, game_id: int, referee_id: int) -> Message:
    """The call to the referee, when a game has ended whose figures Faro only called."""
    route = Route(Verb.RECORD, campaign_id, str(RecordingKey(game_id)))
    who = f"<@{referee_id}>" if referee_id else "Referee"
    return Message(
        content=f"📝 {who}, tell me how it went, and I will run the aftermath.",
        pings=(referee_id,) if referee_id else (),
        rows=((button(route, "Record the fight", Style.PRIMARY),),),
    )


def waiting_panel(campaign: OpenCampaign, waiting: Mapping[int, Recording]) -> Message:
    items = [
        Item(value=str(key), label=_billing(each.summary(campaign.state)), detail=each.title)
        for key, each in waiting.items()
    ]
    return Message(
        text="These fights have been begun, and have had no aftermath yet.",
        rows=(
            menu_of(Route(Verb.RECORD, campaign.id), "Go on with…", items),
            (button(Route(Verb.RECORD_SIDES, campaign.id), "Record another fight"),),
        ),
    )


def recording_panel(
    campaign: OpenCampaign, recording: Recording, key: RecordingKey, note: str = ""
) -> Message:
    summary = recording.summary(campaign.state)
    page = page_of_lines(_lines(recording, summary), key.page, _PAGE_LENGTH)

    def to(verb: Verb, item: str = "") -> Route:
        return Route(verb, campaign.id, str(key._replace(page=page.number)), item)

    rows: list[Row] = [menu_of(to(Verb.RECORD_WINNER), "Who won?", _winners(summary))]
    if losses := list(_losses(campaign.state, recording)):
        rows.append(menu_of(to(Verb.RECORD_FALLEN), "Who fell, or stayed at home?", losses))
    if fallen := page_of_entries(list(_fallen(summary)), page.number, MENU_LENGTH).entries:
        rows.append(menu_of(to(Verb.RECORD_CULPRITS), "Who put them down?", fallen))
    buttons = [button(to(Verb.RECORD_DONE), "Run the aftermath", Style.SUCCESS)]
    if not recording.rulebook:
        buttons.append(button(to(Verb.RECORD_SIDES), "Change the sides"))
        if len(posses_on_offer(campaign.state, recording)) > len(FIRST_SIDES):
            buttons.append(button(to(Verb.RECORD_SIDES, MORE), "More sides"))
    buttons.append(button(to(Verb.RECORD_DISCARD), "Discard", Style.DANGER))
    return Message(
        content=note,
        title=page.titled(recording.title or "A fight to record"),
        text="\n".join(page.entries).strip(),
        rows=(*rows, *in_rows(buttons), *in_rows(page.buttons(to(Verb.RECORD)))),
    )


def _teams(summary: FightSummary) -> dict[int, str]:
    sides = dict.fromkeys(party.side for party in summary.parties)
    return {
        side: listed([party.mention().name for party in summary.parties if party.side == side])
        for side in sides
    }


def _billing(summary: FightSummary) -> str:
    return " against ".join(_teams(summary).values())


def _lines(recording: Recording, summary: FightSummary) -> Iterator[str]:
    if recording.winner is None:
        yield "❓ Who won? Pick below."
    elif recording.winner == A_DRAW:
        yield "🤝 It was a draw."
    else:
        yield f"🏆 Won by {bold(_teams(summary)[recording.winner])}."
    for party in summary.parties:
        yield ""
        yield from _party(summary, party)
    yield ""
    yield "Nothing counts until you press **Run the aftermath**."


def _party(summary: FightSummary, party: Party) -> Iterator[str]:
    out = [one for one in party.combatants if one.status in _ICONS]
    rode = f"{len(party.combatants)} rode out" if party.roster else "from outside the campaign"
    toll = "" if any(one.status.fallen for one in out) else ", and nobody fell"
    yield f"{badge(party.side)} Side {party.side}: {bold(party.mention().name)}, {rode}{toll}"
    for one in out:
        by = summary.downfall(one).by
        culprit = f" by {plain(by.name)}" if by else ""
        yield f"{_ICONS[one.status]} {plain(one.figure.name)}: {one.status}{culprit}"
    riding = {one.figure.key for one in party.combatants}
    members = party.roster.members if party.roster else []
    if at_home := [plain(member.name) for member in members if member.key not in riding]:
        yield f"🏠 At home: {listed(at_home)}"


def _winners(summary: FightSummary) -> list[Item]:
    sides = (Item(value=str(n), label=t, detail=f"Side {n}") for n, t in _teams(summary).items())
    return [*sides, Item(value=str(A_DRAW), label="A draw")]


def _losses(campaign: Campaign, recording: Recording) -> Iterator[Item]:
    """An item for each form of casualties: a posse's key and where to start, or an outsider."""
    for roster in recording.rosters(campaign):
        for start in range(0, len(roster.members), MENU_LENGTH):
            some = roster.members[start : start + MENU_LENGTH]
            which = f": {some[0].name} to {some[-1].name}" * (len(some) < len(roster.members))
            yield Item(value=f"{roster.key}.{start}", label=roster.name + which)
    for number, outsider in enumerate(recording.outsiders):
        yield Item(value=f"{OUTSIDE}.{number}", label=outsider.name, detail=f"Side {outsider.side}")


def _fallen(summary: FightSummary) -> Iterator[Item]:
    names = [one.figure.name for one in summary.fallen]
    for start in range(0, len(names), MOST_FIELDS):
        yield Item(value=str(start), label=", ".join(names[start : start + MOST_FIELDS]))
