"""One figure of a posse: recruiting, kit, roles, advances, the doctor and dismissal."""

from collections.abc import Mapping

from bot.handlers.posse.editing import editing
from bot.handlers.posse.lookup import FoundFigure, find_figure, find_posse
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.ui import posse_forms
from bot.ui.message import confirmation
from bot.ui.posse_forms import NAME, NOTES, ROLES, SKILLS, WEAPON
from bot.ui.roster import PAGE_SIZE, advance_panel, card, doctor_panel, route_to
from bot.ui.routes import SURE, PosseKey, Verb
from rules.campaign import experience
from rules.campaign.dealings import Dealings
from rules.campaign.files import COLUMNS, columns_for, find_kit
from rules.campaign.prices import for_sale
from rules.campaign.roster import Member
from rules.content.kit import kit_name, kit_of, tallied
from rules.dice import secure_dice
from rules.figures import Figure, Grade, Role, title_of
from rules.forms import Filled
from rules.narration.text import bold, listed


async def show(request: Request) -> None:
    await _show(request, await find_figure(request))


async def _show(request: Request, found: FoundFigure) -> None:
    await request.show(card(found.campaign, found.roster, found.member, request.actor))


async def recruit(
    request: Request, posse: str | None = None, typed: Mapping[str, str | None] | None = None
) -> None:
    """Hire a figure from a command's options, `typed` by column, or else from the form."""
    found = await find_posse(request, posse)
    campaign, roster = found.campaign, found.roster
    campaign.require_may_change(request.actor, roster)
    given = {key: text for key, text in (typed or {}).items() if text is not None}
    spare = Dealings(campaign.state, roster).spare_name()
    if given.keys() - {NAME}:
        leads = () if roster.leader else (Role.LEADER,)
        member = Member(figure=Figure(name=spare, grade=Grade.GREENHORN, roles=leads))
        for key, text in given.items():
            member = columns_for(campaign.state.catalogue)[key].amended(member, text)
    else:
        form = posse_forms.recruit_form(campaign.state, roster, spare)
        chosen = await request.ask_form(form, route_to(Verb.RECRUIT, campaign, roster), given)
        if chosen is None:
            return
        member = Member(figure=posse_forms.read_recruit(chosen))
    async with editing(request, found) as change:
        change.dealings.hire([member])
        change.did = f"recruited {member.name} to {change.roster.name}"
        change.page = (len(change.roster.members) - 1) // PAGE_SIZE


async def equip(request: Request, figure: str, buying: str | None, selling: str | None) -> None:
    found = await find_figure(request, figure)
    if buying is None and selling is None:
        found.campaign.require_may_change(request.actor, found.roster)
        await _show(request, found)
        return
    carried = dict.fromkeys(kit_of(found.member.figure))
    catalogue, whose = found.campaign.state.catalogue, f"kit of {found.member.name}'s"
    sold = find_kit(selling, carried, whose, catalogue) if selling else []
    bought = find_kit(buying, for_sale(catalogue), "kit", catalogue) if buying else []
    await _trade(request, found, bought, sold)


async def buy(request: Request) -> None:
    await _trade(request, await find_figure(request), [request.picked], [])


async def sell(request: Request) -> None:
    await _trade(request, await find_figure(request), [], [request.picked])


async def _trade(request: Request, found: FoundFigure, bought: list[str], sold: list[str]) -> None:
    async with editing(request, found, as_shown=True) as change:
        member, done = change.member, []
        for trade, items, words in (
            (change.dealings.sell, sold, f"sold {member.name}'s"),
            (change.dealings.buy, bought, f"bought kit for {member.name}:"),
        ):
            for item in items:
                trade(member, item)
            if items:
                names = [kit_name(item, change.campaign.state.catalogue) for item in items]
                done.append(f"{words} {', '.join(tallied(names))}")
        change.did = listed(done)


async def edit(
    request: Request,
    figure: str = "",
    name: str | None = None,
    roles: str | None = None,
    posse: str | None = None,
) -> None:
    found = await find_figure(request, figure, posse)
    campaign, member = found.campaign, found.member
    campaign.require_may_change(request.actor, found.roster)
    filled: Mapping[str, Filled] = {}
    if name is None and roles is None:
        route = route_to(Verb.EDIT, campaign, found.roster, member)
        chosen = await request.ask_form(posse_forms.edit_form(campaign.state, member), route)
        if chosen is None:
            return
        name, parts = chosen.choice(NAME), chosen.several(ROLES)
        in_hand, filled = str(chosen.values.get(WEAPON, "")), chosen.values
    else:
        recast = member if roles is None else COLUMNS["role"].amended(member, roles)
        parts, in_hand = recast.figure.roles, ""
    async with editing(request, found) as change:
        change.dealings.edit(change.member, member.name if name is None else name, parts, in_hand)
        if isinstance(skills := filled.get(SKILLS), tuple):
            change.dealings.teach(change.member, skills)
        if NOTES in filled:
            change.member.figure = change.member.figure.but(notes=filled[NOTES])
        now = change.member.name
        change.did = f"edited {now}" if now == member.name else f"renamed {member.name} to {now}"


async def dismiss(request: Request, figure: str = "") -> None:
    found = await find_figure(request, figure)
    campaign, roster, member = found.campaign, found.roster, found.member
    campaign.require_may_change(request.actor, roster)
    if request.item != SURE:
        refund = Dealings(campaign.state, roster).refund(member)
        question = f"Let {bold(member.name)} go for good?" + f" You get ${refund}." * bool(refund)
        route = route_to(Verb.DISMISS, campaign, roster, member)
        await request.show(confirmation(question, route, "Dismiss"))
        return
    async with editing(request, found) as change:
        change.dealings.dismiss(change.member)
        change.did = f"dismissed {member.name}"


async def advance(request: Request) -> None:
    found = await find_posse(request)
    campaign, roster = found.campaign, found.roster
    campaign.require_may_change(request.actor, roster)
    if request.picked:
        async with editing(request, await find_figure(request), as_shown=True) as change:
            member, change.focus = change.member, 0
            experience.advance(member, request.picked)
            change.did = f"picked {title_of(request.picked)} for {member.name}"
        return
    wanted = PosseKey.parse(request.key).member
    due = [m for m in roster.members if experience.picks(m) and wanted in (0, m.key)]
    if not due:
        raise RefusalError("No advance is due. They come with tombstone points.")
    await request.show(advance_panel(campaign, roster, due[0]))


async def doctor(request: Request) -> None:
    found = await find_posse(request)
    found.campaign.require_may_change(request.actor, found.roster)
    if not any(figure.injuries for figure in found.roster.figures):
        raise RefusalError("Nobody needs the doctor. Use /posse show.")
    if not request.picked:
        await request.show(doctor_panel(found.campaign, found.roster))
        return
    key, _, injury = request.picked.partition(" ")
    async with editing(request, found, as_shown=True) as change:
        member = change.roster.member(int(key))
        roll = change.dealings.doctor(member, injury, secure_dice())
        verdict = "no better" if injury in member.figure.injuries else "cured"
        change.did = (
            f"took {member.name} to the doctor ({title_of(injury)}): a {roll}, and {verdict}"
        )
        change.public = True
