"""A posse's sheet, and the card of one of its figures."""

from bot.actors import Actor
from bot.campaign import OpenCampaign
from bot.ui.choices import in_rows
from bot.ui.figures import GAINS, latest, profile, quoted_notes
from bot.ui.message import MENU_LENGTH, Button, Item, Message, Row, Style, button, menu_of
from bot.ui.paging import page_of_entries
from bot.ui.routes import SHARE, PosseKey, Route, Verb
from rules.campaign.campaign import Campaign
from rules.campaign.dealings import Dealings, can_carry
from rules.campaign.experience import picks
from rules.campaign.muster import line_up
from rules.campaign.prices import bounty_on, price, resale, worth
from rules.campaign.roster import Member, Roster, Score
from rules.campaign.standings import infamy
from rules.content.catalogue import DYNAMITE, HORSE, Catalogue, Kind, Weapon
from rules.content.kit import kit, kit_name, kit_of
from rules.engine.rulebook import AnyRulebook
from rules.figures import title_of
from rules.gunfight.shot import reach
from rules.names import counted
from rules.narration.text import bold, listed, plain
from rules.rulebooks import DEFAULT_RULEBOOK, RULEBOOKS

PAGE_SIZE = 10


def route_to(
    verb: Verb, campaign: OpenCampaign, roster: Roster, member: Member | None = None
) -> Route:
    named = PosseKey(roster.key, member.key if member else 0, roster.revision)
    return Route(verb, campaign.id, str(named))


def record(score: Score) -> str:
    counts = {"won": score.won, "drawn": score.drawn, "lost": score.lost}
    return ", ".join(f"{count} {word}" for word, count in counts.items() if count) or "no fights"


def sheet(campaign: OpenCampaign, roster: Roster, actor: Actor | None, number: int = 0) -> Message:
    """A page of a posse's sheet. With no actor it is public, and has only paging buttons."""
    state = campaign.state
    page = page_of_entries(roster.members, number, PAGE_SIZE)
    shown = page.entries
    riding = {figure.key for figure in line_up(roster, state.tables)}
    entries = [_entry(state, member, member.key in riding) for member in shown]
    here = route_to(Verb.SHEET, campaign, roster)
    rows: list[Row] = []
    if shown and actor:
        items = (
            Item(value=str(m.key), label=m.name, detail=kit(m.figure, state.catalogue))
            for m in shown
        )
        rows.append(menu_of(route_to(Verb.FIGURE, campaign, roster), "Open a figure…", items))
    if actor and campaign.may_change(actor, roster):
        rows += _owners_rows(campaign, roster, actor)
    sharing = [button(here.to(SHARE), "Show everyone")] if actor else []
    has_jobs = bool(actor and state.county and not (roster.is_rival or roster.retired))
    jobs = [button(route_to(Verb.JOBS, campaign, roster), "Jobs")] * has_jobs
    rows += in_rows([*page.buttons(here), *jobs, *sharing])
    return Message(
        title=page.titled(roster.name),
        text="\n\n".join([_summary(campaign, roster), *(entries or ["Nobody has signed on yet."])]),
        rows=tuple(rows),
    )


def _summary(campaign: OpenCampaign, roster: Roster) -> str:
    state = campaign.state
    lines = [f"{bold(roster.owner.name)}'s posse of {len(roster.members)}"]
    if state.priced:
        lines.append(f"**${roster.cash}** in cash · worth ${worth(roster.figures, state.tables)}")
    lines.append(f"{record(roster.score).capitalize()} · infamy {infamy(roster, state.tables)}")
    if roster.retired or roster.key in campaign.engaged:
        lines.append("Retired." if roster.retired else "In a fight, so it cannot be changed.")
    return "\n".join(lines)


def _entry(campaign: Campaign, member: Member, riding: bool) -> str:
    bounty, points = bounty_on(member, campaign.tables), member.figure.points
    notes = [
        points and counted(points, "point"),
        bounty and f"${bounty} bounty",
        picks(member) and "⭐ advance due",
        not riding and _why_not_riding(member),
    ]
    second = " · ".join([kit(member.figure, campaign.catalogue), *(note for note in notes if note)])
    return f"{bold(member.name)}: {', '.join(profile(member.figure))}\n{second}"


def _why_not_riding(member: Member) -> str:
    if member.held_by:
        return "⛓️ a prisoner"
    return "🛏️ laid up" if member.laid_up else "🏠 stays home"


def _owners_rows(campaign: OpenCampaign, roster: Roster, actor: Actor) -> list[Row]:
    def to(verb: Verb, label: str, style: Style = Style.SECONDARY) -> Button:
        return button(route_to(verb, campaign, roster), label, style)

    if roster.retired:
        return [(to(Verb.RETIRE, "Bring out of retirement"),)]
    due = sum(len(member.advances) for member in roster.members if picks(member))
    hurt = any(figure.injuries for figure in roster.figures)
    first = [
        *[to(Verb.ADVANCE, f"Advance ({due})", Style.SUCCESS)] * bool(due),
        to(Verb.RECRUIT, "Recruit", Style.PRIMARY),
        *[to(Verb.DOCTOR, "Doctor")] * hurt,
        *[to(Verb.LINE_UP, "Line-up")] * bool(roster.members),
    ]
    second = [
        to(Verb.RENAME, "Rename"),
        to(Verb.RETIRE, "Retire"),
        *[to(Verb.CORRECT, "Correct the purse")] * campaign.is_referee(actor),
    ]
    return [tuple(first), tuple(second)]


