"""How long it takes to refuse an oversized or malformed file, in a process held to 1 GB."""

import multiprocessing
import time
from functools import partial

from bot.map_files import read_map_file
from bot.shell.collector import tune_collector
from rules.campaign.archive import Archive
from rules.campaign.files import read_posse
from rules.engine.record import Record
from rules.errors import InvalidInputError
from rules.maps.reading import read_upload
from tests.bench.timing import milliseconds, say, verdict
from tests.extremes import COSTLY_CAMPAIGNS, MIB, heaviest_map, largest_campaign
from tests.rules.campaign.files.samples import SHEET, as_csv, as_xlsx, unzipped, zipped
from tests.rules.maps.exports import cave
from tests.rules.maps.test_importing import REFUSED
from tests.rules.maps.test_vetting import COSTLY

CAP = 10**9
TARGET = 1000
"""In milliseconds."""
_OVERSIZED = {"25 MiB": b"0" * 25 * MIB}


def _costly_posses():
    parts = unzipped(as_xlsx())

    def workbook(rows):
        return zipped(
            parts | {SHEET: parts[SHEET].replace(b"</sheetData>", rows + b"</sheetData>")}
        )

    return {
        "a zip bomb": zipped({"[Content_Types].xml": b" " * 500 * MIB}),
        "a million cells": workbook(b"<row>" + b"<c/>" * 10**6 + b"</row>"),
        "190,000 cells": workbook((b"<row>" + b"<c><v>1</v></c>" * 90 + b"</row>") * 520),
        "half a million rows": b"name\n" + b"x\n" * (MIB // 2 - 9),
        "a million columns": b"name" + b"," * (MIB - 9) + b"x",
        "2,000 rows of 100 cells": b"name,weapons\n" + (b"ab," * 99 + b"ab\n") * 1999,
        "an open quote": b'name\n"' + b"x" * (MIB - 9),
        "zeroes for figures": b'{"members":[' + b"0," * (MIB // 2 - 9) + b"0]}",
        "lists in lists": b'{"members":' + b"[" * (MIB - 19),
        "Latin-1": b"\xe9" * MIB,
    }


def _timed_refusal(read, content):
    import resource  # Windows has none.

    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    started = time.perf_counter()
    try:
        read(content)
    except InvalidInputError:
        return (time.perf_counter() - started) * 1000
    raise AssertionError("it was accepted")


def refusing():
    say("The slowest refusal of each kind of file, under a cap of 1 GB, beside reading a good one:")
    posse = partial(read_posse, "gang")
    maps = {name: text.encode() for name, (text, _) in COSTLY.items()}
    imports = {name: make() for name, (make, width, _) in REFUSED.items() if width is None}
    imports["the largest, cut short"] = cave(image=bytes(18 * MIB))[:-9]
    costly = {name: make() for name, make in COSTLY_CAMPAIGNS.items()}
    largest = largest_campaign([1])
    late_faults = {
        "the largest, cut short": largest[:-1],
        "the largest, with a bad last annal": largest[:-3] + b',"x":0}]}',
        "the largest, with a bad key": largest.replace(b'"last_key":', b'"last_key":-', 1),
    }
    tune_collector()
    kinds = {
        "campaign": (Archive.read, costly | late_faults, largest),
        "map": (read_upload, maps, heaviest_map().encode()),
        "imported map": (partial(read_map_file, name="Ours"), imports, None),
        "posse": (posse, _costly_posses(), as_csv().encode()),
        "record": (Record.read, costly, None),
    }
    with multiprocessing.get_context("spawn").Pool(1, tune_collector) as capped:
        for kind, (read, files, good) in kinds.items():
            times = {
                name: capped.apply(_timed_refusal, (read, content))
                for name, content in (files | _OVERSIZED).items()
            }
            slowest = max(times, key=times.get)
            beside = f"; {milliseconds(read, good):.0f} ms" if good else ""
            met = verdict(times[slowest] < TARGET)
            say(f"  {len(times)} {kind} files: {times[slowest]:.0f} ms ({slowest}), {met}{beside}")
