"""A campaign's past."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from bot.ledger import Leaf
from bot.store.database import Connection
from rules.campaign.annals import Annal, Grave, Report

_ANNAL: TypeAdapter[Annal] = TypeAdapter(Annal)


async def add(db: Connection, campaign_id: int, annals: Iterable[Annal]) -> None:
    await db.executemany(
        "INSERT INTO annals (campaign_id, kind, fight, entry) VALUES (?, ?, ?, ?)",
        [
            (campaign_id, annal.kind, getattr(annal, "fight", None), annal.model_dump_json())
            for annal in annals
        ],
    )


async def every(db: Connection, campaign_id: int) -> list[Annal]:
    query = "SELECT entry FROM annals WHERE campaign_id = ? ORDER BY id"
    rows = await db.execute_fetchall(query, (campaign_id,))
    return [_ANNAL.validate_json(entry) for (entry,) in rows]


async def rewrite(db: Connection, campaign_id: int, annals: Iterable[Annal]) -> None:
    await db.execute("DELETE FROM annals WHERE campaign_id = ?", (campaign_id,))
    await add(db, campaign_id, annals)


async def leaf(db: Connection, campaign_id: int, graves: bool, page: int, size: int) -> Leaf:
    """A page of the graves, or else of all the rest."""
    chosen = "FROM annals WHERE campaign_id = ? AND (kind = 'grave') = ?"
    ((count,),) = await db.execute_fetchall(f"SELECT count(*) {chosen}", (campaign_id, graves))
    last = max(count - 1, 0) // size
    page = min(page, last)
    rows = await db.execute_fetchall(
        f"SELECT entry {chosen} ORDER BY id DESC LIMIT ? OFFSET ?",
        (campaign_id, graves, size, page * size),
    )
    return Leaf([_ANNAL.validate_json(entry) for (entry,) in rows], page, last)


async def report(db: Connection, campaign_id: int, fight: int) -> Report | None:
    query = "SELECT entry FROM annals WHERE campaign_id = ? AND kind = 'fight' AND fight = ?"
    rows = await db.execute_fetchall(query, (campaign_id, fight))
    return next((Report.model_validate_json(entry) for (entry,) in rows), None)


async def graves(db: Connection, campaign_id: int) -> list[Grave]:
    query = "SELECT entry FROM annals WHERE campaign_id = ? AND kind = 'grave' ORDER BY id DESC"
    rows = await db.execute_fetchall(query, (campaign_id,))
    return [Grave.model_validate_json(entry) for (entry,) in rows]


async def strike_out(db: Connection, campaign_id: int, fight: int) -> None:
    """Remove a fight's report and its graves."""
    await db.execute("DELETE FROM annals WHERE campaign_id = ? AND fight = ?", (campaign_id, fight))
