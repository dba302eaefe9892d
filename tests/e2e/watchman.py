"""What must hold after anything at all, checked on whatever Faro has said since the last look."""

import copy
import json
import logging
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

import discord

from bot.game import Game
from bot.ui.queue import queue_panel
from bot.ui.routes import Route, Verb
from bot.ui.text import length
from rules.campaign.archive import Archive
from rules.engine.record import Record
from rules.narration.text import plain

_LONGEST = {"label": 100, "custom_id": 100, "placeholder": 150, "content": 2000, "title": 256}
_QUOTE_THE_RULES = {"rules", "campaign"}
"""Commands that name special cards whoever holds them."""


@dataclass(frozen=True)
class Said:
    """A message, a form or some suggestions. It has no `reader` if everybody can see it."""

    channel_id: int
    reader: int | None
    payload: dict
    files: tuple[bytes, ...] = ()

    @property
    def words(self):
        return "\n".join(_words_in(self.payload))


class Table:
    """A stored game, with what its seats see."""

    def __init__(self, state):
        self.state = state
        self.game = Game.load(state)
        if self.game.fight:
            self.game.replay()
        self.view = cache(self.game.view)
        self.users = [player.user_id for player in self.game.players]
        self.turn = self.view(None).position.turn

    def seat_of(self, user_id):
        return self.users.index(user_id) if user_id in self.users else None

    def held(self, seat):
        return {held.card for held in self.view(seat).hand.cards if not held.played}

    def orders(self, seat):
        if seat not in self.game.queues:
            return set()
        panel = queue_panel(self.game, self.view(seat), self.game.queues[seat])
        return {line for line in panel.text.splitlines() if line.startswith("- ")}

    def called(self):
        game = self.game
        if game.awaits_a_defender:
            return {game.job.invited}
        if game.undo_asked_by is not None:
            return set(self.users) - {self.users[game.undo_asked_by]}
        return {self.users[seat] for seat in self.view(None).awaited} - {0} or {
            game.referee.user_id
        }


