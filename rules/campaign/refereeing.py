"""A referee's appointments and corrections. Each says what it did, for the public log."""

import re

from rules.campaign.annals import LONGEST_PARAGRAPH
from rules.campaign.campaign import MOST_REFEREES, Campaign
from rules.campaign.dealings import Dealings
from rules.campaign.files import COLUMNS, columns_for
from rules.campaign.roster import Member, Person, Roster
from rules.content.cells import read_number, visible
from rules.content.faults import quoted
from rules.errors import IllegalActionError, InvalidInputError
from rules.names import echo, find, fold, on_one_line

_MOST_CASH = 1_000_000
_AMOUNT = re.compile(r"[$\s]*+[-+−–—]?[$\s]*+\d")
_SIGNED = re.compile(r"[$\s]*+([-+−–—])[$\s]*+(\d.*)")


def appoint(campaign: Campaign, person: Person, wanted: bool) -> str:
    """Add a referee, or remove one. In the log, the person's name follows the words."""
    if wanted == campaign.has_referee(person.id):
        raise IllegalActionError(f"{person.name} is {'already' if wanted else 'not'} a referee.")
    if wanted and len(campaign.referees) >= MOST_REFEREES:
        raise IllegalActionError(f"A campaign has {MOST_REFEREES} referees. Remove one first.")
    others = [referee for referee in campaign.referees if referee.id != person.id]
    if not (wanted or others):
        raise IllegalActionError(f"{person.name} is the only referee. Name another one first.")
    campaign.referees = others + [person] * wanted
    return "named a referee:" if wanted else "removed a referee:"


def correct_purse(roster: Roster, typed: str) -> str:
    """Set a purse, or with a sign before the amount, add to it or take from it."""
    if not _AMOUNT.match(typed):
        raise InvalidInputError(
            f"“{echo(typed)}” is not an amount. Give a number of dollars, such as 75, +20 or -20."
        )
    was, roster.cash = roster.cash, _adjusted(typed, roster.cash, _MOST_CASH, money=True)
    return f"corrected the purse of {roster.name} from ${was} to ${roster.cash}"


def correct_figure(dealings: Dealings, member: Member, detail: str, typed: str) -> str:
    """Set anything that a posse file has a column for, free and whatever the limits."""
    key = find(detail, COLUMNS, lambda name: (name,), "detail")
    column = columns_for(dealings.tables.catalogue)[key]
    if column.most is not None:
        typed = str(_adjusted(typed, int(column.text(member) or 0), column.most))
    name, was, amended = member.name, column.text(member), column.amended(member, typed)
    for field, value in amended:
        setattr(member, field, value)
    dealings.replace(member, amended.figure)
    now = column.text(member)
    return f"corrected {name}: {key} from {was or 'none'} to {now or 'none'}"


def _adjusted(typed: str, now: int, most: int, money: bool = False) -> int:
    """A number to replace `now`: `20` is twenty, `+20` is twenty more and `-20` is twenty less."""
    signed = _SIGNED.fullmatch(visible(typed))
    if signed is None:
        return read_number(typed, most, money)
    step = read_number(signed[2], most, money or "$" in typed)
    number = now + step if signed[1] == "+" else now - step
    if not 0 <= number <= max(most, now):
        raise InvalidInputError(
            f"{quoted(typed)} would take it from {now} to {number}. Keep it from 0 to {most}."
        )
    return number


def read_paragraph(typed: str) -> str:
    """A referee's words for a front page, on one line. `none` takes them off."""
    words = on_one_line(typed)
    return "" if fold(words) == "none" else words[:LONGEST_PARAGRAPH]
