import io

from PIL import Image

from tests.e2e.driver import labels_of, text_of


async def test_a_hand_arrives_by_dm_as_a_picture_and_as_text_with_no_controls(town, dice):
    dice.stack("KS JH 9C 9D 4S")
    await town.start(ready=False)
    (dm,) = town.dms(town.ann)
    assert "**Jack of Hearts**: One-eyed Jack. One figure shoots at +1." in text_of(dm)
    assert "One pair" in text_of(dm)
    assert not dm.components
    assert Image.open(io.BytesIO(town.file(dm.attachments[0]))).width == 1080
    assert dm.attachments[0].description.startswith("King of Spades, Jack of Hearts")
    assert "**one pair**" in text_of(town.live)


async def test_each_dm_names_its_table_and_links_to_it(town):
    await town.start(ready=False)
    first, town.channel = town.channel, town.guild.create_text_channel("back-alley")
    await town.start(ready=False)
    for dm, channel in zip(town.dms(town.ann), (first, town.channel), strict=True):
        assert f"/channels/{town.guild.id}/{channel.id}) in" in text_of(dm)
        assert channel.name in text_of(dm)


async def test_blocking_the_bot_in_mid_game_stops_nothing(street, dice):
    street.close_dms(street.ann)
    while street.stored.fight.position["turn"] == 1:
        await street.slash(street.ann, "game skip")
    hand = await street.press(street.ann, "My hand")
    assert hand.ephemeral
    assert "Your hand, turn 2" in text_of(hand)
    assert hand.response.attachments


async def test_dms_can_be_switched_off(town):
    await town.press(town.bob, "Stop the DMs", (await town.slash(town.bob, "orders")).response)
    await town.start(ready=False)
    assert (len(town.dms(town.ann)), len(town.dms(town.bob))) == (1, 0)


async def test_an_ace_is_named_in_private_and_stales_nobodys_buttons(town, dice):
    dice.stack("KS 10C 9S 8D 4C", "AH JC 7D 5D 3C")
    await town.start(ready=False)
    table = town.live
    named = await town.press(
        town.bob, "Queen of Hearts", (await town.slash(town.bob, "hand")).response
    )
    assert "Plays as Queen of Hearts" in text_of(named)
    assert (town.live.id, town.live.edited_at) == (table.id, None)
    await town.press(town.bob, "Ready", named.response)
    await town.press(town.ann, "Ready", table)
    await town.slash(town.ann, "game skip")
    assert "**Bob** plays `A♥` as `Q♥`" in text_of(town.live)


async def test_any_card_can_be_named_from_the_longer_list(town, dice):
    dice.stack("AS AC AH AD 4C")
    await town.start(ready=False, rulebook="cards")
    hand = (await town.slash(town.ann, "hand")).response
    assert "At the next deal, draw: 5 cards" in labels_of(hand)
    every = (await town.press(town.ann, "All the choices…", hand)).response
    assert "Plays as Three of Diamonds" in text_of(
        await town.press(town.ann, "Three of Diamonds", every)
    )


async def test_special_fire_is_marked_under_my_hand(town, dice):
    dice.stack("KS QC 10C 9S 8D", "JC 7D 5D 4D 3C")
    await town.start(ready=False)
    form = await town.press(
        town.ann, "Special fire", (await town.press(town.ann, "My hand")).response
    )
    assert "Fanning or lever action: Marshal Hale" in text_of(
        await town.submit(town.ann, form, {"fan": ["a0"]})
    )
    assert "fanning" not in town.story
    await town.ready(town.ann)
    await town.ready(town.bob)
    assert "Big Lem (fanning)" in labels_of(await town.steps(town.ann))


async def test_a_standing_order_answers_for_its_player_and_follows_them(street, dice):
    orders = (await street.slash(street.bob, "orders")).response
    orders = (await street.press(street.bob, "Reacting to a shot", orders)).response
    await street.press(street.bob, "Dodge", orders)
    dice.load(66, 12)
    await street.slash(street.ann, "shoot", target="Otis", range=5)
    assert "Otis Mudd reacts (10) and dodges" in text_of(street.live)
    await street.slash(street.ann, "game end")
    await street.open_lobby()
    assert "Reacting to a shot: **Dodge**" in text_of(await street.slash(street.bob, "orders"))
