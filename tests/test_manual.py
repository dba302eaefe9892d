"""Keeps the manual true. Run this file as a module to rewrite the pages that are generated."""

import doctest
import re
from pathlib import Path

import pytest
import typer
from discord import app_commands

from bot.cogs.base import FaroCog
from bot.settings import Settings
from bot.shell.cli import app
from bot.ui.reference import topic_lines
from rules.campaign.files import read_posse
from rules.content.tables import TABLES
from rules.maps.reading import SHIPPED, read_map
from rules.rulebooks import RULEBOOKS
from rules.skirmish import book as skirmish
from rules.skirmish.scenarios.reading import read_scenario
from rules.skirmish.scenarios.vetting import lacks
from rules.tables import Mark
from tests.bot.test_shell import faro

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def rules_page(name, title, topics):
    lines = [
        f"# {title}: the rules",
        "",
        "Generated from the tables that Faro plays by. `/rules` shows the same in Discord.",
        "",
        *(f"- `{mark}`: {mark.meaning}" for mark in Mark if mark is not Mark.CAMPAIGN),
    ]
    for topic in topics:
        lines += ["", f"## {topic.title}", "", *topic_lines(topic)]
    return ROOT / "docs" / "rules" / f"{name}.md", "\n".join(lines) + "\n"


def own_topics(book):
    shared = skirmish.TABLES.topics.values()
    return [topic for topic in book.tables.topics.values() if topic not in shared]


def commands_page():
    """The page as it stands, with its table of slash commands made from the command tree."""
    path = ROOT / "docs" / "commands.md"
    rows = ["| Command | What it does |", "|---|---|"]
    for cog in FaroCog.__subclasses__():
        for command in cog(None).walk_app_commands():
            if isinstance(command, app_commands.Command):
                options = (
                    p.display_name if p.required else f"[{p.display_name}]"
                    for p in command.parameters
                )
                rows.append(
                    f"| `/{' '.join([command.qualified_name, *options])}` | {command.description} |"
                )
    table = "\n".join(rows) + "\n"
    return path, re.sub(
        r"(?m)(?<=^## In Discord\n\n)(\|.*\n)+", lambda _: table, path.read_text(encoding="utf-8")
    )


CAMPAIGN = list(TABLES.topics.values())
COMMON = [topic for topic in skirmish.TABLES.topics.values() if topic not in CAMPAIGN]
GENERATED = dict(
    [
        commands_page(),
        rules_page("campaign", "Campaigns", CAMPAIGN),
        rules_page("common", "Maps, scenarios and winning", COMMON),
        *(rules_page(book.id, book.title, own_topics(book)) for book in RULEBOOKS.values()),
    ]
)


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.stem)
def test_each_generated_page_is_what_the_code_says(path):
    assert path.read_text(encoding="utf-8") == GENERATED[path], "run: python -m tests.test_manual"


def test_the_example_posse_is_valid():
    text = (ROOT / "docs" / "campaigns.md").read_text(encoding="utf-8")
    read = read_posse("example.csv", text.split("```")[1].removeprefix("csv").encode())
    assert ([member.name for member in read.members], read.warnings) == (
        ["Lottie Shaw", "Half-Pint"],
        [],
    )


def test_every_shell_command_and_setting_is_documented():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    names = [f"`faro {name}" for name in typer.main.get_command(app).commands]
    names += [f"`FARO_{name.upper()}`" for name in Settings.model_fields]
    assert [name for name in names if name not in manual] == []


def test_every_slash_command_that_the_manual_names_exists():
    known = {
        command.qualified_name
        for cog in FaroCog.__subclasses__()
        for command in cog(None).walk_app_commands()
    }
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    named = re.findall(r"`/((?:game|posse|campaign|county|map) [a-z]+|[a-z-]+)", manual)
    assert named
    assert set(named) <= known


def test_the_examples_of_faro_odds_run():
    examples = [
        line
        for page in PAGES
        for line in re.findall(r"(?m)^faro (odds .*)", page.read_text(encoding="utf-8"))
    ]
    assert examples
    assert [line for line in examples if faro(line).exit_code] == []


def test_every_link_in_the_manual_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_example_map_is_valid():
    text = (ROOT / "docs" / "maps.md").read_text(encoding="utf-8")
    assert read_map(text.split("```")[1].removeprefix("toml")).compiled.name == "Stage Stop"


def test_the_python_examples_run():
    text = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "", "", 0))
    assert (result.failed, result.attempted > 0) == (0, True)


if __name__ == "__main__":
    for page, content in GENERATED.items():
        page.write_text(content, encoding="utf-8")


def test_the_example_scenario_is_valid():
    text = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
    scenario = read_scenario(text.split("```")[1].removeprefix("toml"))
    assert (scenario.name, lacks(scenario, SHIPPED[scenario.map])) == ("The Assayer", "")
