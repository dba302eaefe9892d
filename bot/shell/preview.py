"""Mends for the page of SimCord 3.2.1, which has no setting for any of them."""

import tomllib
from importlib import resources

from aiohttp import web
from pydantic import BaseModel
from simcord.preview import Preview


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
    """Have the page serve its files mended. Call before it is served."""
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
