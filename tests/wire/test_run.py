"""`faro run` as a host starts it for the first time."""

import socket
from urllib.parse import parse_qs, urlsplit

import pytest


async def complaint(host, **options):
    status, said = await host.faro("run", **options)
    assert status == 1
    return said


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
    assert "Reset Token" in said
    assert "wrong-token" not in said


async def test_no_connection_is_said_plainly(host):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "could not connect" in await complaint(host, port=deaf.getsockname()[1])


async def test_an_unusable_database_is_said_plainly(host):
    host.database.mkdir()
    assert "FARO_DATABASE" in await complaint(host)
