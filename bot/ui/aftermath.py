"""The report of an aftermath."""

from bot.campaign import OpenCampaign
from bot.ui.choices import in_rows
from bot.ui.event_cards import card_line
from bot.ui.message import Message, Style, button
from bot.ui.paging import page_of_lines
from bot.ui.routes import Route, Verb
from rules.campaign.annals import Account, Casualty, Fate, Honour, Report
from rules.campaign.county.stories import told
from rules.campaign.county.tidings import News
from rules.figures import title_of
from rules.names import counted
from rules.narration.narrator import working
from rules.narration.sides import badge
from rules.narration.text import bold, listed, plain

_PAGE_LENGTH = 1800
"""Fits a plain message too, where embeds are not allowed."""
_FATES = {
    Fate.DEAD: "⚰️ {name}: {roll}. **Dead**, and buried on Boot Hill.",
    Fate.MAIMED: "🩹 {name}: {roll}. A lasting injury (**{injury}**), and misses the next fight.",
    Fate.INJURED: "🩹 {name}: {roll}. A lasting injury (**{injury}**).",
    Fate.LAID_UP: "🛏️ {name}: {roll}. Misses the next fight.",
    Fate.CAPTURED: "⛓️ {name}: {roll}. **Captured**, and out until freed.",
    Fate.RECOVERS: "💪 {name}: {roll}. Recovers.",
    Fate.HARDY: "💪 {name}: {roll}. Recovers, and is **Hardy**.",
}


def report_message(
    campaign: OpenCampaign, report: Report, number: int = 0, stored: bool = False
) -> Message:
    """A page of a fight's aftermath. One that is `stored` leads back to the history."""
    lines = [line for account in report.accounts for line in _account(campaign, report, account)]
    lines += _county(report, stored)
    page = page_of_lines([report.title and bold(report.title), *lines], number, _PAGE_LENGTH)
    here = Route(Verb.REPORT, campaign.id, str(report.fight))
    if stored:
        buttons = [
            button(Route(Verb.HISTORY, campaign.id), "Back"),
            button(Route(Verb.PAPER, campaign.id, here.key), "Post the front page"),
        ]
    else:
        buttons = [
            button(Route(Verb.SHEET, campaign.id), "My posse", Style.PRIMARY),
            button(Route(Verb.STANDINGS, campaign.id), "Standings"),
            *[button(Route(Verb.JOBS, campaign.id), "Jobs")] * bool(report.county),
        ]
    return Message(
        title=page.titled(f"The aftermath of fight {report.fight}"),
        text="\n".join(page.entries).strip(),
        rows=tuple(in_rows([*buttons, *page.buttons(here)])),
    )


def _county(report: Report, with_cards: bool) -> list[str]:
    """The county's news. A fresh report leaves out the cards, which come with the jobs."""
    if (county := report.county) is None:
        return []
    tidings = [t for t in (*county.outcome, *county.elsewhere) if t.news is not News.CAPTURED]
    cards = [f"{bold(card.posse.name)}: {card_line(card)}" for card in county.cards]
    return ["", *(f"🗺️ {plain(told(each))}" for each in tidings), *cards * with_cards]


def _account(campaign: OpenCampaign, report: Report, account: Account) -> list[str]:
    verdict = (
        "a draw" if report.winner is None else "won" if report.winner == account.side else "lost"
    )
    lines = ["", f"{badge(account.side)} {bold(account.posse.name)}: {verdict}"]
    if not account.posse.posse:
        return lines
    lines += [*map(_casualty, account.casualties), *map(_honour, account.honours)]
    if account.recruits:
        names = listed([plain(recruit.name) for recruit in account.recruits])
        lines.append(f"🤠 Signing on for free: {names}.")
    if account.promoted:
        lines.append(f"🤠 {plain(account.promoted.name)} takes over as leader.")
    if campaign.state.priced:
        takings = [
            f"${account.pay} pay",
            *[f"${account.loot} loot"] * bool(account.loot),
            *[f"${account.reward} for the job"] * bool(account.reward),
            *[f"${account.income} from holdings"] * bool(account.income),
            *(f"${claim.dollars} for {plain(claim.figure.name)}" for claim in account.claims),
        ]
        lines.append(f"💰 {listed(takings)}. The purse holds **${account.cash}**.")
    return lines


def _casualty(casualty: Casualty) -> str:
    injury = title_of(casualty.injury or "")
    name, roll = plain(casualty.figure.name), working(casualty.throw)
    return _FATES[casualty.fate].format(name=name, roll=roll, injury=injury)


def _honour(honour: Honour) -> str:
    gains = [
        honour.points and f"earns {counted(honour.points, 'tombstone point')}",
        honour.grade and f"rises to **{title_of(honour.grade)}**",
        honour.legendary and "is now **Legendary**",
    ]
    return f"⭐ {plain(honour.figure.name)} {listed([gain for gain in gains if gain])}."
