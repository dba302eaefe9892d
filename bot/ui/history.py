"""A campaign's history and its Boot Hill, a page at a time."""

from collections.abc import Sequence

from bot.campaign import AnnalPage, OpenCampaign
from bot.ui.choices import in_rows
from bot.ui.event_cards import card_line
from bot.ui.gazette import headline, manner
from bot.ui.message import Item, Message, Row, button, menu_of
from bot.ui.paging import Page
from bot.ui.routes import Route, Verb
from bot.ui.text import clip
from rules.campaign.annals import Annal, Decision, Grave, Report, Ruling, Season
from rules.content.catalogue import Catalogue
from rules.figures import title_of
from rules.names import counted
from rules.narration.text import bold, listed, plain

PAGE_SIZE = 8
_LONGEST_ENTRY = 490


def ruling_line(ruling: Ruling) -> str:
    who = bold(ruling.by.name) if ruling.by else "Somebody"
    about = f" {bold(ruling.about.name)}" if ruling.about else ""
    reason = f" ({plain(ruling.reason)})" if ruling.reason else ""
    return f"⚖️ {who} {plain(ruling.change)}{about}{reason}."


def season_line(season: Season) -> str:
    return (
        f"🏆 {bold(season.champion.name)} took season {season.season}, "
        f"with {season.won} of {counted(season.fights, 'fight')} won."
    )


def history_panel(campaign: OpenCampaign, stored: AnnalPage) -> Message:
    fights = [
        Item(value=str(annal.fight), label=f"Fight {annal.fight}", detail=headline(annal))
        for annal in stored.annals
        if isinstance(annal, Report)
    ]
    rows = _menu(Route(Verb.REPORT, campaign.id), "Open a fight…", fights)
    empty = "Nothing has happened yet. Start some trouble with `/game new`."
    return _page(campaign, stored, Verb.HISTORY, "History", empty, rows)


def boot_hill_panel(campaign: OpenCampaign, stored: AnnalPage) -> Message:
    dead = [
        Item(value=str(annal.member.key), label=annal.member.name, detail=annal.posse.name)
        for annal in stored.annals
        if isinstance(annal, Grave)
    ]
    rows = _menu(Route(Verb.WANTED, campaign.id), "Post the poster of…", dead)
    return _page(campaign, stored, Verb.BOOT_HILL, "Boot Hill", "Nobody lies here yet.", rows)


def _menu(route: Route, placeholder: str, items: Sequence[Item]) -> list[Row]:
    distinct = {item.value: item for item in items}.values()
    return [menu_of(route, placeholder, distinct)] if items else []


def _page(
    campaign: OpenCampaign, stored: AnnalPage, verb: Verb, title: str, empty: str, rows: list[Row]
) -> Message:
    entries = (_entry(annal, campaign.state.catalogue) for annal in stored.annals)
    page = Page(stored.annals, stored.page, stored.last)
    buttons = page.buttons(Route(verb, campaign.id))
    buttons.append(button(Route(Verb.STANDINGS, campaign.id), "Standings"))
    return Message(
        title=page.titled(title),
        text="\n\n".join(clip(entry, _LONGEST_ENTRY) for entry in entries) or empty,
        rows=(*rows, *in_rows(buttons)),
    )


def _entry(annal: Annal, catalogue: Catalogue) -> str:
    match annal:
        case Report():
            won = [plain(a.posse.name) for a in annal.accounts if a.side == annal.winner]
            rest = [plain(a.posse.name) for a in annal.accounts if a.side != annal.winner]
            result = f"{listed(won)} beat {listed(rest)}" if won else f"{listed(rest)} drew"
            result = f"{plain(annal.title)}: {result}" if annal.title else result
            return f"📰 **Fight {annal.fight}**, {annal.day}: {plain(headline(annal))}\n{result}."
        case Ruling():
            return f"{ruling_line(annal)} {annal.day}"
        case Season():
            return f"{season_line(annal)} {annal.day}"
        case Decision():
            return f"{bold(annal.turned.posse.name)}: {card_line(annal.turned)} {annal.day}"
        case Grave():
            member = annal.member
            life = f"{counted(member.fights, 'fight')}, {len(member.victims)} put down"
            return (
                f"🪦 {bold(member.name)} of {plain(annal.posse.name)}\n"
                f"{title_of(member.figure.grade)}, {life}.\n"
                f"Fight {annal.fight}: {plain(manner(annal.downfall, catalogue))}."
            )