class Watchman(logging.Handler):
    """Checks what Faro has said, stored and logged. `tally` counts how far things have got."""

    def __init__(self, town, tally: Counter):
        super().__init__(logging.WARNING)
        self.town = town
        self.backend = town.env.backend
        self.tally = tally
        self.tables = {}
        """The newest game of each channel."""
        self._complaints = []
        self._messages = {}
        self._interactions = 0
        self._campaigns = {}
        self._log = Counter()
        self._shown = defaultdict(str)
        self._counted = set()

    def emit(self, record):
        """Faro only warns when Discord refuses a message, so a warning of its own is a fault."""
        if record.levelno >= logging.ERROR or record.name.startswith("bot"):
            self._complaints.append(self.format(record))

    def look(self):
        assert not self._complaints, "\n".join(self._complaints)
        assert not self.town.env.errors
        before = dict(self.tables)
        self._load_games()
        self._load_campaigns()
        for said in [*self._new_replies(), *self._new_messages(before)]:
            _check_limits(said.payload)
            if (table := self.tables.get(said.channel_id)) and table.game.fight and table.game.open:
                self._check_secrets(said, table)

    def _once(self, what, which):
        self.tally[what] += (what, which) not in self._counted
        self._counted.add((what, which))

    def _load_games(self):
        newest = "SELECT channel_id, state, max(id) FROM games GROUP BY channel_id"
        known, self.tables = self.tables, {}
        for channel_id, state, _ in self.town.sql(newest):
            same = channel_id in known and known[channel_id].state == state
            table = self.tables[channel_id] = known[channel_id] if same else Table(state)
            if fight := table.game.fight:
                self._once(f"turns, {fight.pace}", (table.game.id, table.turn))
                self._once(f"fights, {fight.rulebook}", table.game.id)
                self.tally["latest turn"] = max(self.tally["latest turn"], table.turn)
                if table.game.queues:
                    self._once("fights with a queue", table.game.id)
            if not same:
                self._read_the_log(table)

    def _read_the_log(self, table):
        query = "SELECT id, events FROM log WHERE game_id = ? AND id > ? ORDER BY id"
        for row, events in self.town.sql(query, table.game.id, self._log[table.game.id]):
            told = [event for event in json.loads(events) if "Dealt" not in event]
            self._shown[table.game.id, table.turn] += json.dumps(told)
            self._log[table.game.id] = row

    def _load_campaigns(self):
        for campaign_id, state in self.town.sql("SELECT id, state FROM campaigns"):
            if self._campaigns.get(campaign_id) != state:
                self._campaigns[campaign_id] = state
                query = "SELECT entry FROM annals WHERE campaign_id = ?"
                annals = ",".join(entry for (entry,) in self.town.sql(query, campaign_id))
                Archive.read(f'{{"campaign": {state}, "annals": [{annals}]}}'.encode())

    def _new_replies(self):
        fresh = list(self.backend.interactions.values())[self._interactions :]
        self._interactions += len(fresh)
        self.tally["interactions"] += len(fresh)
        for asked in fresh:
            assert asked.responded
            choices = asked.autocomplete_choices or []
            assert len(choices) <= 25
            assert all(0 < length(c["name"]) <= 100 >= length(c["value"]) for c in choices)
            if asked.command_name not in _QUOTE_THE_RULES:
                yield Said(asked.channel_id, asked.user_id, {"form": asked.modal, "as": choices})

    def _new_messages(self, before):
        readers = {channel: user for user, channel in self.backend.dm_channels.items()}
        for channel_id, messages in self.backend.messages.items():
            for message in messages.values():
                parts = (message.content, message.embeds, message.components, message.attachments)
                assert not message.flags & discord.MessageFlags.loading.flag, "left thinking"
                if (earlier := self._messages.get(message.id)) == parts:
                    continue
                self._messages[message.id] = copy.deepcopy(parts)
                if earlier is None:
                    self._check_pings(message, before.get(channel_id))
                yield self._as_said(message, readers.get(channel_id))

    def _as_said(self, message, reader):
        assert len(message.attachments) <= 10
        assert all(file["size"] < 10 * 2**20 for file in message.attachments)
        payload = {
            "content": message.content,
            "embeds": message.embeds,
            "components": message.components,
            "files": [file.get("description") for file in message.attachments],
        }
        channel_id, asked = message.channel_id, message.interaction_metadata
        if reader and (link := re.search(r"/channels/\d+/(\d+)", str(message.embeds))):
            channel_id = int(link[1])
        elif message.is_ephemeral:
            reader = int(asked["user"]["id"])
        if asked and self.backend.interactions[int(asked["id"])].command_name in _QUOTE_THE_RULES:
            payload["quoting"] = True
        files = {
            file["filename"]: self.backend.cdn.get(file["url"]) for file in message.attachments
        }
        for name, content in files.items():
            if re.fullmatch(r"faro-\d+\.json", name):
                assert Record.read(content).faults() == []
                self._once("results", message.id)
        if reader is None and any("ftermath" in e.get("title", "") for e in message.embeds):
            self._once("aftermaths", message.id)
        return Said(channel_id, reader, payload, tuple(files.values()))

    def _check_pings(self, message, earlier):
        assert not (message.mention_everyone or message.ping_role_ids)
        if not (pinged := set(message.ping_user_ids)):
            return
        self.tally["pings"] += len(pinged)
        table = self.tables.get(message.channel_id) or earlier
        if "offers you the seat" in message.content:
            allowed = set(table.game.offers.values())
        elif message.components:
            allowed = table.called()
        else:
            allowed = {*table.users, *earlier.users}  # Play has moved on since, as time passed.
        assert pinged <= allowed, f"a needless ping: {message.content}"

    def _check_secrets(self, said, table):
        game, words, seat = table.game, said.words, table.seat_of(said.reader)
        assert game.fight.seed not in str(said.payload), "the seed is out"
        assert not any(game.fight.seed.encode() in file for file in said.files), "the seed is out"
        if "Queued orders" in words or "Your hand, turn" in words:
            assert seat is not None, f"an onlooker is shown a seat's secrets: {words}"
        others = [n for n, user in enumerate(table.users) if seat is None or user != said.reader]
        for order in set().union(*map(table.orders, others)) - table.orders(seat):
            assert order not in words.splitlines(), f"a queued order is out: {order}"
        for card in set().union(*map(table.held, others)):
            if (card.name in words or str(card) in words) and "quoting" not in said.payload:
                assert self._may_name(card, table, seat), f"{card} is out: {words}"
        for counter in table.view(seat).position.fighters:
            if counter.masked:
                real = plain(table.view(counter.seat).position.fighter(counter.id).figure.name)
                telling = rf"{counter.name}\b\W*(is )?{re.escape(real)}"
                assert not re.search(telling, words), f"{counter.name} is given away: {words}"

    def _may_name(self, card, table, seat):
        """It may have been shown before a shuffle or an undo, or be what an Ace stands for."""
        view = table.view(seat)
        shown = "".join(self._shown[table.game.id, table.turn - ago] for ago in (-1, 0, 1))
        own = repr((view.hand, view.standing_orders, view.fight_orders))
        return f'"{card.code}"' in shown or card.name in own


def _words_in(payload):
    """All that is written, but for the menus in which an Ace can be given any name."""
    if isinstance(payload, str):
        yield payload
    elif isinstance(payload, list):
        for part in payload:
            yield from _words_in(part)
    elif isinstance(payload, dict):
        route = Route.parse(payload.get("custom_id", ""))
        if not (route and route.verb is Verb.ORDER):
            yield from _words_in(list(payload.values()))


def _check_limits(payload):
    """Lengths by Discord's strictest count. SimCord checks the rest."""
    if isinstance(payload, dict):
        for key, most in _LONGEST.items():
            assert length(payload.get(key) or "") <= most, f"too long: {payload[key]}"
        if payload.get("max_length"):
            assert len(payload.get("value") or "") <= payload["max_length"], payload
        payload = list(payload.values())
    if isinstance(payload, list):
        for part in payload:
            _check_limits(part)
