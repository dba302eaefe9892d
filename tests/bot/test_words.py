"""Every event has words, and no fight outgrows Discord's limits."""

from dataclasses import replace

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
from rules.narration.folding import Clause
from rules.narration.narrator import Names, parts_of, tell
from rules.rulebooks import RULEBOOKS
from tests.rules.books import each_book
from tests.rules.random_fights import fight_at_random

SELDOM = 50
"""The actions between reloads of a fight. tests/rules tries one after every action."""


def kinds_of(base):
    below = base.__subclasses__()
    return [kind for sub in below for kind in kinds_of(sub)] if below else [base]


@pytest.mark.parametrize("kind", kinds_of(Event), ids=lambda kind: kind.__name__)
def test_every_kind_of_event_has_words(kind):
    assert tell.dispatch(kind) is not tell.dispatch(object)


def game_of(book):
    players = [Player(user_id=10**18 + seat, name="_" * 32) for seat in range(10)]
    return Game(
        **dict.fromkeys(("id", "guild_id", "channel_id"), 10**18),
        place="here",
        referee=players[0],
        players=players,
        lobby=Lobby(rulebook=book),
        scene=Scene(),
    )


@each_book
def test_a_fight_reads_the_same_told_event_by_event_and_no_shots_dice_are_folded_away(book):
    whole, piecemeal, stories, shots = game_of(book), game_of(book), ({}, {}), []
    for outcome in fight_at_random(32, book, reload_every=SELDOM):
        view = replace(outcome.view(None), questions=())
        if outcome.fight.over or any(event.unmasks for event in view.events):
            cuts = [view]  # Who is still under a counter depends on the events that are to come.
        else:
            cuts = [replace(view, events=(event,)) for event in view.events]
        for game, story, views in zip((whole, piecemeal), stories, ([view], cuts), strict=True):
            game.fight = outcome.fight
            for post in (post for each in views for post in advance_scene(game, each, "Ann")):
                parts = (*post.message.earlier, post.message) if post.message else ()
                story[post.number] = "\n".join(part.text for part in parts)
        names = Names(view, [player.name for player in whole.players])
        parts = (part for event in view.events for part in parts_of(event, names))
        shots += [part.then for part in parts if isinstance(part, Clause) and "`" in part.then]
    told, told_piecemeal = ("\n".join(filter(None, story.values())) for story in stories)
    assert told == told_piecemeal
    assert shots and all(told.count(dice) >= shots.count(dice) for dice in shots)


@each_book
@pytest.mark.parametrize("number", range(30, 32))
def test_every_message_of_a_fight_fits_even_as_plain_text(book, number):
    game = game_of(book)
    for outcome in fight_at_random(number, book, on_a_map=number % 2, reload_every=SELDOM):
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
