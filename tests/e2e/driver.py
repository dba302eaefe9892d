"""Plays the real bot in SimCord, as people would. No other test file knows SimCord's ways."""

import copy
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.interactions import command_leaves

from bot import Settings, create_bot
from bot.game import Game
from tests.e2e.audit import audit
from tests.e2e.clients import Clients

STEP_BY_STEP = "Step by step…"


@asynccontextmanager
async def open_town(database, bot=None, first=lambda env: None):
    env = simcord.Env(bot or create_bot(Settings(database=database)), settle_timeout=60)
    await env.start()
    try:
        clients = Clients(env)
        first(env)
        yield Town(env, database)
        audit(env)
        clients.check()
    finally:
        await env.shutdown()
        await env.bot.close()


def text_of(message):
    """All the words of a message or of an interaction's reply."""
    if isinstance(message, simcord.InteractionResult):
        return "\n".join(map(text_of, filter(None, [message.response, *message.followups])))
    embeds = [f"{embed.title or ''}\n{embed.description or ''}" for embed in message.embeds]
    return "\n".join([message.content or "", *embeds])


def private_reply(result):
    """The newest message that an interaction showed to its user alone, if there is one."""
    shown = [message for message in (result.response, *result.followups) if message]
    return next((message for message in reversed(shown) if message.ephemeral), None)


