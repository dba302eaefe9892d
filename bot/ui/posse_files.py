"""What an import says: the figures as read, what changed, and what was left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bot.ui.message import EMBED_LENGTH, Message
from bot.ui.text import clip, pages
from rules.campaign.earned import Change, UnearnedHistory
from rules.campaign.files import PosseFile
from rules.campaign.roster import Roster
from rules.campaign.updating import Update
from rules.names import counted
from rules.narration.text import bold, plain

EXPORTED = "Edit it if you like, and send it back with `/posse import` and its `posse` option."
_LONGEST_CLAIMS = 800
"""In a ruling, which holds 1,000 characters. The importer is told them all."""
_NOT_UNICODE = (
    "⚠️ That file is not Unicode, so check the names. If any is wrong, choose **Save As** and "
    "**CSV UTF-8** in your spreadsheet, and import that with the `posse` option."
)


def founding_report(file: PosseFile, claims: UnearnedHistory, twin: Roster | None) -> list[Message]:
    """The reply to founding a posse. `twin` is one that the importer may have meant to update."""
    hint = [f"💡 This is a new posse. {plain(update_hint(twin))}"] if twin else []
    return _messages([*hint, *_as_read(file), *_history(claims)])


def update_hint(roster: Roster) -> str:
    return f"To update {roster.name} instead, use /posse import with posse:{roster.name}."


def update_report(file: PosseFile, update: Update, roster: Roster, priced: bool) -> list[Message]:
    lines = list(_by_figure(update.changes))
    if update.is_empty:
        lines.append(f"Nothing changed in {bold(roster.name)}.")
    elif priced:
        total = f"brought in ${-update.cost}" if update.cost < 0 else f"cost ${update.cost}"
        lines.append(f"That {total}, and the purse is now **${roster.cash}**.")
    lines += _history(update.claims)
    if update.missing:
        lines += ["\nNot in the file, and kept. `/posse dismiss` lets a figure go."]
        lines += _names(update.missing)
    if update.foreign_ids:
        lines.append("\n⚠️ The file's ids are not this posse's, so Faro went by the names.")
    return _messages([*lines, "", *_as_read(file)])


def log_entry(verb: str, roster: Roster, claims: UnearnedHistory) -> str:
    """What the importer did, as plain words to follow their name."""
    words = f"{verb} {roster.name} from a file"
    if not claims.kept:
        return words
    figures = _grouped(claims.kept).items()
    history = "; ".join(f"{name} ({', '.join(c.what for c in own)})" for name, own in figures)
    return f"{words}, setting the history of {clip(history, _LONGEST_CLAIMS)}"


def _as_read(file: PosseFile) -> Iterator[str]:
    yield f"Read {counted(len(file.entries), 'figure')}:"
    yield from _names([member.name for member in file.members])
    if not file.is_unicode:
        yield _NOT_UNICODE
    if file.passed_over:
        yield "\nPassed over as titles, headings or sums. A figure needs a class, below the header."
        yield from map(plain, file.passed_over)
    yield from (f"⚠️ {plain(warning)}" for warning in file.warnings)


def _history(claims: UnearnedHistory) -> Iterator[str]:
    if claims.kept:
        yield "\n⚖️ This history is kept, as a ruling:"
    elif claims.changes:
        yield "\n⚠️ History is earned in fights, so this is left out. A referee can import it."
    yield from _by_figure(claims.changes)


def _names(names: Sequence[str]) -> list[str]:
    return [", ".join(page) for page in pages(map(bold, names), EMBED_LENGTH // 2)]


def _by_figure(changes: Iterable[Change]) -> Iterator[str]:
    for name, own in _grouped(changes).items():
        yield f"{bold(name)}: {' · '.join(plain(c.what) + _price(c.cost) for c in own)}"


def _grouped(changes: Iterable[Change]) -> dict[str, list[Change]]:
    grouped = defaultdict(list)
    for change in changes:
        grouped[change.figure].append(change)
    return grouped


def _price(cost: int) -> str:
    return f" (${cost})" if cost > 0 else f" (${-cost} back)" * (cost < 0)


def _messages(lines: Iterable[str]) -> list[Message]:
    return [Message(text="\n".join(page).strip()) for page in pages(lines, EMBED_LENGTH)]
