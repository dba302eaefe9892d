"""How many fights `faro simulate` plays for a second of the processor, beside the first release."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from rules.rulebooks import POSSE_RULEBOOKS
from tests.bench.timing import say, verdict

RELEASE = "bd1800d"
GAMES = 60
_ROOT = Path(__file__).parents[2]


def _seconds(source, rulebook):
    """Those of the command and all its workers, with the time that they take to start."""
    command = f"simulate {rulebook} --games {GAMES} --players sharp,sharp --json".split()
    before = os.times()
    subprocess.run(
        [sys.executable, "-c", "from bot.shell.cli import app; app()", *command],
        cwd=source,
        env=os.environ | {"PYTHONPATH": str(source)},
        capture_output=True,
        check=True,
    )
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def simulating():
    say(f"Fights for a second of the processor, over {GAMES}, beside {RELEASE}:")
    packed = subprocess.run(["git", "archive", RELEASE], cwd=_ROOT, capture_output=True, check=True)
    with (
        tempfile.TemporaryDirectory() as old,
        tarfile.open(fileobj=io.BytesIO(packed.stdout)) as tar,
    ):
        tar.extractall(old, filter="data")
        for rulebook in POSSE_RULEBOOKS:
            ours, theirs = (GAMES / _seconds(source, rulebook) for source in (_ROOT, old))
            met = verdict(ours >= 2 * theirs)
            say(f"  {rulebook}: {ours:.2f} to {theirs:.2f}, {ours / theirs:.2f} times, {met}")
