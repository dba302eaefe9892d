"""Mends for the page of SimCord 3.2.1, which has no setting for any of them."""

import tomllib
from collections.abc import Mapping
from importlib import resources

from aiohttp import web
from pydantic import BaseModel
from simcord.preview import Preview
from simcord.preview._pages import _Page


class Mend(BaseModel, frozen=True):
    """A piece of a file that the page loads, and what to serve in its place."""

    path: str
    old: str
    new: str


def _read(name: str) -> str:
    return resources.files("bot.shell").joinpath(name).read_text(encoding="utf-8")


MENDS = [Mend(**entry) for entry in tomllib.loads(_read("preview.toml"))["mends"]]
ADDITIONS = {"/preview.css": _read("preview.css"), "/dom.js": _read("preview.js")}
"""What to serve at the end of a file that the page loads."""


def mend(page: Preview) -> None:
    """Call before the page is served."""
    _mend_files(page)
    _forget_cancelled_forms(page)


def _forget_cancelled_forms(page: Preview) -> None:
    """SimCord is not told of a Cancel, and lists no members while it thinks a form is open."""
    prepare = page._prepare_action

    def prepare_mended(tab: _Page, kind: str, body: Mapping[str, object]) -> object:
        if kind == "browse_candidates" and not body.get("modal_handle"):
            tab.modal = tab.modal_handle = None
        return prepare(tab, kind, body)

    page._prepare_action = prepare_mended  # type: ignore[method-assign, assignment]


def _mend_files(page: Preview) -> None:
    serve = page._server._static

    async def serve_mended(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if response.charset and response.text:
            response.text = _mended(request.path, response.text)
        return response

    page._server._static = serve_mended  # type: ignore[method-assign]


def _mended(path: str, text: str) -> str:
    for each in MENDS:
        if each.path == path:
            text = text.replace(each.old, each.new)
    return text + ADDITIONS.get(path, "")
