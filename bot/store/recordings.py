"""The stored fights that await a referee's word, and so have had no aftermath."""

from aiosqlite import Connection

from rules.campaign.recording import Recording


async def waiting(db: Connection, campaign_id: int, most: int) -> dict[int, Recording]:
    """A campaign's newest, by id."""
    rows = await db.execute_fetchall(
        "SELECT id, state FROM recordings WHERE campaign_id = ? ORDER BY id DESC LIMIT ?",
        (campaign_id, most),
    )
    return {key: Recording.load(state) for key, state in rows}


async def load(db: Connection, campaign_id: int, key: int) -> Recording | None:
    query = "SELECT state FROM recordings WHERE campaign_id = ? AND id = ?"
    rows = await db.execute_fetchall(query, (campaign_id, key))
    return next((Recording.load(state) for (state,) in rows), None)


async def referee_of(db: Connection, key: int) -> int | None:
    """The user who refereed the game that a recording comes from, if it comes from one."""
    query = "SELECT json_extract(state, '$.referee.user_id') FROM games WHERE id = ?"
    return next((user for (user,) in await db.execute_fetchall(query, (key,))), None)


async def add(db: Connection, campaign_id: int, key: int, recording: Recording) -> None:
    await db.execute(
        "INSERT OR IGNORE INTO recordings (id, campaign_id, state) VALUES (?, ?, ?)",
        (key, campaign_id, recording.model_dump_json()),
    )


async def update(db: Connection, key: int, recording: Recording) -> None:
    """Store a change. It never brings back a recording that has been deleted meanwhile."""
    query = "UPDATE recordings SET state = ? WHERE id = ?"
    await db.execute(query, (recording.model_dump_json(), key))


async def delete(db: Connection, key: int) -> bool:
    """Delete a recording, and say whether it was still there."""
    return bool((await db.execute("DELETE FROM recordings WHERE id = ?", (key,))).rowcount)
