"""A posse's card and its jobs."""

from functools import partial

from bot.campaign import OpenCampaign
from bot.ui.choices import choice_menu, in_rows, ready_made_choices
from bot.ui.county import picture_of
from bot.ui.event_cards import card_line, dilemma_of
from bot.ui.message import Button, Message, Row, Style, button
from bot.ui.roster import route_to
from bot.ui.routes import Route, Verb
from bot.ui.text import clip
from rules.campaign.county import stories
from rules.campaign.county.change import county_of
from rules.campaign.county.state import Job
from rules.campaign.county.stories import Brief
from rules.campaign.county.tidings import Turned
from rules.campaign.experience import picks
from rules.campaign.roster import Roster
from rules.content.county.schema import Aim
from rules.narration.text import bold, plain

_SIGNS = {
    Aim.TAKE: "🚩",
    Aim.DEFEND: "🛡️",
    Aim.HUNT: "🎯",
    Aim.HUNTED: "🎯",
    Aim.RESCUE: "🗝️",
    Aim.GUARD: "🗝️",
    Aim.DUEL: "☀️",
    Aim.MONEY: "💰",
    Aim.SHOWDOWN: "🏆",
    Aim.POSTED: "📌",
}
_LONGEST_LABEL = 38
"""As much as a phone shows of a button that has a row to itself."""


def jobs_message(
    campaign: OpenCampaign, roster: Roster, turned: Turned | None = None, with_map: bool = False
) -> Message:
    """A posse's jobs, under any card that waits for its choice, or else the one just `turned`."""
    state, outfit = campaign.state, county_of(campaign.state).outfit(roster.key)
    assert outfit is not None
    entries, rows = list[str](), list[Row]()
    if outfit.dilemma:
        words, buttons = dilemma_of(campaign, roster, outfit.dilemma)
        entries.append(words)
        rows.append(buttons)
    elif turned:
        entries.append(card_line(turned))
    briefs = [stories.brief(state, job) for job in outfit.jobs]
    entries += map(_offer, outfit.jobs, briefs, _said_once([brief.history for brief in briefs]))
    rows += in_rows([*map(partial(_button, campaign), outfit.jobs, briefs)])
    due = sum(bool(picks(member)) for member in roster.members)
    sheet = "My posse" + f" ({due} to advance)" * bool(due)
    rows.append(
        (
            button(route_to(Verb.SHEET, campaign, roster), sheet),
            button(Route(Verb.COUNTY, campaign.id), "The county"),
        )
    )
    return Message(
        title=f"Jobs for {stories.the(roster.name)}",
        text="\n\n".join(entries),
        rows=tuple(rows),
        illustration=picture_of(state) if with_map else None,
    )


def saddle_up_panel(campaign: OpenCampaign) -> Message:
    route = Route(Verb.SADDLE_UP, campaign.id)
    return Message(
        text="You need a posse. Pick a ready-made one, or build your own with `/posse create`.",
        rows=(choice_menu(route, "Ride in with…", ready_made_choices()),),
    )


def _offer(job: Job, brief: Brief, history: str) -> str:
    story = f"{brief.story} {history}".strip()
    terms = f"{brief.setting}." + f" At stake: {brief.stake}." * bool(brief.stake)
    return f"{_SIGNS[job.aim]} {bold(brief.title)}\n{plain(story)}\n*{plain(terms)}*"


def _button(campaign: OpenCampaign, job: Job, brief: Brief) -> Button:
    route = Route(Verb.TAKE_JOB, campaign.id, f"{job.posse}.{job.number}")
    return button(route, clip(brief.title, _LONGEST_LABEL), Style.PRIMARY)


def _said_once(sentences: list[str]) -> list[str]:
    return ["" if said in sentences[:place] else said for place, said in enumerate(sentences)]
