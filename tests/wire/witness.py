"""Holds what the players were told against what the database has."""

import json
import re
from collections import Counter

from bot.game import Game
from bot.ui.details import scenes_in
from bot.ui.message import Message
from bot.ui.routes import Route, Verb
from rules.engine.record import Record
from tests.e2e.driver import controls_of
from tests.wire.table import words_of
from tests.wire.waiting import until

_COPY = """CREATE TRIGGER copy_{name} AFTER {event} ON posts
BEGIN INSERT INTO messages VALUES (new.id, new.recipient, new.direct, new.message); END"""


class Witness:
    """Checks a running Faro. Triggers copy each post, as Faro forgets one that is delivered."""

    def __init__(self, host):
        self.host = host
        self.discord = host.discord
        self._log = []
        self._shown = {}
        host.sql("CREATE TABLE messages (post, recipient, direct, message)")
        host.sql(_COPY.format(name="new", event="INSERT"))
        host.sql(_COPY.format(name="changed", event="UPDATE OF message"))
        self.discord.backend.subscribers.append(self._note)

    def game(self, table):
        ((state,),) = self.host.sql("SELECT state FROM games WHERE channel_id = ?", table.channel)
        return Game.load(state)

    def times_logged(self, clicks):
        causes = {str(click.record.id) for click in clicks}
        return sum(cause in causes for (cause,) in self.host.sql("SELECT cause FROM log"))

    def answers(self):
        """By game, seat and question, how many single actions and plans the log has."""
        return Counter(
            (game, answer["seat"], answer["question"])
            for game, actions in self.host.sql("SELECT game_id, action FROM log")
            for action in json.loads(actions)
            if (answer := action.get("reply") or action.get("follow"))
        )

    def check_the_file(self, tables):
        """What holds at any moment, even straight after a kill."""
        accepted = {str(click.record.id) for table in tables for click in table.accepted}
        assert self.host.sql("PRAGMA integrity_check") == [("ok",)]
        assert self.host.sql("PRAGMA foreign_key_check") == []
        log = self.host.sql("SELECT game_id, cause, action, events, draws FROM log ORDER BY id")
        assert log[: len(self._log)] == self._log, "something that was committed has changed"
        self._log = log
        assert accepted <= {cause for _, cause, *_ in log}, "an acknowledged click was lost"
        assert set(self.answers().values()) <= {1}, "a question was answered twice"

    async def all_delivered(self):
        owed = "SELECT 1 FROM posts WHERE delivered < revision"
        await until(lambda: not self.host.sql(owed), "every post to be delivered")

    async def check_the_end(self, tables):
        await self.all_delivered()
        self.check_the_file(tables)
        for table in tables:
            self.check_the_messages(table)
            self.check_the_dice(table)

    def check_the_messages(self, table):
        """Each message shows once, in its place, and as it last stood."""
        backend = self.discord.backend
        assert list(map(_as_shown, table.messages)) == self._owed(table.channel, direct=False)
        for player in (table.ann, table.bob):
            dms = backend.messages.get(backend.dm_channels.get(player), {}).values()
            assert list(map(_as_shown, dms)) == self._owed(player, direct=True)

    def check_the_dice(self, table):
        record, game, story = Record.read(table.record), self.game(table), table.story
        assert record.faults() == []
        assert record.commitment in story
        committed = [d for g, *_, draws in self._log if g == game.id for d in json.loads(draws)]
        assert [draw.model_dump(mode="json") for draw in record.draws] == committed
        for message in table.messages:
            dice = _dice_in(words_of(message))
            for earlier in self._shown[message.id]:
                assert dice[: len(earlier)] == earlier, "a die that was announced has changed"
        rolled = Counter(v for draw in record.draws if draw.kind == "roll" for v in draw.values)
        in_full = self._story_in_full(table)
        for telling in (story, in_full):
            assert Counter(_dice_in(telling)) <= rolled, "a die was shown twice, or never rolled"
        assert Counter(_dice_in(story)) <= Counter(_dice_in(in_full)), "a working was lost"
        checks = Counter(
            " ".join(f"`{die}`" for die in draw.values)
            for draw in record.draws
            if draw.label.endswith(("to react", "Bravery", "recovers"))
        )
        for faces, times in checks.items():
            assert in_full.count(faces) >= times, "a die was never told"

    def check_the_aftermath(self, table):
        reports = self.host.sql(
            "SELECT 1 FROM annals WHERE campaign_id = ? AND kind = 'fight'",
            self.game(table).campaign_id,
        )
        assert len(reports) == 1
        assert table.story.count("The aftermath of") == 1

    def _story_in_full(self, table):
        """Each scene's working, and then the aftermath. Dice that were folded have a button."""
        query = "SELECT scene, text FROM workings WHERE game_id = ? ORDER BY id"
        workings = self.host.sql(query, self.game(table).id)
        routes = (Route.parse(c["custom_id"]) for m in table.messages for c in controls_of(m))
        detailed = {n for route in routes if route.verb is Verb.DETAILS for n in scenes_in(route)}
        plain = "\n".join(text for scene, text in workings if scene not in detailed)
        assert Counter(_dice_in(plain)) <= Counter(_dice_in(table.story)), "a die is out of reach"
        _, _, aftermath = table.story.partition("The aftermath of")
        return "\n".join([*(text for _, text in workings), aftermath])

    def _owed(self, recipient, direct):
        query = (
            "SELECT post, message FROM messages WHERE recipient = ? AND direct = ? ORDER BY rowid"
        )
        newest = dict(self.host.sql(query, recipient, direct))
        return [_as_owed(Message.model_validate_json(text)) for text in newest.values() if text]

    def _note(self, event, message):
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            stored = self.discord.backend.get_message(
                int(message["channel_id"]), int(message["id"])
            )
            self._shown.setdefault(stored.id, []).append(_dice_in(words_of(stored)))


def _dice_in(words):
    return [int(die) for die in re.findall(r"`(\d)`", words)]


def _as_shown(message):
    return _unadorned(words_of(message)), [control["custom_id"] for control in controls_of(message)]


def _as_owed(message):
    controls = [c for row in message.rows for c in (row if isinstance(row, tuple) else [row])]
    parts = (f"{part.title} {part.text}" for part in (*message.earlier, message))
    return _unadorned(" ".join([message.content, *parts])), [c.id for c in controls]


def _unadorned(words):
    """A title is in bold where there is no embed to hold it."""
    return words.replace("*", "").split()
