"""Discord's gateway: a session for each shard, which can be resumed."""

import asyncio
import json

from aiohttp import WSMsgType, web
from simcord.backend import serializers

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _RECONNECT = 0, 1, 2, 6, 7
_HELLO, _HEARTBEAT_ACK = 10, 11
_GUILD_EVENTS = ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE")
_RELAYED = ("INTERACTION_CREATE", "CHANNEL_", "THREAD_", *_GUILD_EVENTS)
"""What a bot with only the guilds intent is told."""


class Session:
    def __init__(self):
        self.frames = []
        self.line = None
        """The frames on their way to the bot, while it is connected."""

    def dispatch(self, event, payload):
        frame = {"op": _DISPATCH, "t": event, "s": len(self.frames) + 1, "d": payload}
        self.frames.append(frame)
        if self.line:
            self.line.put_nowait(frame)


class Gateway:
    def __init__(self, backend, shards, encode):
        self.shards = shards
        self.url = ""
        self.sessions = {}
        self.logins = 0
        self.resumes = 0
        self._backend = backend
        self._encode = encode
        self._rewind = 0
        backend.subscribers.append(self._relay)

    @property
    def connected(self):
        return sum(bool(session.line) for session in self.sessions.values()) == self.shards

    def shard_of(self, guild_id):
        return (int(guild_id) >> 22) % self.shards

    def reconnect(self, replaying=0):
        """Have the bot resume, and then send it again some events that it has had."""
        self._rewind = replaying
        for session in self.sessions.values():
            session.line.put_nowait({"op": _RECONNECT, "d": None})

    async def serve(self, request):
        socket, line = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        line.put_nowait({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
        writer = asyncio.create_task(self._write(line, socket))
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._hear(json.loads(message.data), line)
        finally:
            for session in self.sessions.values():
                if session.line is line:
                    session.line = None
            writer.cancel()
            await asyncio.gather(writer, return_exceptions=True)
        return socket

    async def _write(self, line, socket):
        while not socket.closed:
            await socket.send_str(self._encode(await line.get()))

    def _hear(self, frame, line):
        if frame["op"] == _HEARTBEAT:
            line.put_nowait({"op": _HEARTBEAT_ACK, "d": None})
        elif frame["op"] == _IDENTIFY:
            self._identify(frame["d"].get("shard", [0])[0], line)
        elif frame["op"] == _RESUME:
            self.resumes += 1
            session = self.sessions[int(frame["d"]["session_id"])]
            session.line = line
            for missed in session.frames[frame["d"]["seq"] - self._rewind :]:
                line.put_nowait(missed)
            session.dispatch("RESUMED", {})

    def _identify(self, shard, line):
        backend = self._backend
        self.logins += 1
        session = self.sessions[shard] = Session()
        session.line = line
        guilds = [guild for guild in backend.guilds.values() if self.shard_of(guild.id) == shard]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", serializers.guild_create_payload(backend, guild))

    def _relay(self, event, payload):
        if event.startswith(_RELAYED):
            guild_id = payload.get("id" if event in _GUILD_EVENTS else "guild_id") or 0
            if session := self.sessions.get(self.shard_of(guild_id)):
                session.dispatch(event, payload)
