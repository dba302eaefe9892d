import json
import re

import pytest

from rules.rulebooks import RULEBOOKS
from tests.e2e.driver import text_of


async def test_a_roll_is_public_and_shows_its_dice(town):
    rolled = await town.slash(town.cy, "roll", dice="2D6 + 3 for the *barkeep* @everyone")
    label, working = rolled.response.content.splitlines()
    assert not rolled.ephemeral
    assert label == "🎲 for the \\*barkeep\\* @\u200beveryone"
    one, two, total = map(
        int, re.fullmatch(r"2d6 \((\d), (\d)\) \+ 3 = \*\*(\d+)\*\*", working).groups()
    )
    assert total == one + two + 3


async def test_a_hint_follows_the_totals_once_however_long_they_are(town):
    rolled = await town.slash(town.cy, "roll", dice="50d1k2", times=20, label="_🐎" * 250)
    *rolls, hint = rolled.response.content.splitlines()[1:]
    assert [line.endswith("= **0**") for line in rolls] == [True] * 20
    assert hint == "-# k2 keeps the dice that show 2. To keep the highest, write kh2."


async def test_a_roll_can_be_secret_labelled_and_repeated(town):
    rolled = await town.slash(town.cy, "roll", dice="d20", label="luck", times=3, secret=True)
    assert rolled.ephemeral
    assert len(rolled.response.content.splitlines()) == 4


@pytest.mark.parametrize(("dice", "times", "total"), [("1000d1", 1, 1000), ("50d1kh7", 20, 7)])
async def test_a_roll_that_outgrows_a_message_keeps_its_totals(town, dice, times, total):
    rolled = await town.slash(town.cy, "roll", dice=dice, times=times, label="_🐎" * 250)
    assert rolled.response.content.count(f"… = **{total}**") == times


@pytest.mark.parametrize("dice", ["1d1!", "10000000d6", "6d6rr1e>0", "howdy", "d6" * 250])
async def test_a_bad_roll_is_refused_in_private(town, dice):
    refusal = await town.slash(town.cy, "roll", dice=dice)
    assert refusal.ephemeral
    assert re.search("Roll fewer|Try 2d6|Shorten", text_of(refusal))


async def test_odds_give_the_rulebooks_example(town):
    odds = await town.slash(
        town.cy, "odds", weapon="Colt Peacemaker", range=7, cover="light", situation="aimed"
    )
    assert "Modifier: **+1**" in text_of(odds)
    assert f"{16 / 36:.1%}` wound" in text_of(odds)


async def test_odds_of_a_brawl_are_in_blows(town):
    odds = await town.slash(town.cy, "odds", attack="brawl", situation="attack=1 block=0")
    assert re.findall(r"([\d.]+%)` (.*)", text_of(odds)) == [
        ("66.7%", "0 blows"),
        ("33.3%", "1 blow"),
    ]


@pytest.mark.parametrize(
    ("attack", "situation", "shown"),
    [
        ("shot", "weapon=henry range=10 drunk", r"`\d` `\d` \+2 short range, −2 drunk = \*\*\d+"),
        ("brawl", "attack=3 block=2", r"Attack: (`\d` ?){3}\n.*Block: (`\d` ?){2}\n"),
    ],
)
async def test_resolve_rolls_one_attack_in_public(town, attack, situation, shown):
    resolved = await town.slash(town.cy, "resolve", attack=attack, situation=situation)
    assert not resolved.ephemeral
    assert re.search(shown, text_of(resolved))


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({}, "needs weapon=… and range=…"),
        ({"weapon": "henry", "range": 99}, "reaches 30 inches"),
        ({"weapon": "henry", "range": 9, "situation": "aimd"}, "Did you mean aimed"),
        ({"rulebook": "cards"}, "no shots or brawls"),
    ],
)
async def test_a_bad_situation_is_refused_in_private(town, options, advice):
    refusal = await town.slash(town.cy, "resolve", **options)
    assert refusal.ephemeral
    assert advice in text_of(refusal)


@pytest.mark.parametrize(
    ("command", "option", "typed", "filled", "offered"),
    [
        ("odds", "situation", "aimed target-d", {}, "aimed target-dodging"),
        ("odds", "situation", "cover=m", {}, "cover=moderate"),
        ("resolve", "situation", "attack=4 b", {"attack": "brawl"}, "attack=4 block="),
        ("resolve", "weapon", "peace", {}, "colt-peacemaker"),
        ("odds", "cover", "hea", {}, "heavy"),
        ("rules", "topic", "piledr", {}, "Blows and combinations"),
        ("game new", "rulebook", "car", {}, "cards"),
        ("game new", "map", "own", {}, "own-table"),
        ("game join", "posse", "grey", {}, "confederates"),
    ],
)
async def test_autocomplete_finishes_what_is_typed(town, command, option, typed, filled, offered):
    choices = await town.suggestions(town.cy, command, option, typed, **filled)
    assert choices[0]["value"] == offered


async def test_a_rule_shows_its_source_mark(town):
    rule = text_of(await town.slash(town.cy, "rules", topic="snapshot"))
    assert "`P` Snapshot: **−2**" in rule
    assert "`H` Faro's house rule" in rule


@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
async def test_every_topic_of_every_rulebook_can_be_looked_up_whole(town, book):
    contents = text_of(await town.slash(town.cy, "rules", rulebook=book.id))
    for topic in book.tables.topics.values():
        assert topic.title in contents
        found = await town.slash(town.cy, "rules", topic=topic.title, rulebook=book.id)
        assert found.response.embeds[0].title == topic.title
        assert not found.response.embeds[0].description.endswith("…")


async def test_help_names_only_commands_that_exist(town):
    named = set(
        re.findall(
            r"`/((?:scenario|game|posse|campaign|county) \w+|\w+)",
            text_of(await town.slash(town.cy, "help")),
        )
    )
    assert "game new" in named
    assert named <= set(town.cy.available_commands(town.channel))


async def test_the_tools_work_in_dms(town):
    assert "**" in text_of(await town.cy.user.slash("roll", dice="d6"))
    assert "Standing orders" in text_of(await town.cy.user.slash("orders"))


async def test_the_command_tree_is_within_discords_limits(town):
    def size(part):
        inner = part.get("options", []) + part.get("choices", [])
        assert len(inner) <= 25
        own = sum(len(str(part.get(key, ""))) for key in ("name", "description", "value"))
        return own + sum(map(size, inner))

    (synced,) = [request.json for request in town.env.http_requests if request.method == "PUT"]
    assert max(map(size, json.loads(json.dumps(synced)))) <= 8000
