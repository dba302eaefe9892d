"""What a referee can change in a campaign. Each function says what it did, for the public log."""

import re

from rules.campaign.annals import LONGEST_PARAGRAPH
from rules.campaign.campaign import CAMPAIGN_SCOPE, MOST_REFEREES, Campaign, Rewind
from rules.campaign.county.change import county_of
from rules.campaign.county.state import County
from rules.campaign.dealings import Dealings
from rules.campaign.files import COLUMNS, columns_for
from rules.campaign.roster import Member, Person, Roster
from rules.content.cells import read_number, visible
from rules.content.faults import quoted
from rules.content.tables import TABLES
from rules.engine.rulebook import AnyRulebook
from rules.errors import IllegalActionError, InvalidInputError
from rules.names import echo, find, fold, on_one_line
from rules.tables import Numbers, RuleTables

_MOST_CASH = 1_000_000
_AMOUNT = re.compile(r"[$\s]*+[-+−–—]?[$\s]*+\d")
_SIGNED = re.compile(r"[$\s]*+([-+−–—])[$\s]*+(\d.*)")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[,\s][0-9]{3})+")
_USUAL = ("", "usual", "default", "reset")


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


def take_back(campaign: Campaign) -> str:
    """Put the last fight's posses back as they were before it. They keep their names and owners."""
    rewind = campaign.last_aftermath()
    for before in rewind.rosters:
        if roster := campaign.find(before.key):
            roster.cash, roster.members, roster.score = before.cash, before.members, before.score
            roster.revision += 1
    if rewind.county:
        _take_back_the_county(campaign, rewind, rewind.county)
    campaign.fights, campaign.rewind = rewind.fight - 1, None
    return f"took back the aftermath of fight {rewind.fight}"


def _take_back_the_county(campaign: Campaign, rewind: Rewind, was: County) -> None:
    """Gangs come and go with it. A card that some other posse has settled since stays settled."""
    now, restored = county_of(campaign), {roster.key for roster in rewind.rosters}
    gone = [r for r in rewind.rosters if r.is_rival and not campaign.find(r.key)]
    arrived = {roster.key for roster in gangs_since(campaign)}
    campaign.rosters = [*gone, *(r for r in campaign.rosters if r.key not in arrived)]
    for outfit in was.outfits:
        if outfit.posse not in restored and (since := now.outfit(outfit.posse)):
            outfit.dilemma, outfit.lead, outfit.repute = since.dilemma, since.lead, since.repute
    was.last_job = now.last_job
    campaign.county, campaign.season = was, was.season


def gangs_since(campaign: Campaign) -> list[Roster]:
    """The gangs that have ridden in since the last fight began."""
    was = campaign.last_aftermath().county
    return [r for r in campaign.active if was and r.is_rival and not was.outfit(r.key)]


def label(tables: RuleTables, path: str) -> str:
    """What people call the number at a path: its topic's title and its own name."""
    return f"{tables.topics[path.partition('.')[0]].title}: {tables.entries[path].name}"


def written(numbers: Numbers) -> str:
    return str(numbers) if isinstance(numbers, int) else " ".join(map(str, numbers))


def override(campaign: Campaign, book: AnyRulebook, number: str, typed: str) -> str:
    """Change one of a rulebook's numbers or of the campaign's, or with `usual`, put it back."""
    tables = book.tables | TABLES
    path = number
    if path not in tables.entries:
        path = find(number, tables.entries, lambda one: (label(tables, one), one), "number")
    usual = tables.entries[path].value
    value = usual if fold(typed) in _USUAL else _read_numbers(typed, row=isinstance(usual, tuple))
    return set_number(campaign, None if path in TABLES.entries else book, path, value)


def set_number(campaign: Campaign, book: AnyRulebook | None, path: str, value: Numbers) -> str:
    """Override a number in a rulebook, or with no rulebook, one of the campaign's own."""
    scope, tables = (book.id, book.tables) if book else (CAMPAIGN_SCOPE, TABLES)
    usual, old = tables.entries[path].value, campaign.overrides.get(scope, {})
    new = {key: kept for key, kept in (old | {path: value}).items() if key != path or kept != usual}
    tables.check(new)
    campaign.overrides = {
        key: own for key, own in (campaign.overrides | {scope: new}).items() if own
    }
    where = f" in {book.title}" if book else ""
    was = written(old.get(path, usual))
    return f"changed “{label(tables, path)}”{where} from {was} to {written(value)}"


def _read_numbers(typed: str, row: bool) -> Numbers:
    text = typed.replace("−", "-").replace("$", "").strip()
    if not row and _THOUSANDS.fullmatch(text):
        text = re.sub(r"[,\s]", "", text)
    if re.search(r"[0-9],0[0-9]", text):
        raise InvalidInputError(
            f"“{echo(typed)}” could be read in two ways. Write whole numbers without commas, "
            "and a row with spaces between."
        )
    words = re.split(r"[\s,/;]+", text)
    if not all(re.fullmatch(r"[-+]?[0-9]{1,9}", word) for word in words):
        raise InvalidInputError(
            f"“{echo(typed)}” is not a whole number. Give one, or a row with spaces between, "
            "or “usual” to put it back."
        )
    numbers = tuple(map(int, words))
    return numbers if row or len(numbers) > 1 else numbers[0]
