"""The replies to `/roll`, `/resolve` and `/odds`."""

from collections.abc import Sequence
from decimal import Decimal

from bot.art.illustrations import illustrate
from bot.ui.message import CONTENT_LENGTH, Message
from bot.ui.text import clip, length
from rules.engine.attacks import Attack, Odds
from rules.engine.events import Event
from rules.names import counted, signed
from rules.narration.narrator import recount
from rules.narration.text import plain
from rules.notation import Roll

_LABEL_LENGTH = 300
_LONGEST_TOTAL = 60
_BAR = 10


def roll_message(rolls: Sequence[Roll], label: str) -> Message:
    """The reply to `/roll`. The working is shortened to fit, but never the totals."""
    label = " ".join(f"{rolls[0].label} {label}".split())
    lines = [f"🎲 {clip(plain(label), _LABEL_LENGTH)}"] if label else []
    lead = "" if label else "🎲 "
    totals = [f" = **{_total(roll.total)}**" for roll in rolls]
    hints = [f"-# {plain(rolls[0].hint)}"] if rolls[0].hint else []
    room = (CONTENT_LENGTH - length("\n".join(lines + totals + hints))) // len(rolls)
    for roll, total in zip(rolls, totals, strict=True):
        lines.append(lead + _shortened(roll.working, room - length(lead)) + total)
    return Message(content="\n".join(lines + hints))


def _total(total: int) -> str:
    return str(total) if len(str(total)) <= _LONGEST_TOTAL else f"about {Decimal(total):.6e}"


def _shortened(working: str, room: int) -> str:
    if length(working) <= room:
        return working
    kept = working[: max(room - 3, 0)].rpartition(" ")[0]
    return kept + "~~" * (kept.count("~~") % 2) + "…"


def resolve_message(words: str, events: Sequence[Event]) -> Message:
    illustration = next(filter(None, map(illustrate, events)), None)
    text = "\n".join([plain(words), *map(recount, events)])
    return Message(text=text, illustration=illustration)


def odds_message(words: str, attack: Attack, odds: Odds) -> Message:
    lines = [plain(words)]
    if not attack.unit:
        lines.append(f"Modifier: **{signed(odds.modifier)}**")
    for name, chance in odds.outcomes.items():
        filled = round(chance * _BAR)
        bar = "█" * filled + "░" * (_BAR - filled)
        lines.append(f"`{bar} {percentage(chance):>6}` {outcome_name(attack, name)}")
    return Message(title="The odds", text="\n".join(lines))


def outcome_name(attack: Attack, outcome: str) -> str:
    return counted(int(outcome), attack.unit) if attack.unit else outcome.replace("-", " ")


def percentage(chance: float) -> str:
    return "<0.1%" if 0 < chance < 0.0005 else f"{chance:.1%}"
