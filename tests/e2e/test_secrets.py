import re
from collections import defaultdict

import pytest

from tests.e2e.driver import open_town, text_of
from tests.e2e.thumbs import Thumbs


async def all_that_ann_receives(database, dice, bobs_hand, name_an_ace):
    """Play until Ann's cards are spent, which is before any of Bob's is called."""
    dice.stack("KS QH JS 10D 8C", bobs_hand)
    async with open_town(database) as town:
        # Opened here, or the two DMs would race each other for their channels' ids.
        assert town.dms(town.ann) == town.dms(town.bob) == []
        await town.open_lobby()
        # Bob makes as many private clicks either way, which keeps Discord's ids in step.
        orders = (await town.slash(town.bob, "orders")).response
        orders = (await town.press(town.bob, "An Ace that I have not named", orders)).response
        await town.press(town.bob, name_an_ace, orders)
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


@pytest.mark.parametrize(
    ("hand", "usual_ace"),
    [("AH 6S 4H 3H 2D", "Six of Spades"), ("7C 6D 5C 3S 2C", "Deuce of Diamonds")],
)
async def test_changing_unplayed_cards_changes_nothing_that_another_receives(
    tmp_path, dice, hand, usual_ace
):
    usual = await all_that_ann_receives(tmp_path / "a.db", dice, "7D 6C 4S 3C 2H", "King of Spades")
    changed = await all_that_ann_receives(tmp_path / "b.db", dice, hand, usual_ace)
    assert sum(map(len, usual[0].values())) > 30
    assert changed[0] == usual[0]
    assert changed[1] == usual[1]


async def test_an_onlooker_gets_no_hand(street):
    refusal = await street.press(street.cy, "My hand")
    assert refusal.ephemeral
    assert "no seat" in text_of(refusal)
