"""`faro run` as a host starts it: a real process, against a stand-in for Discord on loopback."""

import asyncio
import json
import os
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

LAUNCHER = Path(__file__).with_name("launcher.py")
USER = {"id": "42", "username": "Faro", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    **dict.fromkeys(("name", "description", "verify_key"), "Faro"),
    "id": "42",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": USER,
}


def reply(body, status=200):
    headers = {"Content-Type": "application/json"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


@pytest.fixture
async def port():
    async def rest(request):
        if request.headers["Authorization"] != "Bot right":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        known = {"users/@me": USER, "oauth2/applications/@me": APPLICATION}
        return reply(known.get(request.match_info["path"], []))

    async def gateway(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for _ in socket:
            pass
        return socket

    app = web.Application()
    app.add_routes([web.route("*", "/api/v10/{path:.*}", rest), web.get("/gateway", gateway)])
    async with TestServer(app, host="127.0.0.1") as server:
        yield server.port


@pytest.fixture
async def faro_run():
    started = []

    async def start(port, **settings):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, LAUNCHER, str(port), "run"),
            env=os.environ | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
            await process.communicate()


async def complaint(process):
    _, stderr = await asyncio.wait_for(process.communicate(), 120)
    assert process.returncode == 1
    assert b"Traceback" not in stderr
    return stderr.decode()


async def test_run_prints_an_invite_link_with_the_permissions_that_faro_needs(port, faro_run):
    process = await faro_run(port, FARO_TOKEN="right")
    async with asyncio.timeout(120):
        lines = [await process.stdout.readline() for _ in range(3)]
    query = parse_qs(urlsplit(lines[-1].decode().strip()).query)
    # View Channel, Send Messages, Embed Links, Attach Files, Read History, Send in Threads.
    permissions = sum(1 << bit for bit in (10, 11, 14, 15, 16, 38))
    assert query == {
        "client_id": ["42"],
        "scope": ["bot applications.commands"],
        "permissions": [str(permissions)],
    }


@pytest.mark.parametrize("token", ["", "wrong-token", "“wrong-token”"])
async def test_a_missing_or_wrong_token_gets_the_steps_to_fix_it(port, faro_run, token):
    said = await complaint(await faro_run(port, FARO_TOKEN=token))
    assert "Reset Token" in said
    assert "wrong-token" not in said


async def test_no_connection_is_said_plainly(faro_run):
    assert "could not connect" in await complaint(await faro_run(unused_port(), FARO_TOKEN="right"))


async def test_an_unusable_database_is_said_plainly(port, faro_run, tmp_path):
    process = await faro_run(port, FARO_TOKEN="right", FARO_DATABASE=str(tmp_path))
    assert "FARO_DATABASE" in await complaint(process)
