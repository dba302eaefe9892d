"""`faro setup`, answered at a terminal. The `host` fixture fails any test that shows the token."""

import json
import re
import socket
import stat
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.wire.standin import TOKEN
from tests.wire.waiting import until

ASKS = "Token: "
OFFERS = "Set one up now? [Y/n]: "
CTRL_D = "\x04"
"""It ends a prompt as Ctrl+C does, and also in a background job, which ignores Ctrl+C."""
GUILD_INSTALL, USER_INSTALL = {"0": {}}, {"1": {}}


@pytest.fixture
def env_file(host):
    return host.folder / ".env"


async def set_up(host, *pastes, token="", **options):
    """Run `faro setup` to its end, and give its exit status and all that showed."""
    setup = await host.launch_in_terminal("setup", token=token, **options)
    for paste in pastes:
        await setup.answer(ASKS, f"{paste}\n")
    return await setup.ended(), setup.output


def set_in_the_portal(discord, **settings):
    async def answer(call):
        response = discord.serve(call)
        if call.path == "/oauth2/applications/@me":
            return discord.reply(json.loads(response.body) | settings)
        return response

    discord.meddle = answer


async def test_setup_saves_a_token_that_run_then_uses(discord, host, env_file):
    set_in_the_portal(discord, integration_types_config=GUILD_INSTALL | USER_INSTALL)
    status, shown = await set_up(host, TOKEN)
    assert status == 0
    assert "leave both Guild Install and User Install ticked" in shown
    assert "Still to do" not in shown
    assert env_file.read_text() == f"FARO_TOKEN={TOKEN}\n"
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o600
    assert discord.gateway.logins == 0

    for_a_user, for_a_server = re.findall(r"https://discord.com/oauth2/\S+", shown)
    assert parse_qs(urlsplit(for_a_user).query) == {
        "client_id": [str(discord.backend.application_id)],
        "scope": ["applications.commands"],
        "integration_type": ["1"],
    }
    bot = await host.start(token="")
    await until(lambda: for_a_server in bot.output.split(), "the same invite link")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Señor\nFARO_TOKEN=\nOTHER='a b'\n", "# Señor\nFARO_TOKEN={}\nOTHER='a b'\n"),
        ("FARO_BACKUPS=D:\\new", "FARO_BACKUPS=D:\\new\nFARO_TOKEN={}\n"),
        ("\ufeffFARO_TOKEN=old\r\nOTHER=1\r\n", "FARO_TOKEN={}\nOTHER=1\n"),
    ],
    ids=["a blank token", "no last newline", "from Notepad"],
)
async def test_the_rest_of_env_is_kept_and_made_private(host, env_file, before, after):
    env_file.write_bytes(before.encode())
    env_file.chmod(0o644)
    assert (await set_up(host, TOKEN))[0] == 0
    assert env_file.read_text(encoding="utf-8") == after.format(TOKEN)
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o600


async def test_a_wrong_paste_is_asked_for_again_and_never_shown(host, env_file):
    status, shown = await set_up(host, "", "a-client-secret", "“curly”", f' "{TOKEN}" ')
    assert (status, shown.count("not a token that Discord accepts")) == (0, 2)
    assert not re.search("a-client-secret|curly", shown)
    assert env_file.read_text() == f"FARO_TOKEN={TOKEN}\n"


async def test_enter_keeps_the_token_that_faro_has(host, env_file):
    env_file.write_text(f"FARO_TOKEN = '{TOKEN}'")
    status, shown = await set_up(host, "")
    assert (status, "Invite Faro" in shown) == (0, True)
    assert env_file.read_text() == f"FARO_TOKEN = '{TOKEN}'"


async def test_giving_up_after_a_wrong_token_changes_nothing(host, env_file):
    env_file.write_text("FARO_TOKEN=old\n")
    setup = await host.launch_in_terminal("setup", token="")
    await setup.answer(ASKS, "wrong-token\n")
    await setup.answer(ASKS, CTRL_D)
    assert await setup.ended() == 1
    assert env_file.read_text() == "FARO_TOKEN=old\n"


async def test_a_token_that_cannot_be_checked_is_not_saved(host, env_file):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, shown = await set_up(host, TOKEN, port=deaf.getsockname()[1])
    assert (status, "could not connect" in shown, env_file.exists()) == (1, True, False)


async def test_an_env_that_cannot_be_written_is_said_plainly(host, env_file):
    env_file.mkdir(mode=0o700)
    status, shown = await set_up(host, TOKEN)
    assert (status, "cannot write to" in shown) == (1, True)
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o700


async def test_a_token_in_the_environment_is_pointed_out(host):
    _, shown = await set_up(host, TOKEN, token="stale")
    assert "Remove FARO_TOKEN from the environment" in shown


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"integration_types_config": GUILD_INSTALL}, "tick User Install"),
        ({"integration_types_config": USER_INSTALL}, "tick Guild Install"),
        ({"bot_require_code_grant": True}, "switch off Requires OAuth2 Code Grant"),
        ({"interactions_endpoint_url": "https://example.org"}, "empty Interactions Endpoint URL"),
    ],
)
async def test_setup_and_the_doctor_name_a_wrong_portal_setting(discord, host, settings, advice):
    set_in_the_portal(discord, **settings)
    status, shown = await set_up(host, TOKEN)
    assert (status, shown.count("Still to do"), advice in shown) == (0, 1, True)
    status, said = await host.faro("doctor", token="")
    assert (status, advice in said) == (1, True)


async def test_setup_with_no_terminal_gives_the_steps_instead(host, env_file):
    status, said = await host.faro("setup", token="")
    assert (status, "FARO_TOKEN=paste-the-token-here" in said) == (1, True)
    assert not env_file.exists()


async def test_run_with_no_token_offers_setup_and_then_connects(discord, host):
    bot = await host.launch_in_terminal("run", token="")
    await bot.answer(OFFERS, "\n")
    await bot.answer(ASKS, f"{TOKEN}\n")
    await until(lambda: discord.gateway.connected, "the bot to connect")
    assert await bot.stop() == 0
    assert bot.output.count("permissions=") == 1


async def test_the_offer_can_be_declined(host, env_file):
    bot = await host.launch_in_terminal("run", token="")
    await bot.answer(OFFERS, "n\n")
    assert (await bot.ended(), env_file.exists()) == (1, False)
    assert "faro demo" in bot.output


async def test_run_with_a_token_asks_nothing(discord, host):
    bot = await host.launch_in_terminal("run")
    await until(lambda: discord.gateway.connected, "the bot to connect")
    assert OFFERS not in bot.output
