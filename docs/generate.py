"""Writes the pages that are made from the code: the rules, and the table of commands.

Run `python -m docs.generate` after changing a `tables.toml` or a slash command.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from discord import app_commands

from bot.client import COGS
from bot.ui.reference import topic_lines
from rules.content.tables import TABLES
from rules.rulebooks import RULEBOOKS
from rules.skirmish import book as skirmish
from rules.tables import Mark, Topic

DOCS = Path(__file__).parent


def pages() -> dict[Path, str]:
    """The text that each generated page should have."""
    campaign, shared = list(TABLES.topics.values()), list(skirmish.TABLES.topics.values())
    rules = {
        "campaign": ("Campaigns", campaign),
        "common": ("Maps, scenarios and winning", [t for t in shared if t not in campaign]),
    }
    for key, book in RULEBOOKS.items():
        rules[key] = book.title, [t for t in book.tables.topics.values() if t not in shared]
    commands = DOCS / "commands.md"
    return {commands: _with_commands(commands.read_text(encoding="utf-8"))} | {
        DOCS / "rules" / f"{name}.md": _rules_page(*page) for name, page in rules.items()
    }


def slash_commands() -> Iterator[tuple[str, list[str], str]]:
    """The name, the options and the description of each. An optional one is in brackets."""
    for cog in COGS:
        for command in cog(None).walk_app_commands():  # type: ignore[arg-type]  # No command is run.
            if isinstance(command, app_commands.Command):
                options = [
                    each.display_name if each.required else f"[{each.display_name}]"
                    for each in command.parameters
                ]
                yield command.qualified_name, options, command.description


def _rules_page(title: str, topics: Iterable[Topic]) -> str:
    lines = [
        f"# {title}: the rules",
        "",
        "Generated from the tables that Faro plays by. `/rules` shows the same in Discord.",
        "",
        *(f"- `{mark}`: {mark.meaning}" for mark in Mark if mark is not Mark.CAMPAIGN),
    ]
    for topic in topics:
        lines += ["", f"## {topic.title}", "", *topic_lines(topic)]
    return "\n".join(lines) + "\n"


def _with_commands(page: str) -> str:
    rows = ["| Command | What it does |", "|---|---|"]
    rows += [
        f"| `/{' '.join([name, *options])}` | {description} |"
        for name, options, description in slash_commands()
    ]
    return re.sub(r"(?m)(?<=^## In Discord\n\n)(\|.*\n)+", lambda _: "\n".join(rows) + "\n", page)


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