def card(campaign: OpenCampaign, roster: Roster, member: Member, actor: Actor) -> Message:
    state, figure = campaign.state, member.figure
    career = [counted(member.fights, "fight"), counted(figure.points, "tombstone point")]
    lines = [
        ", ".join(profile(figure)),
        kit(figure, state.catalogue),
        " · ".join([*career, f"${bounty_on(member, state.tables)} bounty"]),
        *(f"⭐ {title_of(skill)}: {GAINS[skill]}." for skill in figure.skills),
        *(f"🩹 {_injury(state, injury)}" for injury in figure.injuries),
        *["🛏️ Laid up, and misses the next fight."] * member.laid_up,
        *(f"⛓️ A prisoner of {plain(r.name)}." for r in state.rosters if r.key == member.held_by),
        *quoted_notes(figure),
    ]
    for label, mentions in (("Put down", member.victims), ("Put down by", member.felled_by)):
        if mentions:
            lines.append(f"**{label}:** {plain(listed(latest(mentions, 12)))}")
    if state.priced:
        value = price(figure, state.tables)
        lines.append(f"\nWorth ${value}. {plain(roster.name)} has **${roster.cash}**.")

    def to(verb: Verb, label: str, style: Style = Style.SECONDARY) -> Button:
        return button(route_to(verb, campaign, roster, member), label, style)

    rows: list[Row] = []
    if campaign.may_change(actor, roster):
        rows += _shops(campaign, roster, member)
        free_hand = campaign.is_referee(actor) or not state.priced
        rows.append(
            (
                *[to(Verb.ADVANCE, "Advance", Style.SUCCESS)] * bool(picks(member)),
                to(Verb.EDIT, "Edit"),
                *[to(Verb.CORRECT, "Correct")] * free_hand,
                to(Verb.DISMISS, "Dismiss", Style.DANGER),
            )
        )
    rows.append((to(Verb.SHEET, "Back"), to(Verb.WANTED, "Post a WANTED poster")))
    return Message(title=member.name, text="\n".join(lines), rows=tuple(rows))


def _injury(campaign: Campaign, injury: str) -> str:
    return f"{title_of(injury)}: {campaign.tables.topics['lasting-injuries'].text(injury)}"


def _stocks(catalogue: Catalogue) -> dict[str, list[str]]:
    """What each menu of kit sells, by its placeholder."""
    guns = [key for key, w in catalogue.armoury.items() if w.kind in (Kind.REVOLVER, Kind.RIFLE)]
    others = [key for key in catalogue.armoury if key not in guns]
    return {"Buy a pistol or a rifle…": guns, "Buy other kit…": [HORSE, DYNAMITE, *others]}


def _in_brief(weapon: Weapon | None, book: AnyRulebook) -> str:
    """What sets a gun apart, in the rulebook that its price is set for."""
    if not (weapon and weapon.is_gun):
        return ""
    ranges = f"Carries {reach(book.tables, weapon)}″ in {book.title}"
    return ranges + ", and is empty after each shot" * weapon.one_shot


def _shops(campaign: OpenCampaign, roster: Roster, member: Member) -> list[Row]:
    tables, priced = campaign.state.tables, campaign.state.priced
    dealings = Dealings(campaign.state, roster)
    book = RULEBOOKS[DEFAULT_RULEBOOK].overridden(campaign.state.overrides_for(DEFAULT_RULEBOOK))

    def tag(item: str, dollars: int) -> Item:
        label = kit_name(item, tables.catalogue) + f", ${dollars}" * priced
        weapon = tables.catalogue.weapons.get(item)
        return Item(value=item, label=label, detail=_in_brief(weapon, book))

    rows: list[Row] = []
    for number, (name, stock) in enumerate(_stocks(tables.catalogue).items()):
        if items := [
            tag(item, dealings.cost_of(item))
            for item in filter(dealings.can_get, stock)
            if can_carry(member.figure, item) and dealings.cost_of(item) * priced <= roster.cash
        ]:
            rows.append(
                menu_of(route_to(Verb.BUY, campaign, roster, member).to(str(number)), name, items)
            )
    if owned := dict.fromkeys(kit_of(member.figure)):
        selling = [tag(item, resale(item, tables)) for item in owned]
        rows.append(menu_of(route_to(Verb.SELL, campaign, roster, member), "Sell…", selling))
    return rows


def advance_panel(campaign: OpenCampaign, roster: Roster, member: Member) -> Message:
    items = (Item(value=pick, label=title_of(pick), detail=GAINS[pick]) for pick in picks(member))
    return Message(
        title=f"{member.name} has risen to {title_of(member.advances[0])}",
        text=f"{', '.join(profile(member.figure))}\n{kit(member.figure, campaign.state.catalogue)}",
        rows=(
            menu_of(route_to(Verb.ADVANCE, campaign, roster, member), "Pick one…", items),
            (button(route_to(Verb.SHEET, campaign, roster), "Later"),),
        ),
    )


def doctor_panel(campaign: OpenCampaign, roster: Roster) -> Message:
    state = campaign.state
    fee, cure = (state.tables.number(f"lasting-injuries.{key}") for key in ("fee", "cure"))
    items = [
        Item(value=f"{member.key} {injury}", label=member.name, detail=_injury(state, injury))
        for member in roster.members
        for injury in member.figure.injuries
    ]
    terms = f" Each try costs ${fee}, and you have **${roster.cash}**." * state.priced
    return Message(
        title="The doctor",
        text=f"A d6 roll of {cure} or more cures one injury.{terms}",
        rows=(
            menu_of(route_to(Verb.DOCTOR, campaign, roster), "Treat…", items[:MENU_LENGTH]),
            (button(route_to(Verb.SHEET, campaign, roster), "Back"),),
        ),
    )
