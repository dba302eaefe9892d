"""Checks that Faro and its demo install from pinned wheels, and so with no compiler, everywhere."""

import itertools
import re
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

SYSTEMS = ("manylinux_2_28", "pc-windows-msvc", "apple-darwin")
PROCESSORS = ("x86_64", "aarch64")


def supported_pythons() -> list[str]:
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    return re.findall(r"Python :: (3\.\d+)", "\n".join(project["classifiers"]))


def packages(requirements: str) -> set[str]:
    lines = (line for line in requirements.splitlines() if not line.startswith("#"))
    return {canonicalize_name(Requirement(line).name) for line in lines}


def resolve(python: str, platform: str) -> str:
    """The requirements of that install. uv fails, and names it, if one of them has no wheel."""
    command = (
        "uv pip compile pyproject.toml --extra demo -c constraints.txt --only-binary :all: "
        f"--python-version {python} --python-platform {platform} --quiet --no-annotate"
    )
    return subprocess.check_output([sys.executable, "-m", *command.split()], text=True)


pinned = packages(Path("constraints.txt").read_text(encoding="utf-8"))
targets = list(itertools.product(supported_pythons(), PROCESSORS, SYSTEMS))
for python, processor, system in targets:
    if unpinned := packages(resolve(python, f"{processor}-{system}")) - pinned:
        sys.exit(f"Pin {', '.join(sorted(unpinned))} in constraints.txt, for {python} on {system}.")
sys.stdout.write(f"All {len(targets)} installs have pinned wheels.\n")
