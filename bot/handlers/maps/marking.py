"""The controls under an imported map, with which its uploader marks it."""

import asyncio

from bot.handlers.maps.files import show_marking
from bot.handlers.maps.finding import MAPS
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.store import uploads
from bot.store.uploads import Upload
from bot.ui.marking import SQUARES, TOOLS, UNDO, WHAT, Focus, Tool, changes_in_words, tag_of
from rules.maps import charts
from rules.maps.marking import Mark, marked


async def mark(request: Request) -> None:
    """Look at another part of a map, put a mark on it, or undo the last."""
    focus = Focus.parse(request.key)
    kept = await _marked_map(request, focus)
    if request.picked:
        await show_marking(request, kept, focus._replace(part=request.picked))
    elif request.item == UNDO:
        async with request.service.database.reading() as db:
            earlier = await uploads.earlier_map(db, request.guild_id, kept.key)
        await _amend(request, kept, focus, earlier or kept.text, "The last change is undone.")
    elif request.item in TOOLS:
        await _use(request, TOOLS[request.item], kept, focus)


async def _use(request: Request, tool: Tool, kept: Upload, focus: Focus) -> None:
    assert request.route is not None
    if values := await request.ask_form(tool.form, request.route):
        chosen = tool.mark(values.choice(WHAT))
        text, note = await asyncio.to_thread(_apply_mark, kept.text, chosen, values.choice(SQUARES))
        await _amend(request, kept, focus, text, note)


async def _marked_map(request: Request, focus: Focus) -> Upload:
    imported = (each for each in await MAPS.contents(request) if charts.is_chart(each.text))
    if (kept := next((each for each in imported if tag_of(each.key) == focus.tag), None)) is None:
        raise RefusalError("That map has been removed. Upload it again with /map upload.")
    MAPS.require_owner(request, kept)
    return kept


def _apply_mark(text: str, chosen: Mark, squares: str) -> tuple[str, str]:
    before = charts.read(text)
    after = marked(before, chosen, squares)
    return charts.write(after), changes_in_words(before, after)


async def _amend(request: Request, kept: Upload, focus: Focus, text: str, note: str) -> None:
    if text != kept.text:
        async with request.service.database.transaction() as db:
            if not await uploads.amend_map(db, request.guild_id, kept, text):
                raise RefusalError("That map has just been changed. Look at it with /map show.")
    request.drop_draft()
    await show_marking(request, Upload(kept.key, kept.name, kept.user_id, text), focus, note)
