"""What SimCord lets through and Discord would not."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

_checked_shapes = set()


def audit(env):
    assert not env.errors
    unanswered = [i for i in env.backend.interactions.values() if not i.responded]
    assert not unanswered
    for interaction in env.backend.interactions.values():
        assert len(interaction.autocomplete_choices or ()) <= 25
    for request in env.http_requests:
        if request.json is not None:
            _check_against_spec(request.method, request.path, json.loads(json.dumps(request.json)))
    for messages in env.backend.messages.values():
        for message in messages.values():
            assert len(message.attachments) <= 10
            assert all(file["size"] < 10 * 2**20 for file in message.attachments)


@cache
def _spec():
    path = os.environ.get("FARO_DISCORD_SPEC")
    return json.loads(Path(path).read_text(encoding="utf-8")) if path else None


def _check_against_spec(method, path, body):
    shape = (method, re.sub(r"/[^/]*\d[^/]*", "/*", path), repr(_shape(body)))
    if _spec() is None or shape in _checked_shapes:
        return
    _checked_shapes.add(shape)
    operation = next(
        operations[method.lower()]
        for template, operations in _spec()["paths"].items()
        if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), path)
        and method.lower() in operations
    )
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    validator = Draft202012Validator({**schema, "components": _spec()["components"]})
    error = best_match(validator.iter_errors(_with_string_ids(body)))
    assert error is None, f"{method} {path}: {error.json_path}: {error.message[:300]}"


def _shape(value):
    if isinstance(value, dict):
        return {key: _shape(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return sorted({repr(_shape(inner)) for inner in value})
    return type(value).__name__, value == ""


def _with_string_ids(value, key=None):
    """Discord takes these ids as numbers too, though its description allows only strings."""
    if isinstance(value, list):
        return [str(inner) if key == "users" else _with_string_ids(inner, key) for inner in value]
    if isinstance(value, dict):
        return {
            name: str(inner)
            if name == "recipient_id" or (key, name) == ("attachments", "id")
            else _with_string_ids(inner, name)
            for name, inner in value.items()
        }
    return value
