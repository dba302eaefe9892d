"""Mends two faults in the page of SimCord 3.2.1, which has no setting for either."""

from aiohttp import web
from simcord.preview import Preview

_PICK = 'dispatch("select", { control_key: key, values });'

MENDS = {
    # It redraws every picture when a menu opens, each too short at first. With two or more, the
    # page jumps so far that the menu shuts again.
    "/preview.css": ("height: auto; max-height: 280px;", "height: 280px;"),
    # A menu keeps its last pick after an edit, so the same target cannot be picked twice running.
    "/select-drafts.js": (
        _PICK,
        f"{{ {_PICK} state.drafts.set(key, []); state.selectDrafts.set(key, []); }}",
    ),
}
"""For each file that the page loads, a piece of its text and what to serve in its place."""


def mend(page: Preview) -> None:
    """Call before the page is served."""
    serve = page._server._static

    async def mended(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if request.path in MENDS and response.text:
            response.text = response.text.replace(*MENDS[request.path])
        return response

    page._server._static = mended  # type: ignore[method-assign]
