import pytest

from rules.engine.record import Record
from tests.e2e.driver import labels_of, text_of


@pytest.fixture
async def bobs_turn(street):
    """Bob, who is not the referee, has Dutch Varga about to act."""
    for _ in range(2):
        await street.slash(street.ann, "game skip")
    await street.press(street.bob, "Dutch Varga")
    return street


async def test_a_player_takes_back_a_slip_alone(bobs_turn):
    town = bobs_turn
    await town.press(town.bob, "Aim")
    await town.press(town.bob, "Undo")
    assert "**Bob** winds play back" in text_of(town.live)
    assert "Dutch Varga has 2 actions left" in text_of(town.live)
    assert "Aim" in labels_of(await town.steps(town.bob))


async def test_after_a_roll_undo_needs_the_opponent_and_is_logged(bobs_turn, dice):
    town = bobs_turn
    dice.load(12)
    await town.slash(town.bob, "shoot", target="Wes", range=20)
    rolled = town.stored.fight
    await town.slash(town.bob, "game undo")
    assert town.stored.fight == rolled
    assert [user.id for user in town.live.mentions] == [town.ann.id]
    assert "for an opponent or the referee" in text_of(await town.press(town.bob, "Allow the undo"))
    assert "no seat" in text_of(await town.press(town.cy, "Allow the undo"))

    await town.press(town.ann, "Allow the undo")

    assert "Dutch Varga has 2 actions left" in text_of(town.live)
    assert town.sql("SELECT user_id FROM log WHERE action LIKE '%Undo%'") == [(town.ann.id,)]
    await town.slash(town.ann, "game end")
    record = Record.read(town.file(town.live.attachments[0]))
    assert [draw.values for draw in record.draws if draw.undone] == [(1, 2)]


async def test_an_undo_can_be_refused(bobs_turn):
    town = bobs_turn
    await town.press(town.bob, "Done")
    before = town.stored.fight
    await town.press(town.bob, "Undo")
    await town.press(town.ann, "Refuse it")
    assert town.stored.fight == before
    assert "Undo" in labels_of(town.live)


@pytest.mark.parametrize(
    ("out", "shown", "back"),
    [
        ("killed", "shot down", "revive"),
        ("Dead", "shot down", "alive"),
        ("KO", "knocked out", "up"),
    ],
)
async def test_a_correction_is_found_by_its_everyday_name(street, out, shown, back):
    offered = await street.suggestions(street.ann, "game adjust", "change", out, figure="lem")
    assert [choice["name"] for choice in offered] == [shown]
    await street.slash(street.ann, "game adjust", figure="lem", change=out)
    assert f"corrects Big Lem: {shown}." in street.story
    await street.slash(street.ann, "game adjust", figure="lem", change=back)
    assert "corrects Big Lem: back in the fight." in street.story


async def test_the_referee_corrects_a_figure_in_public(street):
    (figure,) = await street.suggestions(street.ann, "game adjust", "figure", "lem")
    changes = await street.suggestions(
        street.ann, "game adjust", "change", "2 w", figure=figure["value"]
    )
    assert [change["name"] for change in changes] == ["2 wounds"]
    await street.slash(
        street.ann, "game adjust", figure="big lem", change="2 wounds", reason="fell"
    )
    assert "**Ann** corrects Big Lem: 2 wounds (fell)." in text_of(street.live)
    assert "shotgun, 2 wounds" in text_of(await street.press(street.cy, "Status"))
    assert street.sql("SELECT user_id FROM log WHERE events LIKE '%fell%'") == [(street.ann.id,)]


async def test_a_correction_can_be_made_with_buttons_alone(street):
    more = (await street.press(street.ann, "More")).response
    listed = (await street.press(street.ann, "Correct something", more)).response
    form = await street.press(street.ann, "Turn limit", listed)
    await street.submit(street.ann, form, {"change": "2"})
    assert "turn 2 is the last" in text_of(street.live)


@pytest.mark.parametrize(
    ("who", "command", "options", "advice"),
    [
        ("bob", "game adjust", {"figure": "June", "change": "drunk"}, "Only the referee"),
        ("bob", "game skip", {}, "Only the referee"),
        ("bob", "game end", {}, "Only the referee"),
        ("cy", "game undo", {}, "no seat"),
        ("cy", "game concede", {}, "no seat"),
        ("cy", "game join", {}, "has started"),
        ("ann", "game adjust", {"figure": "Joon Calloway"}, "Did you mean June Calloway"),
        ("ann", "game adjust", {"figure": "June", "change": "wings"}, "no choice"),
        ("ann", "game adjust", {"figure": "June", "change": "drunk", "reason": "x" * 499}, "200"),
        ("ann", "shoot", {"target": "Nobody Atall"}, "There is no"),
        ("ann", "shoot", {"target": "Otis", "range": -3}, "from 0 to 35"),
    ],
)
async def test_a_refusal_is_private_and_changes_nothing(street, who, command, options, advice):
    before = street.stored
    refusal = await street.slash(getattr(street, who), command, **options)
    assert refusal.ephemeral
    assert advice in text_of(refusal)
    assert street.stored == before


async def test_a_player_concedes_from_the_more_panel(street):
    more = (await street.press(street.bob, "More")).response
    assert labels_of(more) == ["Standing orders", "Queue orders", "Catch up", "Status", "Concede"]
    asked = (await street.press(street.bob, "Concede", more)).response
    assert street.stored.open
    await street.press(street.bob, "Yes, concede", asked)
    assert "**Ann** wins" in text_of(street.live)
