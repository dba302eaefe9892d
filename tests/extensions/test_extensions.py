"""Faro is extended as docs/architecture.md says, with no change to any source file."""

import shutil
import subprocess
import sys
from pathlib import Path

import rules

HERE = Path(__file__).parent


def append(file, entry):
    with file.open("a", encoding="utf-8") as text:
        text.write((HERE / entry).read_text(encoding="utf-8"))


def test_a_weapon_and_a_trait_are_one_entry_each_and_a_rulebook_is_one_folder(tmp_path):
    copy = shutil.copytree(Path(rules.__file__).parent, tmp_path / "rules")
    append(copy / "content/weapons.toml", "weapon.toml")
    append(copy / "content/traits.toml", "trait.toml")
    shutil.copytree(HERE / "tin_star", copy / "books/tin_star")

    checks = [HERE / f"{addition}_checks.py" for addition in ("weapon", "trait", "rulebook")]
    command = [sys.executable, "-m", "pytest", "-q", "-n0", "--import-mode=append", *checks]
    # The copy is in the working directory, which comes before the checkout on the path.
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
