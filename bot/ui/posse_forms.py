"""The forms that change a posse, and reading them back."""

from collections.abc import Iterable
from dataclasses import replace

from bot.ui.figures import GAINS
from bot.ui.message import MENU_LENGTH
from rules.campaign.annals import LONGEST_REASON
from rules.campaign.campaign import Campaign
from rules.campaign.dealings import Dealings
from rules.campaign.files import columns_for
from rules.campaign.prices import kit_price
from rules.campaign.roster import Member, Roster, read_roles
from rules.content.catalogue import CATALOGUE, Kind
from rules.content.county.schema import Favour
from rules.content.kit import kit, kit_name
from rules.figures import (
    LONGEST_NOTES,
    MOST_PROFICIENCY,
    PROFICIENCIES,
    Figure,
    Grade,
    Role,
    read_name,
    read_notes,
    title_of,
)
from rules.forms import Choice, Field, Form, OneOf, Several, Typed, Values

NAME, CLASS, WEAPON, ROLES, TRAINING = "name", "class", "weapon", "roles", "proficiencies"
SKILLS, NOTES = "skills", "notes"
DETAIL, VALUE, REASON = "detail", "value", "reason"
UNARMED = "none"

_REASON = Typed(REASON, "Why?", str, hint="For the public log", default="", longest=LONGEST_REASON)


def priced(campaign: Campaign, key: str, label: str, path: str, times: int = 1) -> Choice:
    entry = campaign.tables.entries.get(path)
    dollars = f", ${campaign.tables.number(path) * times}" if entry and campaign.priced else ""
    return Choice(key, label + dollars)


def classes(campaign: Campaign) -> tuple[Choice, ...]:
    return tuple(priced(campaign, grade, title_of(grade), f"prices.{grade}") for grade in Grade)


def roles(campaign: Campaign) -> tuple[Choice, ...]:
    return tuple(priced(campaign, role, title_of(role), f"prices.{role}") for role in Role)


def wares(campaign: Campaign, items: Iterable[str]) -> tuple[Choice, ...]:
    tables = campaign.tables
    return tuple(
        Choice(i, kit_name(i, tables.catalogue) + f", ${kit_price(i, tables)}" * campaign.priced)
        for i in items
    )


def skills(campaign: Campaign) -> tuple[Choice, ...]:
    return tuple(
        replace(priced(campaign, key, skill.name, f"skill-prices.{key}"), detail=skill.gain)
        for key, skill in CATALOGUE.skills.items()
    )


def recruit_form(campaign: Campaign, roster: Roster, name: str) -> Form:
    dealings = Dealings(campaign, roster)
    stock = filter(dealings.can_get, campaign.catalogue.armoury)
    bargain = f", at {off}% off" if (off := dealings.discount(Favour.RECRUITS)) else ""
    own = [key for key in stock if key not in CATALOGUE.armoury]
    usual = [key for key, weapon in CATALOGUE.armoury.items() if weapon.kind is not Kind.HAND]
    # The weapons that the menu has no room for are bought afterwards.
    guns = wares(campaign, [*usual[: MENU_LENGTH - 1 - len(own)], *own])
    training = tuple(
        replace(
            priced(
                campaign,
                f"{key} {points}",
                f"{title_of(key)} {points}",
                "prices.accuracy" if key == "accuracy" else "prices.proficiency",
                points,
            ),
            detail=GAINS[key],
        )
        for key in PROFICIENCIES
        for points in range(1, MOST_PROFICIENCY + 1)
    )
    training += tuple(
        Choice(trait, title_of(trait), GAINS[trait]) for trait in CATALOGUE.traits_at_hire
    )
    leads = () if any(Role.LEADER in f.roles for f in roster.figures) else (Role.LEADER.value,)
    return Form(
        "Recruit" + f", with ${roster.cash} in hand{bargain}" * campaign.priced,
        (
            Typed(NAME, "Name", read_name, default=name),
            OneOf(CLASS, "Class", classes(campaign), Grade.GREENHORN),
            OneOf(WEAPON, "Weapon", (*guns, Choice(UNARMED, "None")), guns[0].key),
            Several(ROLES, "Roles and skills", roles(campaign) + skills(campaign), leads),
            Several(
                TRAINING,
                "Proficiencies, or Woodsman",
                training,
                hint="They can be bought only now.",
            ),
        ),
    )


