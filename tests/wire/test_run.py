"""`faro run` as a host starts it for the first time."""

import asyncio
import shutil
import socket
import ssl
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.http import Route

from bot.shell.host import HostingError, check_token
from tests.wire.machine import unforked


async def complaint(host, **options):
    status, said = await host.faro("run", **options)
    assert status == 1
    return said


@unforked
async def test_run_prints_an_invite_link_with_the_permissions_that_faro_needs(discord, host):
    bot = await host.start()
    assert await bot.stop() == 0
    query = parse_qs(urlsplit(bot.output.splitlines()[2]).query)
    # View Channel, Send Messages, Embed Links, Attach Files, Read History, Send in Threads.
    permissions = sum(1 << bit for bit in (10, 11, 14, 15, 16, 38))
    assert query == {
        "client_id": [str(discord.backend.application_id)],
        "scope": ["bot applications.commands"],
        "permissions": [str(permissions)],
    }


@pytest.mark.parametrize("token", ["", "wrong-token", "“wrong-token”"])
async def test_a_missing_or_wrong_token_gets_the_steps_to_fix_it(host, token):
    said = await complaint(host, token=token)
    assert "faro setup" in said
    assert "Reset Token" in said
    assert "wrong-token" not in said


async def test_no_connection_is_said_plainly(host):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "could not connect" in await complaint(host, port=deaf.getsockname()[1])


@pytest.mark.skipif(not shutil.which("openssl"), reason="it needs openssl to make a certificate")
async def test_a_certificate_that_python_does_not_trust_gets_the_cure(monkeypatch):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    await asyncio.to_thread(subprocess.run, make.split(), check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert", "key")
    server = TestServer(web.Application(), host="127.0.0.1")
    await server.start_server(ssl=tls)
    async with server:
        monkeypatch.setattr(Route, "BASE", str(server.make_url("/api/v10")))
        with pytest.raises(HostingError, match=r"macOS.*Install Certificates\.command"):
            await check_token("any-token")


async def test_an_unusable_database_is_said_plainly(host):
    host.database.mkdir()
    assert "FARO_DATABASE" in await complaint(host)
