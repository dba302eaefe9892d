import re
from collections import defaultdict

import pytest

from rules.opponents import OPPONENTS
from tests.e2e.driver import controls_of, open_town, text_of
from tests.e2e.thumbs import Thumbs

HIGH_CARDS = "KS QH JS 10D 8C"
LOW_CARDS = ("7D 6C 4S 3C 2H", "7D AH 5C 3S 2C")
"""Two hands that begin alike, and wait for all of the high cards if the Ace is played low."""


async def name_the_usual_ace(town, who, card):
    orders = (await town.slash(who, "orders")).response
    orders = (await town.press(who, "An Ace that I have not named", orders)).response
    await town.press(who, card, orders)


async def all_that_ann_receives(database, dice, bobs_hand, name_an_ace):
    """Play until Ann's cards are spent, which is before any of Bob's is called."""
    dice.stack(HIGH_CARDS, bobs_hand)
    async with open_town(database) as town:
        # Opened here, or the two DMs would race each other for their channels' ids.
        assert town.dms(town.ann) == town.dms(town.bob) == []
        await town.open_lobby()
        # Bob makes as many private clicks either way, which keeps Discord's ids in step.
        await name_the_usual_ace(town, town.bob, name_an_ace)
        await town.press(town.ann, "Start")
        await town.press(town.ann, "My hand")
        thumbs = Thumbs(town, [town.ann, town.bob])
        await thumbs.play_until(lambda message: "Eights!" in text_of(message))
        assert "Eights!" in text_of(town.live)
        for look in ("My hand", "Status", "More"):
            await town.press(town.ann, look)
        await town.suggestions(town.ann, "shoot", "target")
        await town.press(town.cy, "Status")

        bobs = [i.token for i in town.env.backend.interactions.values() if i.user_id == town.bob.id]
        bobs.append(str(town.bob.user.dm_channel.id))
        sent = defaultdict(list)
        for request in town.env.http_requests:
            if not set(bobs) & set(request.path.split("/")):
                # Messages to different places race each other for their ids.
                place = re.sub(r"/messages/\d+", "/messages", request.path)
                sent[place].append((request.method, request.json))
        seen = town.channel.history(viewer=town.ann) + town.dms(town.ann)
        return sent, [town.file(file) for message in seen for file in message.attachments]


async def test_changing_unplayed_cards_changes_nothing_that_another_receives(tmp_path, dice):
    usual = await all_that_ann_receives(tmp_path / "a.db", dice, "7D 6C 4S 3C 2H", "King of Spades")
    assert sum(map(len, usual[0].values())) > 30
    for hand, ace in (("AH 6S 4H 3H 2D", "Six of Spades"), ("7C 6D 5C 3S 2C", "Deuce of Diamonds")):
        assert await all_that_ann_receives(tmp_path / f"{hand}.db", dice, hand, ace) == usual


async def watch_the_high_cards(town, players):
    """Play until a Seven is called. Gives the words, controls and picture of each moment."""
    shown = []

    def look(message):
        pictures = [town.file(file) for file in message.attachments]
        shown.append((text_of(message), controls_of(message), pictures))
        return "Sevens!" in text_of(message)

    await Thumbs(town, players).play_until(look)
    assert "Sevens!" in text_of(town.live)
    return shown


async def test_an_unplayed_card_changes_no_public_message_picture_or_plan(tmp_path, dice):
    fights = []
    for number, hand in enumerate(LOW_CARDS):
        dice.stack(HIGH_CARDS, hand)
        async with open_town(tmp_path / f"{number}.db") as town:
            assert town.dms(town.ann) == town.dms(town.bob) == []
            await town.open_lobby(map="corral")
            await name_the_usual_ace(town, town.bob, "Deuce of Diamonds")
            await town.press(town.ann, "Start")
            shown = await watch_the_high_cards(town, [town.ann, town.bob])
            assert "Go to…" in [control.get("placeholder") for control in controls_of(town.live)]
            fights.append((shown, town.story))
    assert len({picture for *_, pictures in fights[0][0] for picture in pictures}) >= 5
    assert fights[0] == fights[1]


@pytest.mark.parametrize("strength", ["sharp", "deadeye"])
async def test_an_unplayed_card_changes_no_choice_of_a_bot(tmp_path, dice, monkeypatch, strength):
    decide, fights = OPPONENTS[strength], []

    def noted(view, whims):
        fights[-1].append(decide(view, whims))
        return fights[-1][-1]

    monkeypatch.setitem(OPPONENTS, strength, noted)
    for number, hand in enumerate(LOW_CARDS):
        fights.append([])
        dice.stack(hand, HIGH_CARDS)
        async with open_town(tmp_path / f"{number}.db") as town:
            await town.slash(town.ann, "game new", map="corral")
            await name_the_usual_ace(town, town.ann, "Deuce of Diamonds")
            await town.press(town.ann, "Add a bot")
            panel = (await town.press(town.ann, "Change a bot")).response
            await town.press(town.ann, strength.title(), panel)
            await town.press(town.ann, "Start")
            await watch_the_high_cards(town, [town.ann])
    assert len(fights[0]) >= 5
    assert fights[0] == fights[1]


async def test_an_onlooker_gets_no_hand(street):
    refusal = await street.press(street.cy, "My hand")
    assert refusal.ephemeral
    assert "no seat" in text_of(refusal)
