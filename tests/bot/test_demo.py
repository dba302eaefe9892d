import asyncio
import json
import socket
from importlib import resources
from urllib.parse import urlsplit

import aiohttp
import pytest
from typer.testing import CliRunner

from bot.client import Faro
from bot.shell import demo
from bot.shell.cli import app
from bot.shell.demo import demo_page
from bot.shell.preview import ADDITIONS, MENDS

SIMCORD = resources.files("simcord.preview") / "static"


def original(path):
    return (SIMCORD / path.lstrip("/")).read_text(encoding="utf-8")


def run_demo(*options):
    return CliRunner().invoke(app, ["demo", "--no-browser", *options])


async def test_the_demo_serves_an_open_lobby_with_two_seats_on_loopback():
    async with demo_page() as page:
        assert urlsplit(page.url).hostname == "127.0.0.1"
        assert page.env.settle_timeout >= 60, "SimCord's own is too short for a slow machine"
        shown = json.dumps(await page.snapshot())
    assert all(word in shown for word in ("Marshal", "Outlaw", "Sharp", "Main Street", "Start"))
    assert "Play the tutorial" in shown


@pytest.mark.parametrize("mend", MENDS, ids=lambda mend: mend.path)
def test_a_mend_fits_one_place_in_simcords_page(mend):
    assert original(mend.path).count(mend.old) == 1


async def test_the_page_is_served_with_every_mend_and_its_other_files_untouched():
    font = "fonts/noto-sans-hebrew-v3.001.ttf"
    async with demo_page() as page, aiohttp.ClientSession(page.url.partition("#")[0]) as session:

        async def fetch(path):
            async with session.get(path, raise_for_status=True) as response:
                return await response.read()

        for mend in MENDS:
            assert mend.new in (await fetch(mend.path)).decode()
        for path, addition in ADDITIONS.items():
            assert (await fetch(path)).decode() == original(path) + addition
        assert (await fetch("/")).decode() == original("index.html")
        assert await fetch(f"/{font}") == (SIMCORD / font).read_bytes()


async def test_members_are_still_offered_after_a_form_is_cancelled():
    async with demo_page() as page:
        address, _, key = page.url.partition("#")
        headers = {"X-Simcord-Capability": key, "Origin": address.rstrip("/")}
        async with aiohttp.ClientSession(address, headers=headers, raise_for_status=True) as tab:
            state = await (await tab.post("/api/pages", json={})).json()
            tab.headers["X-Simcord-Context"] = state["context"]["id"]
            catalog = await (await tab.get("/api/commands")).json()
            commands = {entry["invocation"]: entry for entry in catalog["entries"]}

            async def act(sequence, kind, **details):
                before = await (await tab.get("/api/state")).json()
                action = {
                    "protocol_version": 3,
                    "request_id": kind,
                    "sequence": sequence,
                    "kind": kind,
                    "generation": before["context"]["generation"],
                    "bot_generation": before["botGeneration"],
                    "published_revision": before["publishedRevision"],
                }
                return await (await tab.post("/api/action", json=action | details)).json()

            pace = commands["game pace"]
            form = await act(
                1,
                "run_command",
                command_id=pace["commandId"],
                path=pace["path"],
                schema_fingerprint=pace["schemaFingerprint"],
                options={},
            )
            assert form["outcomes"] == [{"kind": "modal"}]
            # The page sends nothing for Cancel.
            player = f"command:{commands['posse give']['key']}:option:player"
            listed = await act(2, "browse_candidates", control_key=player, query="Out")
    assert [entry["label"] for entry in listed["result"]["candidate"]["entries"]] == ["Outlaw"]


def test_a_start_that_never_ends_is_not_blamed_on_the_port(monkeypatch):
    async def hang(bot, interaction):
        await asyncio.Event().wait()

    monkeypatch.setattr(Faro, "on_interaction", hang)
    monkeypatch.setattr(demo, "_TIMEOUT", 1)
    result = run_demo()
    assert result.exit_code == 1
    assert result.output.startswith("Starting the demo.")
    assert "too slow to start" in result.output
    assert "port" not in result.output


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_demo("--port", str(port))
    assert result.exit_code == 1
    assert f"could not use port {port}" in result.output
    assert "Try another --port" in result.output


def test_a_folder_that_cannot_be_made_is_not_blamed_on_the_port(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    result = run_demo()
    assert result.exit_code == 1
    assert "gone" in result.output
    assert "--port" not in result.output
