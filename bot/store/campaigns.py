"""The stored state of campaigns."""

import asyncio
from dataclasses import dataclass

from aiosqlite import Connection

from bot.actors import Place
from bot.campaign import OpenCampaign
from rules.campaign.campaign import Campaign


@dataclass(frozen=True, slots=True)
class CampaignRow:
    """A campaign that has been read, and can be parsed after the connection is released."""

    id: int
    channel_id: int
    state: str
    engaged: frozenset[int]

    async def parse(self) -> OpenCampaign:
        campaign = await asyncio.to_thread(Campaign.load, self.state)
        return OpenCampaign(self.id, self.channel_id, campaign, self.engaged)


async def fetch(db: Connection, campaign_id: int | None) -> CampaignRow | None:
    query = "SELECT id, channel_id, state FROM campaigns WHERE id = ?"
    for found, channel_id, state in await db.execute_fetchall(query, (campaign_id,)):
        return CampaignRow(found, channel_id, state, await _engaged(db, found))
    return None


async def load(db: Connection, campaign_id: int | None) -> OpenCampaign | None:
    row = await fetch(db, campaign_id)
    return await row.parse() if row else None


async def in_force(db: Connection, place: Place) -> int | None:
    """The id of a place's own campaign, or else of its parent's."""
    rows = await db.execute_fetchall(
        """SELECT id FROM campaigns WHERE guild_id = ? AND channel_id IN (?, ?)
        ORDER BY channel_id = ? DESC""",
        (place.guild_id, place.channel_id, place.parent_id, place.channel_id),
    )
    return next((found for (found,) in rows), None)


async def _engaged(db: Connection, campaign_id: int) -> frozenset[int]:
    rows = await db.execute_fetchall(
        """SELECT part.value FROM games, json_tree(state, '$.lobby.entrants') AS part
        WHERE campaign_id = ? AND open AND json_type(state, '$.fight') = 'object'
        AND part.key = 'roster'""",
        (campaign_id,),
    )
    return frozenset(roster for (roster,) in rows if roster)


async def count_on_server(db: Connection, guild_id: int) -> tuple[int, int]:
    """How many campaigns a server has, and how many posses, outside deleted channels."""
    ((campaigns, posses),) = await db.execute_fetchall(
        """SELECT count(*), total(json_array_length(state, '$.rosters'))
        FROM campaigns WHERE guild_id = ?
        AND channel_id NOT IN (SELECT id FROM departures WHERE kind = 'channel')""",
        (guild_id,),
    )
    return campaigns, int(posses)


async def create(db: Connection, guild_id: int, campaign: OpenCampaign) -> None:
    """Insert an empty row, which `save` must fill before the commit."""
    await db.execute(
        "INSERT INTO campaigns (id, guild_id, channel_id, state) VALUES (?, ?, ?, '{}')",
        (campaign.id, guild_id, campaign.channel_id),
    )


async def save(db: Connection, campaign_id: int, campaign: Campaign) -> None:
    state = await asyncio.to_thread(campaign.model_dump_json)
    await db.execute("UPDATE campaigns SET state = ? WHERE id = ?", (state, campaign_id))


async def delete(db: Connection, campaign_id: int) -> None:
    """Delete a campaign, and its finished games."""
    await db.execute("DELETE FROM campaigns WHERE id = ?", (campaign_id,))
    await db.execute(
        """DELETE FROM games WHERE campaign_id = ? AND NOT open
        AND id NOT IN (SELECT game_id FROM posts WHERE game_id IS NOT NULL)""",
        (campaign_id,),
    )


async def is_logged(db: Connection, campaign_id: int, cause: str) -> bool:
    query = "SELECT 1 FROM campaign_causes WHERE campaign_id = ? AND cause = ?"
    return bool(await db.execute_fetchall(query, (campaign_id, cause)))


async def log(db: Connection, campaign_id: int, cause: str) -> None:
    await db.execute(
        "INSERT INTO campaign_causes (campaign_id, cause) VALUES (?, ?)", (campaign_id, cause)
    )


async def involving(db: Connection, user_id: int) -> dict[int, int]:
    """The channel of each campaign in which a user's id occurs, by campaign id."""
    rows = await db.execute_fetchall(
        """SELECT id, channel_id FROM campaigns WHERE instr(state, :id)
        OR id IN (SELECT campaign_id FROM annals WHERE kind = 'ruling' AND instr(entry, :id))""",
        {"id": f'"{user_id}"'},
    )
    return {row[0]: row[1] for row in rows}
