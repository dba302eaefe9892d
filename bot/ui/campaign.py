"""A campaign's standings and its settings."""

from bot.actors import Actor
from bot.campaign import OpenCampaign
from bot.ui.choices import in_rows
from bot.ui.message import Item, Message, Row, Style, button, menu_of
from bot.ui.paging import page_of_entries, page_of_lines
from bot.ui.roster import record
from bot.ui.routes import SHARE, Route, Verb
from rules.campaign.campaign import CAMPAIGN_SCOPE, Campaign
from rules.campaign.overrides import label, written
from rules.campaign.prices import worth
from rules.campaign.standings import Standing, infamy, points, standings
from rules.content.tables import TABLES
from rules.figures import read_name
from rules.forms import Choice, Form, Number, OneOf, Typed
from rules.names import counted
from rules.narration.text import bold, listed, plain
from rules.rulebooks import RULEBOOKS

NAME, PRICES, ON, FORM = "name", "prices", "on", "form"
LIMITS = ("posses.roster", "posses.fielded", "posses.leads")

_PAGE_SIZE = 10


def standings_panel(campaign: OpenCampaign, number: int = 0, public: bool = False) -> Message:
    state = campaign.state
    retired = [Standing(r, None, infamy(r, state.tables)) for r in state.rosters if r.retired]
    every = standings(state) + retired
    page = page_of_entries(every, number, _PAGE_SIZE)
    shown = page.entries
    entries = [_standing(state, standing) for standing in shown]
    lead = f"Season {state.season} · {counted(state.fights, 'fight')} in all"
    here = Route(Verb.STANDINGS, campaign.id)
    rows: list[Row] = []
    if shown:
        items = (Item(value=str(s.roster.key), label=s.roster.name) for s in shown)
        rows.append(menu_of(Route(Verb.SHEET, campaign.id), "Open a posse…", items))
    rows += in_rows(
        [
            button(Route(Verb.HISTORY, campaign.id), "History"),
            button(Route(Verb.BOOT_HILL, campaign.id), "Boot Hill"),
            *[button(Route(Verb.COUNTY, campaign.id), "The county")] * bool(state.county),
            *[button(here.to(SHARE), "Show everyone")] * (not public),
            *page.buttons(here),
        ]
    )
    return Message(
        title=page.titled(state.name),
        text="\n\n".join([lead, *(entries or ["No posse has ridden in. Try `/posse create`."])]),
        rows=tuple(rows),
    )


def _standing(campaign: Campaign, standing: Standing) -> str:
    roster = standing.roster
    place = f"**No. {standing.rank}**" if standing.rank else "Unranked"
    facts = [record(roster.score).capitalize(), f"infamy {standing.infamy}"]
    if campaign.county:
        held = counted(len(campaign.county.held_by(roster.key)), "holding")
        facts[:0] = [counted(points(campaign, roster), "point"), held]
    if campaign.priced:
        facts.append(f"worth ${worth(roster.figures, campaign.tables)}")
    return (
        f"{'Retired' if roster.retired else place}: {bold(roster.name)} "
        f"({plain(roster.owner.name)})\n{' · '.join(facts)}"
    )


def changes(campaign: Campaign) -> list[str]:
    """A line for each number that the referee has overridden."""
    lines = []
    for scope, overrides in campaign.overrides.items():
        book = None if scope == CAMPAIGN_SCOPE else RULEBOOKS[scope]
        tables, where = (book.tables, f"{book.title}, ") if book else (TABLES, "")
        lines += [
            f"- `C` {where}{plain(label(tables, path))}: **{written(value)}**, "
            f"not {written(tables.entries[path].value)}"
            for path, value in tables.own(overrides).items()
        ]
    return lines


def settings_panel(campaign: OpenCampaign, actor: Actor, number: int = 0) -> Message:
    state = campaign.state
    referees = [bold(referee.name) for referee in state.referees]
    roster, fielded, leads = map(state.tables.number, LIMITS)
    page = page_of_lines(
        [
            f"Referees: {listed([*referees, 'anyone who can manage the channel'])}",
            f"Prices are **on**, and a new posse has ${state.starting_purse}."
            if state.priced
            else "Prices are **off**, so there are no hired guns.",
            f"A roster holds **{roster}** and fields **{fielded}**, "
            f"with {counted(leads, 'Leading Character')} at most.",
            "",
            *(changes(state) or ["No number has been changed."]),
            "",
            "Referees also have `/campaign override`, `correct`, `weapon` and `referee`.",
        ],
        number,
    )
    here = Route(Verb.HOUSE_RULES, campaign.id)
    tools = [
        button(here.to(FORM), "Change the settings", Style.PRIMARY),
        *[button(Route(Verb.TAKE_BACK, campaign.id), "Take back the last aftermath")]
        * bool(state.rewind),
        button(Route(Verb.SEASON, campaign.id), "Close the season"),
    ]
    buttons = tools * campaign.is_referee(actor) + page.buttons(here)
    return Message(
        title=f"{state.name}: settings",
        text="\n".join(page.entries),
        rows=tuple(in_rows(buttons)),
    )


def settings_form(campaign: Campaign) -> Form:
    tables = campaign.tables
    prices = (Choice(ON, "On"), Choice("off", "Off", "Field whatever is on your shelves"))

    def limit(path: str) -> Number:
        least, most = tables.topics["posses"].limits_of(path.partition(".")[2])
        name = f"Most {tables.entries[path].name}"
        return Number(path, name, least, most, tables.number(path), whole=True)

    return Form(
        "Campaign settings",
        (
            Typed(NAME, "Name", read_name, default=campaign.name),
            OneOf(PRICES, "Prices", prices, prices[not campaign.priced].key),
            *map(limit, LIMITS),
        ),
    )
