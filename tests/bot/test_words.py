"""Every event has words, and no fight outgrows Discord's limits."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game import Game, Player, Scene
from bot.ui.message import Menu
from bot.ui.panels import status_panel
from bot.ui.reference import topic_message
from bot.ui.scenes import advance_scene
from bot.ui.text import clip, length, pages
from rules.engine.events import Event
from rules.engine.lobby import Lobby
from rules.narration.narrator import tell
from rules.rulebooks import RULEBOOKS
from tests.rules.random_fights import fight_at_random


def kinds_of(base):
    below = base.__subclasses__()
    return [kind for sub in below for kind in kinds_of(sub)] if below else [base]


@pytest.mark.parametrize("kind", kinds_of(Event), ids=lambda kind: kind.__name__)
def test_every_kind_of_event_has_words(kind):
    assert tell.dispatch(kind) is not tell.dispatch(object)


@pytest.mark.parametrize("book", [key for key, book in RULEBOOKS.items() if book.uses_posses])
@pytest.mark.parametrize("number", range(30, 32))
def test_every_message_of_a_fight_fits_even_as_plain_text(book, number):
    players = [Player(user_id=10**18 + seat, name="_" * 32) for seat in range(10)]
    game = Game(
        **dict.fromkeys(("id", "guild_id", "channel_id"), 10**18),
        place="here",
        referee=players[0],
        players=players,
        lobby=Lobby(rulebook=book),
        scene=Scene(),
    )
    for outcome in fight_at_random(number, book, on_a_map=number % 2):
        game.fight = outcome.fight
        view = outcome.view(None)
        assert length(status_panel(game, view).text) <= 4096
        for message in filter(None, (post.message for post in advance_scene(game, view, "Ann"))):
            assert length(f"{message.content}\n**{message.title}**\n{message.text}") <= 2000
            assert len(message.rows) <= 5
            controls = [
                c for row in message.rows for c in ([row] if isinstance(row, Menu) else row)
            ]
            assert len({c.id for c in controls if len(c.id) <= 100}) == len(controls)


@pytest.mark.parametrize("book", RULEBOOKS.values(), ids=RULEBOOKS)
def test_every_topic_of_the_rules_fits_in_a_message(book):
    for topic in book.tables.topics.values():
        assert length(topic_message(topic, (), topic).text) <= 3800, topic.title


@given(st.text(), st.integers(2, 50))
def test_clipping_never_overshoots_or_splits_a_character(text, most):
    clipped = clip(text, most)
    assert length(clipped) <= most
    assert text.startswith(clipped.removesuffix("…"))


@given(st.lists(st.text(max_size=10)))
def test_paging_keeps_every_line_in_order(lines):
    paged = pages(lines, 25)
    assert [line for page in paged for line in page] == lines
    assert all(length("\n".join(page)) <= 25 for page in paged)
