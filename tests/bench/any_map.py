"""Generating a map, importing the largest, and a click on the largest table."""

import asyncio
import base64
import io
import multiprocessing
import statistics
import time
from contextlib import AsyncExitStack
from pathlib import Path

import numpy as np
from PIL import Image

from bot.map_files import read_map_file
from bot.shell.collector import tune_collector
from rules.maps.generated.making import KINDS, Recipe, generate
from rules.maps.importing import LARGEST_FILE
from rules.maps.reading import SHIPPED, read_map
from tests.bench.clicks import ROUND, Fights, start_a_host
from tests.bench.timing import milliseconds, say, verdict
from tests.extremes import heaviest_map
from tests.rules.maps.exports import cave, picture

MAPS, CLICKS = 60, 200
SIDE = 7064
"""In pixels, of the largest square picture."""


def generating():
    tune_collector()
    baseline = statistics.median(milliseconds(read_map, f"{t}\n#") for t in SHIPPED.values())
    say(f"Generating and checking {MAPS} maps of each kind, beside {baseline:.0f} ms to open one:")
    for kind in KINDS:
        times = [milliseconds(generate, Recipe(kind, number)) for number in range(MAPS)]
        median, slowest = statistics.median(times), max(times)
        say(f"  {kind}: median {median:.0f} ms, slowest {slowest:.0f}, {verdict(slowest < 200)}")


def _largest_file(kind, options):
    """The most segments, on the most squares, over the most pixels, in the most bytes."""
    noise = np.random.default_rng(0).integers(0, 256, (500, SIDE, 4), dtype=np.uint8)
    image = Image.new("RGBA", (SIDE, SIDE), "tan")
    image.paste(Image.fromarray(noise))
    image.convert("RGB" if kind == "JPEG" else "RGBA").save(file := io.BytesIO(), kind, **options)
    room = (LARGEST_FILE - len(cave()) + len(base64.b64encode(picture()))) * 3 // 4 - 9
    assert file.tell() <= room
    return cave(image=file.getvalue().ljust(room, b"\0"))


def _import(content):
    """The seconds, the longest that the event loop waits, and the process's peak in MB."""

    async def watch():
        work, longest = asyncio.create_task(asyncio.to_thread(read_map_file, content, "Cave")), 0
        while not work.done():
            before = time.perf_counter()
            await asyncio.sleep(0.001)
            longest = max(longest, time.perf_counter() - before)
        assert work.result().backdrop
        return longest

    started = time.perf_counter()
    longest = asyncio.run(watch())
    status = Path("/proc/self/status").read_text()
    return time.perf_counter() - started, longest, int(status.split("VmHWM:")[1].split()[0]) / 1000


def importing():
    say("Importing the largest legal export, each in a new process, beside a small one:")
    kinds = {
        "PNG": ("PNG", {"compress_level": 1}),
        "progressive JPEG": ("JPEG", {"progressive": True}),
        "WebP": ("WEBP", {"quality": 30, "method": 1}),
        "lossless WebP": ("WEBP", {"lossless": True, "quality": 10, "method": 1}),
    }
    files = {"small": cave(20, 500)} | {name: _largest_file(*how) for name, how in kinds.items()}
    for name, content in files.items():
        with multiprocessing.get_context("spawn").Pool(1) as fresh:
            seconds, longest, peak = fresh.apply(_import, (content,))
        say(
            f"  {name}, {len(content) / 2**20:.1f} MiB: {seconds:.1f} s, {peak:.0f} MB, "
            f"{verdict(seconds < 5 and peak < 500)}; the loop waits {longest * 1000:.0f} ms at most"
        )


class Uploaded(Fights):
    def __init__(self, host, name, file):
        super().__init__(host, 6, name)
        self.file = file

    async def start(self, table):
        await table.command(table.ann, "map upload", file=self.file)
        await super().start(table)


async def _clicks():
    async with AsyncExitStack() as stack:
        faro = await start_a_host(stack)
        cases = {
            "main-street": Fights(faro, 6, "main-street"),
            "25 buildings and 300 pieces": Uploaded(
                faro, "labyrinth", ("a.toml", heaviest_map().encode())
            ),
            "a picture with 5,000 segments": Uploaded(faro, "cave", ("cave.uvtt", cave())),
        }
        for _ in range(CLICKS // ROUND):
            for case in cases.values():
                for _ in range(ROUND):
                    await case.click()
        return {name: np.array(case.delays) * 1000 for name, case in cases.items()}


def sprawling():
    say(f"About {CLICKS} clicks on a table of 64 by 64, six a side, beside main-street:")
    (_, usual), *large = asyncio.run(_clicks()).items()
    for name, delays in large:
        ratio = np.median(delays) / np.median(usual)
        say(
            f"  {name}: median {np.median(delays):.0f} ms to {np.median(usual):.0f}, {ratio:.1f} "
            f"times, {verdict(ratio <= 3)}; mean {delays.mean():.0f} ms to {usual.mean():.0f}"
        )
