"""What real clients do, and SimCord does not. A test fails if Faro has not allowed for it."""

import re

import discord

_SILENT = discord.MessageFlags.suppress_notifications.flag
_COMPONENTS_V2 = discord.MessageFlags.components_v2.flag
_Kind = discord.InteractionResponseType


class Clients:
    """Watches a SimCord environment from its start."""

    def __init__(self, env):
        self.env = env
        self._picks = []
        """Each pick from a menu, with the number of requests that came before it."""
        env.backend.subscribers.append(self._note)

    def check(self):
        for request in self.env.http_requests:
            _check_request(request)
        self._check_forms()
        self._check_follow_ups()
        self._check_menus()

    def _note(self, event, payload):
        if event == "INTERACTION_CREATE" and "values" in payload["data"]:
            self._picks.append((payload, len(self.env.http_requests)))

    def _check_forms(self):
        ids = [i.modal["custom_id"] for i in self.env.backend.interactions.values() if i.modal]
        assert len(ids) == len(set(ids)), "a phone would show a form's stale values"

    def _check_follow_ups(self):
        thinking = set()
        for request in self.env.http_requests:
            if found := re.match(r"/(?:interactions|webhooks)/\d+/([^/]+)", request.path):
                token = found[1]
                is_follow_up = request.method == "POST" and request.path.endswith(token)
                assert not (is_follow_up and token in thinking), (
                    "a follow-up straight after thinking"
                )
                thinking.discard(token)
                if _kind_of(request) == _Kind.deferred_channel_message.value:
                    thinking.add(token)

    def _check_menus(self):
        requests = list(self.env.http_requests)
        for pick, before in self._picks:
            message, token = pick["message"], pick["token"]
            cleared = any(
                request.path.endswith(
                    (f"/messages/{message['id']}", f"/{token}/messages/@original")
                )
                or (
                    f"/{token}/" in request.path and _kind_of(request) == _Kind.message_update.value
                )
                for request in requests[before:]
            )
            assert cleared, f"the same pick would send nothing: {pick['data']}"


def _kind_of(request):
    return request.json["type"] if request.path.endswith("/callback") else None


def _check_request(request):
    if request.method == "PUT" and request.path.endswith("/commands"):
        for command in request.json:
            assert command["integration_types"], f"/{command['name']} inherits User Install"
            assert command["contexts"], f"/{command['name']} is offered anywhere"
    elif isinstance(request.json, dict):
        message = request.json.get("data", request.json)
        flags, embeds = message.get("flags", 0), message.get("embeds") or ()
        assert not flags & _COMPONENTS_V2, "its pings would arrive with no text"
        assert not (len(embeds) == 1 and "image" in embeds[0]), "the picture would be shown small"
        if request.method == "POST" and request.path.endswith("/messages"):
            pings = message.get("allowed_mentions", {}).get("users")
            assert pings or flags & _SILENT, "a phone would buzz for nothing"
