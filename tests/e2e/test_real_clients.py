"""Where Discord and its clients differ from SimCord. `clients.py` checks the rest in every test."""

import pytest

from tests.e2e.driver import controls_of, is_live, private_reply, text_of

ANYWHERE = {"roll", "odds", "resolve", "rules"}


async def test_only_the_tools_are_offered_to_a_person_who_installs_faro(town):
    (synced,) = [r.json for r in town.env.http_requests if r.path.endswith("/commands")]

    assert {c["name"] for c in synced if 1 in c["integration_types"]} == ANYWHERE
    assert {c["name"] for c in synced if 2 in c["contexts"]} == ANYWHERE
    assert next(c["contexts"] for c in synced if c["name"] == "game") == [0]


@pytest.mark.parametrize("in_a_server", [True, False])
@pytest.mark.parametrize(
    ("command", "options", "expected"),
    [
        ("roll", {"dice": "3d1+4"}, "7"),
        ("odds", {"attack": "brawl", "situation": "attack=6 block=4"}, "%"),
        ("resolve", {"attack": "brawl", "situation": "attack=6 block=4"}, "`"),
        ("rules", {"topic": "bravery"}, "Bravery"),
    ],
)
async def test_the_tools_work_where_faro_is_not(town, in_a_server, command, options, expected):
    before = len(town.env.http_requests)

    reply = await town.slash_elsewhere(town.ann, command, in_a_server, **options)

    assert expected in text_of(reply)
    assert [r.path.split("/")[1] for r in town.env.http_requests[before:]] == ["interactions"]


async def test_a_click_closes_its_scene_by_its_own_response_and_sends_the_next(street):
    before = len(street.env.http_requests)

    await street.press(street.ann, "Done")

    made = {r.path.rsplit("/")[-1]: r for r in street.env.http_requests[before:]}
    assert sorted(made) == ["callback", "messages"]
    assert made["callback"].json["type"] == 7
    assert "Queens!" in text_of(street.live)


async def test_a_menu_whose_form_was_cancelled_takes_the_same_pick_again(street):
    shown = controls_of(street.live)

    opened = await street.press(street.ann, "Otis Mudd…")

    assert opened.modal
    assert street.requests("PATCH", street.channel)[-1].path.endswith(str(street.live.id))
    assert controls_of(street.live) == shown


async def test_the_map_is_a_plain_attachment_and_is_not_uploaded_again_unchanged(town):
    await town.start(ready=False, map="main-street")
    (picture,) = town.live.attachments
    message, words = town.live.id, text_of(town.live)

    await town.ready(town.bob)

    assert (town.live.id, town.live.embeds) == (message, [])
    assert text_of(town.live) != words
    assert [file.id for file in town.live.attachments] == [picture.id]


async def test_in_an_archived_thread_the_old_scene_is_closed_where_it_stands(town):
    town.move_to_thread(town.channel)
    await town.start()
    before = len(town.messages)
    town.archive()

    await town.slash(town.ann, "game status")

    assert sum(map(is_live, town.messages)) == 1
    assert is_live(town.messages[-1])
    assert len(town.messages) <= before + 1
    assert not town.env.backend.get_channel(town.channel.id).thread_metadata.archived


async def test_in_a_private_thread_faro_asks_to_be_mentioned_and_then_posts(town):
    town.move_to_thread(town.channel)
    town.shut_faro_out()

    reply = await town.slash(town.ann, "game new")

    assert f"Mention {town.env.bot.user.mention}" in text_of(private_reply(reply))
    assert town.messages == []
    await town.let_faro_in()
    assert is_live(town.live)
