"""A campaign's past."""

import asyncio
from collections.abc import Iterable

from pydantic_core import from_json

from bot.campaign import AnnalPage
from bot.store.statements import Reader, Row, Transaction
from rules.campaign.annals import Annal, Report, load_annal


async def add(db: Transaction, campaign_id: int, annals: Iterable[Annal]) -> None:
    def write() -> None:
        for annal in annals:
            db.write(
                "INSERT INTO annals (campaign_id, kind, fight, entry) VALUES (?, ?, ?, ?)",
                (campaign_id, annal.kind, getattr(annal, "fight", None), annal.model_dump_json()),
            )

    await asyncio.to_thread(write)


async def every(db: Reader, campaign_id: int) -> list[Row]:
    """All of a campaign's annals, oldest first, for `parse`."""
    query = "SELECT entry FROM annals WHERE campaign_id = ? ORDER BY id"
    return await db.read(query, (campaign_id,))


async def parse(rows: Iterable[Row]) -> list[Annal]:
    """Where the rows may be many, give the connection up first."""
    return await asyncio.to_thread(lambda: [load_annal(from_json(entry)) for (entry,) in rows])


async def rewrite(db: Transaction, campaign_id: int, annals: Iterable[Annal]) -> None:
    db.write("DELETE FROM annals WHERE campaign_id = ?", (campaign_id,))
    await add(db, campaign_id, annals)


async def leaf(db: Reader, campaign_id: int, graves: bool, page: int, size: int) -> AnnalPage:
    """A page of the graves, or else of all the rest."""
    chosen = "FROM annals WHERE campaign_id = ? AND (kind = 'grave') = ?"
    ((count,),) = await db.read(f"SELECT count(*) {chosen}", (campaign_id, graves))
    last = max(count - 1, 0) // size
    page = min(page, last)
    rows = await db.read(
        f"SELECT entry {chosen} ORDER BY id DESC LIMIT ? OFFSET ?",
        (campaign_id, graves, size, page * size),
    )
    return AnnalPage(await parse(rows), page, last)


async def report(db: Reader, campaign_id: int, fight: int) -> Report | None:
    query = "SELECT entry FROM annals WHERE campaign_id = ? AND kind = 'fight' AND fight = ?"
    rows = await db.read(query, (campaign_id, fight))
    return next((annal for annal in await parse(rows) if isinstance(annal, Report)), None)


async def graves(db: Reader, campaign_id: int) -> list[Row]:
    """A campaign's graves, newest first, for `parse`."""
    query = "SELECT entry FROM annals WHERE campaign_id = ? AND kind = 'grave' ORDER BY id DESC"
    return await db.read(query, (campaign_id,))


def strike_out(db: Transaction, campaign_id: int, fight: int) -> None:
    """Remove a fight's report and its graves."""
    db.write("DELETE FROM annals WHERE campaign_id = ? AND fight = ?", (campaign_id, fight))
