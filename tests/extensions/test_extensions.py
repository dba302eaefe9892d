"""Faro is extended as docs/architecture.md says, with no change to any source file.

Each test adds one thing to a copy of `rules`, and runs its checks against that copy.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rules

HERE = Path(__file__).parent


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(Path(rules.__file__).parent, tmp_path / "rules")


def append(file, entry):
    with file.open("a", encoding="utf-8") as text:
        text.write((HERE / entry).read_text(encoding="utf-8"))


def run(checks, copy):
    """The copy is in the working directory, which comes before the checkout on the path."""
    command = [sys.executable, "-m", "pytest", "-qx", "-n0", "--import-mode=append", HERE / checks]
    return subprocess.run(command, cwd=copy.parent, capture_output=True, text=True, check=False)


def test_a_weapon_is_one_entry(copy):
    append(copy / "content/weapons.toml", "weapon.toml")
    result = run("weapon_checks.py", copy)
    assert result.returncode == 0, result.stdout


def test_a_trait_is_one_entry(copy):
    append(copy / "content/traits.toml", "trait.toml")
    result = run("trait_checks.py", copy)
    assert result.returncode == 0, result.stdout


def test_a_rulebook_is_one_folder(copy):
    shutil.copytree(HERE / "tin_star", copy / "books/tin_star")
    result = run("rulebook_checks.py", copy)
    assert result.returncode == 0, result.stdout
