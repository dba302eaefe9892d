"""The stored history of campaigns: reports, graves, rulings and seasons."""

import asyncio
from collections.abc import Iterable

from aiosqlite import Connection, Row
from pydantic_core import from_json

from bot.campaign import AnnalPage
from rules.campaign.annals import Annal, Report, load_annal


async def add(db: Connection, campaign_id: int, annals: Iterable[Annal]) -> None:
    # A generator, so that the JSON is written on SQLite's thread and not on the event loop.
    rows = ((campaign_id, a.kind, getattr(a, "fight", None), a.model_dump_json()) for a in annals)
    query = "INSERT INTO annals (campaign_id, kind, fight, entry) VALUES (?, ?, ?, ?)"
    await db.executemany(query, rows)


async def all_rows(db: Connection, campaign_id: int) -> Iterable[Row]:
    """All of a campaign's annals, oldest first, for `parse`."""
    query = "SELECT entry FROM annals WHERE campaign_id = ? ORDER BY id"
    return await db.execute_fetchall(query, (campaign_id,))


async def parse(rows: Iterable[Row]) -> list[Annal]:
    """Parse rows in a thread. If they may be many, release the connection first."""
    return await asyncio.to_thread(lambda: [load_annal(from_json(entry)) for (entry,) in rows])


async def rewrite(db: Connection, campaign_id: int, annals: Iterable[Annal]) -> None:
    await db.execute("DELETE FROM annals WHERE campaign_id = ?", (campaign_id,))
    await add(db, campaign_id, annals)


async def load_page(
    db: Connection, campaign_id: int, graves: bool, page: int, size: int
) -> AnnalPage:
    """One page of the graves, or else of all the other annals."""
    chosen = "FROM annals WHERE campaign_id = ? AND (kind = 'grave') = ?"
    ((count,),) = await db.execute_fetchall(f"SELECT count(*) {chosen}", (campaign_id, graves))
    last = max(count - 1, 0) // size
    page = min(page, last)
    rows = await db.execute_fetchall(
        f"SELECT entry {chosen} ORDER BY id DESC LIMIT ? OFFSET ?",
        (campaign_id, graves, size, page * size),
    )
    return AnnalPage(await parse(rows), page, last)


async def report(db: Connection, campaign_id: int, fight: int) -> Report | None:
    query = "SELECT entry FROM annals WHERE campaign_id = ? AND kind = 'fight' AND fight = ?"
    rows = await db.execute_fetchall(query, (campaign_id, fight))
    return next((annal for annal in await parse(rows) if isinstance(annal, Report)), None)


async def amend(db: Connection, campaign_id: int, report: Report) -> None:
    query = "UPDATE annals SET entry = ? WHERE campaign_id = ? AND kind = 'fight' AND fight = ?"
    await db.execute(query, (report.model_dump_json(), campaign_id, report.fight))


async def grave_rows(db: Connection, campaign_id: int) -> Iterable[Row]:
    """A campaign's graves, newest first, for `parse`."""
    query = "SELECT entry FROM annals WHERE campaign_id = ? AND kind = 'grave' ORDER BY id DESC"
    return await db.execute_fetchall(query, (campaign_id,))


async def delete_fight(db: Connection, campaign_id: int, fight: int) -> None:
    """Remove a fight's report, and all that came of it."""
    await db.execute("DELETE FROM annals WHERE campaign_id = ? AND fight = ?", (campaign_id, fight))
