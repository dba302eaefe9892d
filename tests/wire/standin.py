"""A stand-in for Discord on loopback, with SimCord's backend behind it.

SimCord's clock stands still, so no interaction expires however busy the machine is.
"""

import asyncio
import io
import json
import re
import time
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from types import SimpleNamespace

from aiohttp import web
from aiohttp.test_utils import TestServer
from discord import InteractionType
from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import BackendError
from simcord.backend.models import Interaction
from simcord.http import router, routes  # noqa: F401 - importing the routes registers them

from tests.wire.gateway import Gateway

TOKEN = "the-right-token"

_BY_OWN_TOKEN = ("/interactions/", "/webhooks/")
_CALLBACK = re.compile(r"/interactions/(\d+)/")


@dataclass
class Click:
    """Any interaction. Its times are `time.perf_counter`'s."""

    record: Interaction
    payload: dict
    sent: float
    acknowledged: float | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def delay(self):
        return self.acknowledged - self.sent


@dataclass
class Call:
    """A REST request from the bot."""

    method: str
    path: str
    params: dict
    body: object
    files: list
    arrived: float

    @property
    def is_an_answer(self):
        return self.path.startswith(_BY_OWN_TOKEN)


@asynccontextmanager
async def stand_in(shards=1):
    discord = StandIn(shards)
    async with TestServer(discord.app, host="127.0.0.1") as server:
        discord.port = server.port
        discord.gateway.url = f"ws://127.0.0.1:{server.port}/gateway"
        yield discord


class StandIn:
    def __init__(self, shards):
        self.port = 0
        self.backend = Backend()
        self.backend.transcript = self.backend.http_requests = deque(maxlen=0)
        self.gateway = Gateway(self.backend, shards, self._encode)
        self.clicks = {}
        self.meddle = None
        """An async function that answers each `Call`, with or without the help of `serve`."""
        self.gaps = []
        """The requests that SimCord could not make sense of."""
        self._nonces = {}
        self.app = web.Application(client_max_size=2**25)
        self.app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        self.app.router.add_get("/gateway", self.gateway.serve)
        self.app.router.add_get("/cdn{path:/.*}", self._download)

    def interact(self, kind, user_id, channel_id, data, message=None):
        """Send the bot a raw interaction, without waiting for anything."""
        record, payload = interactions.base_payload(
            self.backend,
            type=kind.value,
            channel_id=channel_id,
            guild_id=self.backend.get_channel(channel_id).guild_id,
            user_id=user_id,
            data=data,
        )
        if message:
            record.source_message_id = message.id
            payload["message"] = serializers.message_payload(self.backend, message)
        click = self.clicks[record.id] = Click(record, payload, time.perf_counter())
        self.deliver(click)
        return click

    def deliver(self, click):
        self.backend.emit("INTERACTION_CREATE", click.payload)

    def press(self, user_id, message, custom_id, value=None):
        """Press a button, or pick `value` from a menu."""
        data = {"custom_id": custom_id, "component_type": 2}
        if value is not None:
            data |= {"component_type": 3, "values": [value]}
        return self.interact(InteractionType.component, user_id, message.channel_id, data, message)

    def submit(self, opened, values):
        """Send the form that a click opened. A value is a text, or a list of options."""
        record, labels = opened.record, []
        for label in record.modal["components"]:
            kind, key = label["component"]["type"], label["component"]["custom_id"]
            slot = "value" if isinstance(values[key], str) else "values"
            control = {"type": kind, "custom_id": key, slot: values[key]}
            labels.append({"type": label["type"], "component": control})
        data = {"custom_id": record.modal["custom_id"], "components": labels}
        source = self.backend.messages[record.channel_id].get(record.source_message_id)
        kind = InteractionType.modal_submit
        return self.interact(kind, record.user_id, record.channel_id, data, source)

    def slash(self, user_id, channel_id, command, typing_in=None, **options):
        """A file is given as its name and its bytes. `typing_in` names an option to complete."""
        name, *path = command.split()
        root = self.backend.find_command(name, None, type=1)
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        actor = SimpleNamespace(_env=self)
        built, resolved = interactions.build_options(
            actor, command, leaf, options, channel_id=channel_id
        )
        for option in built:
            option["focused"] = option["name"] == typing_in
        data = {
            "id": root["id"],
            "name": name,
            "type": 1,
            "options": interactions.nest_options(root, nesting, built),
            "resolved": resolved,
        }
        kind = InteractionType.autocomplete if typing_in else InteractionType.application_command
        return self.interact(kind, user_id, channel_id, data)

    def serve(self, call):
        """Let a call take effect, and give Discord's answer."""
        try:
            answer = self._dispatch(call)
        except BackendError as error:
            if error.status in (400, 501) and error.code != 40060:
                self.gaps.append(f"{call.method} {call.path}: {error}")
            return self.reply(error.to_json(), error.status)
        if found := _CALLBACK.match(call.path):
            click = self.clicks[int(found[1])]
            click.acknowledged = call.arrived
            click.answered.set()
        return web.Response(status=204) if answer is None else self.reply(answer)

    def reply(self, body, status=200):
        # discord.py wants no charset, and takes a 429 without Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
        return web.Response(body=self._encode(body).encode(), status=status, headers=headers)

    def _encode(self, body):
        return json.dumps(body).replace(CDN_BASE, f"http://127.0.0.1:{self.port}/cdn")

    def _dispatch(self, call):
        if call.path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            gateway = self.gateway
            return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": limit}
        enforced = isinstance(call.body, dict) and call.body.get("enforce_nonce")
        nonce = (call.path, call.body["nonce"]) if enforced else None
        if earlier := self._nonces.get(nonce):
            return earlier
        answer = router.dispatch(
            self.backend,
            call.method,
            call.path,
            json=call.body,
            params=call.params,
            files=call.files,
        )
        if nonce:
            self._nonces[nonce] = answer
        return answer

    async def _rest(self, request):
        arrived, path = time.perf_counter(), request.match_info["path"]
        authorised = request.headers.get("Authorization") == f"Bot {TOKEN}"
        if not (authorised or path.startswith(_BY_OWN_TOKEN)):
            return self.reply({"message": "401: Unauthorized", "code": 0}, 401)
        try:
            body, files = await _read(request)
        except ConnectionError:
            return web.Response(status=400)
        call = Call(request.method, path, dict(request.query), body, files, arrived)
        return await self.meddle(call) if self.meddle else self.serve(call)

    async def _download(self, request):
        return web.Response(body=self.backend.cdn.get(CDN_BASE + request.match_info["path"]))


async def _read(request):
    """A request's JSON, and its files as SimCord takes them."""
    if request.content_type == "application/json":
        return await request.json(), []
    if request.content_type == "application/x-www-form-urlencoded":
        return json.loads((await request.post())["payload_json"]), []
    body, files = None, []
    if request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            content = bytes(await part.read())
            if part.name == "payload_json":
                body = json.loads(content)
            else:
                file = io.BytesIO(content)
                files.append(SimpleNamespace(fp=file, filename=part.filename, description=None))
    return body, files