def read_recruit(chosen: Values) -> Figure:
    weapon = chosen.choice(WEAPON)
    ticked, parts = chosen.several(TRAINING), chosen.several(ROLES)
    bought = (key.split() for key in ticked if key not in CATALOGUE.traits_at_hire)
    levels = {key: int(points) for key, points in bought}
    figure = Figure(
        name=chosen.choice(NAME),
        grade=Grade(chosen.choice(CLASS)),
        roles=read_roles(parts),
        skills=tuple(key for key in parts if key in CATALOGUE.skills),
        traits=tuple(trait for trait in CATALOGUE.traits_at_hire if trait in ticked),
        weapons=() if weapon == UNARMED else (weapon,),
    )
    return figure.but(**levels)


def edit_form(campaign: Campaign, member: Member) -> Form:
    figure = member.figure
    fields: list[Field] = [
        Typed(NAME, "Name", read_name, default=figure.name),
        Several(ROLES, "Roles", roles(campaign), figure.roles),
    ]
    if len(weapons := dict.fromkeys(figure.weapons)) > 1:
        choices = tuple(Choice(weapon, kit_name(weapon, campaign.catalogue)) for weapon in weapons)
        fields.append(
            OneOf(WEAPON, "The weapon to hand when a fight starts", choices, choices[0].key)
        )
    if not member.fights:
        hint = "They can be bought until the first fight."
        fields.append(Several(SKILLS, "Skills", skills(campaign), figure.skills, hint=hint))
    hint = "A biography or a rule of your own. Faro shows it to everyone, and does not play it."
    fields.append(
        Typed(NOTES, "Notes", read_notes, (), hint, figure.notes, LONGEST_NOTES, paragraph=True)
    )
    return Form(f"Edit {figure.name}", tuple(fields))


def rename_form(roster: Roster) -> Form:
    return Form("Rename the posse", (Typed(NAME, "Name", read_name, default=roster.name),))


def line_up_form(campaign: Campaign, roster: Roster) -> Form:
    hint = f"Of the rest, the best {campaign.tables.number('posses.fielded')} ride out."
    hint += " A side that is left the weaker is lent hired guns." * campaign.priced
    fields = []
    for start in range(0, len(roster.members), MENU_LENGTH):
        members = roster.members[start : start + MENU_LENGTH]
        choices = tuple(
            Choice(
                str(m.key), m.name, "Laid up" if m.laid_up else kit(m.figure, campaign.catalogue)
            )
            for m in members
        )
        at_home = tuple(str(member.key) for member in members if member.at_home)
        label = "And who else?" if start else "Who stays at home?"
        fields.append(Several(f"home-{start}", label, choices, at_home, hint=hint))
    return Form("Line-up", tuple(fields))


def correction_form(campaign: Campaign, roster: Roster, member: Member | None) -> Form:
    if member is None:
        cash = Typed(VALUE, "Cash", str, default=str(roster.cash))
        return Form(f"The purse of {roster.name}", (cash, _REASON))
    details = tuple(
        Choice(key, title_of(key), column.text(member) or "none")
        for key, column in columns_for(campaign.catalogue).items()
    )
    hint = "The whole of it, as in a posse file: Schofield; Winchester. Or none."
    value = Typed(VALUE, "What should it be?", str, hint=hint, longest=200)
    return Form(
        f"Correct {member.name}", (OneOf(DETAIL, "What is wrong?", details), value, _REASON)
    )