def controls_of(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [control for row in rows for control in row["components"]]


def is_live(message):
    """Whether it has any control but Details, which a closed scene keeps."""
    return any(control.get("label") != "Details" for control in controls_of(message))


def called_in(message):
    """The ids of the users whose call it is, in a message that has controls."""
    call = re.match(r"(.*)your call\.", message.content or "") if is_live(message) else None
    return [int(user) for user in re.findall(r"<@(\d+)>", call[1])] if call else []


def is_up(name, message):
    """Whether the message asks for that figure's orders."""
    return f"▶️ **{name} has " in text_of(message)


def labels_of(message):
    """The labels of a message's buttons and of its menus' options."""
    return [part["label"] for c in controls_of(message) for part in c.get("options", [c])]


def menu_of(message, placeholder):
    """The options of one of a message's menus."""
    return next(c["options"] for c in controls_of(message) if c.get("placeholder") == placeholder)


def fields_of(modal):
    return {label["component"]["custom_id"]: label["component"] for label in modal["components"]}


def prefilled(field):
    if "options" in field:
        return [option["value"] for option in field["options"] if option.get("default")]
    return field.get("value") or ""


class Town:
    """A server with one channel, in which Ann and Bob play and Cy looks on."""

    def __init__(self, env, database):
        self.env = env
        self.database = database
        self.guild = env.create_guild("Dry Fork")
        self.channel = self.guild.create_text_channel("main-street")
        self.ann, self.bob, self.cy = map(self.newcomer, ("Ann", "Bob", "Cy"))

    def newcomer(self, name, **member):
        return self.guild.add_member(self.env.create_user(name), **member)

    async def slash(self, who, command, **options):
        return await who.slash(self.channel, command, **options)

    async def suggestions(self, who, command, option, typed="", **filled):
        return await who.autocomplete(self.channel, command, option, typed, **filled)

    @property
    def commands(self):
        """The options of each command, as Discord was told them."""
        roots = self.env.backend.visible_commands(user_id=self.ann.id, channel_id=self.channel.id)
        return {
            " ".join(path): leaf.get("options") or []
            for root in roots
            for path, leaf in command_leaves(root)
        }

    @property
    def messages(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def live(self):
        """The newest public message, which has the controls."""
        stored = self.env.backend.messages[self.channel.id].values()
        newest = next(message for message in reversed(stored) if not message.is_ephemeral)
        return simcord.results.to_discord_message(self.env, newest)

    @property
    def awaited(self):
        """Whichever of Ann and Bob the newest message calls."""
        return self.ann if str(self.ann.id) in self.live.content else self.bob

    @property
    def story(self):
        return "\n".join(map(text_of, self.messages))

    @property
    def pings(self):
        """The users whom Faro has pinged here, in order, each with whether it was loud."""
        sent = [request.json for request in self.requests("POST", self.channel) if request.json]
        return [
            (int(user), not body.get("flags", 0) & discord.MessageFlags.suppress_notifications.flag)
            for body in sent
            for user in body.get("allowed_mentions", {}).get("users", ())
        ]

    def dms(self, who):
        return who.user.dm_channel.history()

    def file(self, attachment):
        return self.env.backend.cdn.get(attachment.url)

    async def press(self, who, label, message=None):
        """Press the button, or pick the first menu option, with that label.

        A single action that is not among the plans is looked for step by step. The group that
        a card has opened on is in no menu, and is settled by asking for its single actions.
        """
        message = message or self.live
        for control in controls_of(message):
            if control.get("label") == label:
                return await who.click(message, custom_id=control["custom_id"])
            for option in control.get("options", ()):
                if option["label"] == label:
                    return await who.select(
                        message, [option["value"]], custom_id=control["custom_id"]
                    )
        if label in ("Status", "Catch up") and "More" in labels_of(message):
            return await self.press(who, label, (await self.press(who, "More", message)).response)
        if STEP_BY_STEP in labels_of(message):
            if any(is_up(name, message) for name in label.split(", ")):
                return await self.press(who, STEP_BY_STEP, message)
            return await self.press(who, label, await self.steps(who, message))
        raise AssertionError(f"no {label} among {labels_of(message)}")

    async def steps(self, who, message=None):
        """The private panel of single actions."""
        return (await self.press(who, STEP_BY_STEP, message)).response

    async def submit(self, who, shown, values=None):
        """Send a form as it was pre-filled, but for `values`."""
        filled = {key: prefilled(field) for key, field in fields_of(shown.modal).items()}
        return await who.submit_modal(shown, filled | (values or {}))

    async def ready(self, who):
        if (pressed := await self.press(who, "Ready")).modal:
            return await self.submit(who, pressed)
        return pressed

    async def open_lobby(self, **options):
        await self.slash(self.ann, "game new", **{"map": "own-table"} | options)
        await self.press(self.bob, "Join")

    async def limit_turns(self, turns):
        await self.submit(self.ann, await self.press(self.ann, "Settings"), {"turns": str(turns)})

    async def start_against_sharp(self, turns=None, **options):
        await self.slash(self.ann, "game new", **options)
        await self.press(self.ann, "Add a bot")
        if turns:
            await self.limit_turns(turns)
        await self.press(self.ann, "Start")

    async def start(self, ready=True, turns=None, **options):
        await self.open_lobby(**options)
        if turns:
            await self.limit_turns(turns)
        await self.press(self.ann, "Start")
        if ready:
            await self.ready(self.ann)
            await self.ready(self.bob)

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(create_bot(Settings(database=self.database)))
        await old.close()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def wait_hours(self, hours):
        """With Faro's clock ticking every ten minutes, as thousands of ticks take too long."""
        clock = self.env.bot._clock
        for loop in (clock._tick, clock._retry):
            loop.change_interval(minutes=10)
        await self.wait(hours * 3600)

    async def let_the_post_arrive(self):
        """What the clock's last tick committed goes out in the outbox's next retry."""
        outbox = self.env.bot._service.outbox
        await outbox.deliver(await outbox.overdue())
        await self.env.settle()

    async def restart_after(self, hours):
        """Faro is down for so long."""
        self.env.bot._clock.stop()
        await self.wait(hours * 3600)
        await self.restart()

    def close_dms(self, who):
        path = f"/channels/{who.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def requests(self, method, to):
        return [r for r in self.env.http_requests if r.method == method and f"/{to.id}/" in r.path]

    async def at_once(self, who, label, times, same_interaction=False, message=None):
        """Have the gateway deliver several clicks on one button before the bot sees any."""
        backend, message = self.env.backend, message or self.live
        control = next(c for c in controls_of(message) if c.get("label") == label)
        shown = serializers.message_payload(
            backend, backend.get_message(self.channel.id, message.id)
        )
        clicks = []
        for _ in range(1 if same_interaction else times):
            record, payload = interactions.base_payload(
                backend,
                type=3,
                channel_id=self.channel.id,
                guild_id=self.guild.id,
                user_id=who.id,
                data={"custom_id": control["custom_id"], "component_type": 2},
            )
            record.source_message_id = message.id
            clicks.append((record, payload | {"message": dict(shown)}))
        for _, payload in clicks * (times if same_interaction else 1):
            backend.emit("INTERACTION_CREATE", copy.deepcopy(payload))
        await self.env.settle()
        return [simcord.InteractionResult(self.env, record) for record, _ in clicks]

    async def slash_elsewhere(self, who, command, in_a_server, **options):
        """Use a command of a user-installed Faro, in a server or a group DM that it is not in."""
        backend = self.env.backend
        data = {"name": command, "type": 1, "id": backend.find_command(command, None, type=1)["id"]}
        data["options"] = [{"name": k, "type": 3, "value": v} for k, v in options.items()]
        with patch.object(backend, "emit"):
            server = self.env.create_guild("Elsewhere")
            server.add_member(who.user)
            channel = server.create_text_channel("chat") if in_a_server else who.user.dm_channel
        guild_id = server.id if in_a_server else None
        record, payload = interactions.base_payload(
            backend, type=2, channel_id=channel.id, guild_id=guild_id, user_id=who.id, data=data
        )
        payload["authorizing_integration_owners"] = {"1": str(who.id)}
        if not in_a_server:
            payload["context"] = 2
            payload["channel"] = {"id": str(channel.id), "type": 3, "owner_id": str(who.id)}
        backend.emit("INTERACTION_CREATE", payload)
        await self.env.settle()
        return simcord.InteractionResult(self.env, record)

    def move_to_thread(self, parent):
        self.env.backend.create_thread(parent.id, "high-noon", self.ann.id)
        self.channel = parent.threads[-1]

    def archive(self):
        """The thread is archived, and so refuses the next edit."""
        self.env.backend.get_channel(self.channel.id).thread_metadata.archived = True
        path = f"/channels/{self.channel.id}/messages/*"
        self.env.inject_error("PATCH", path, status=400, code=50083)

    def shut_faro_out(self):
        """The thread is private, and Faro has not been added to it."""
        path = f"/channels/{self.channel.id}/*"
        self.env.inject_error("*", path, status=403, code=50001, times=None)

    async def let_faro_in(self):
        backend = self.env.backend
        backend.faults.clear()
        thread, faro = str(self.channel.id), str(backend.bot_user.id)
        member = {"id": thread, "user_id": faro, "join_timestamp": backend.now_iso(), "flags": 0}
        change = {"id": thread, "guild_id": str(self.guild.id), "added_members": [member]}
        backend.emit("THREAD_MEMBERS_UPDATE", change | {"member_count": 3})
        await self.env.settle()

    async def delete(self, place, faro_hears=True):
        """Delete a channel, or remove Faro from the server. If Faro is down, it then starts."""
        backend = self.env.backend
        remove = backend.remove_guild if place is self.guild else backend.delete_channel
        if not faro_hears:
            self.env.bot._clock.stop()
        with patch.object(backend, "emit", backend.emit if faro_hears else lambda *_: None):
            remove(place.id)
        await (self.env.settle() if faro_hears else self.restart())

    async def remove_and_invite_again(self):
        backend = self.env.backend
        server = serializers.guild_create_payload(backend, backend.get_guild(self.guild.id))
        backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})
        await self.env.settle()
        backend.emit("GUILD_CREATE", server)
        await self.env.settle()

    def moderator(self):
        """A newcomer who can manage channels."""
        role = self.guild.create_role("Mods", permissions=discord.Permissions(manage_channels=True))
        return self.newcomer("Dee", roles=[role])

    def deny_the_bot(self, **permissions):
        """Move to a new channel in which nobody but the players has those permissions."""
        overwrites = {
            self.guild.default_role: discord.PermissionOverwrite(
                **dict.fromkeys(permissions, False)
            ),
            self.ann: discord.PermissionOverwrite(**permissions),
            self.bob: discord.PermissionOverwrite(**permissions),
        }
        self.channel = self.guild.create_text_channel("locked", overwrites=overwrites)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.database)) as db, db:
            return db.execute(query, values).fetchall()

    @property
    def stored(self):
        """The channel's newest game, straight from the file."""
        query = "SELECT state FROM games WHERE channel_id = ? ORDER BY id DESC"
        return Game.load(self.sql(query, self.channel.id)[0][0])

    def square_of(self, key):
        return self.stored.fight.position["ground"]["stands"][key]["square"]

    def store(self, game):
        self.sql("UPDATE games SET state = ? WHERE id = ?", game.model_dump_json(), game.id)
        self.env.bot._service.cache.pop(game.id, None)
