"""Keeps the manual true."""

import doctest
import re
from pathlib import Path

import pytest
import typer

from bot.cogs.base import FaroCog
from bot.settings import Settings
from bot.shell.cli import app
from docs import generate
from rules.campaign.files import read_posse
from rules.maps.reading import read_map
from tests.bot.test_shell import faro

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


GENERATED = generate.pages()


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.stem)
def test_each_generated_page_is_what_the_code_says(path):
    assert path.read_text(encoding="utf-8") == GENERATED[path], "run: python -m docs.generate"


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
