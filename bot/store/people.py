"""A person's settings, which apply to all their games."""

from enum import StrEnum
from typing import Literal

from aiosqlite import Connection

from bot.reminders import ReminderSettings
from rules.documents import Document, Json
from rules.engine.questions import PrivateOrders
from rules.model import Value


def _to_format_2(old: Json) -> Json:
    """Format 1 was the orders alone."""
    return {"orders": {topic: order for topic, order in old.items() if topic != "format"}}


class StandingOrders(Document, Value):
    """The orders that a person takes to every game."""

    upgraders = (_to_format_2,)

    format: Literal[2] = 2
    orders: PrivateOrders


class Dms(StrEnum):
    """Whether a person is sent their hands by DM."""

    ON = "on"
    OFF = "off"
    REFUSED = "refused"
    """Discord turned one down, and the person has yet to be told."""
    CLOSED = "closed"
    """They have been told. Faro tries again when they next join a game."""


async def dms(db: Connection, user_id: int) -> Dms:
    rows = await db.execute_fetchall("SELECT dms FROM people WHERE user_id = ?", (user_id,))
    return next((Dms(setting) for (setting,) in rows), Dms.ON)


async def set_dms(db: Connection, user_id: int, setting: Dms) -> None:
    await db.execute(
        """INSERT INTO people (user_id, dms) VALUES (?, ?)
        ON CONFLICT (user_id) DO UPDATE SET dms = excluded.dms""",
        (user_id, setting),
    )


async def reopen_dms(db: Connection, user_id: int) -> None:
    await db.execute(
        "UPDATE people SET dms = ? WHERE user_id = ? AND dms != ?", (Dms.ON, user_id, Dms.OFF)
    )


async def orders(db: Connection, user_id: int) -> PrivateOrders:
    rows = await db.execute_fetchall("SELECT orders FROM people WHERE user_id = ?", (user_id,))
    return next((StandingOrders.load(kept).orders for (kept,) in rows), {})


async def save_orders(db: Connection, user_id: int, changed: PrivateOrders) -> None:
    kept = StandingOrders(orders=await orders(db, user_id) | changed).model_dump_json()
    await db.execute(
        """INSERT INTO people (user_id, orders) VALUES (?, ?)
        ON CONFLICT (user_id) DO UPDATE SET orders = excluded.orders""",
        (user_id, kept),
    )


async def reminders(db: Connection, user_id: int) -> ReminderSettings:
    rows = await db.execute_fetchall("SELECT reminders FROM people WHERE user_id = ?", (user_id,))
    return next((ReminderSettings.load(kept) for (kept,) in rows), ReminderSettings())


async def save_reminders(db: Connection, user_id: int, changed: ReminderSettings) -> None:
    await db.execute(
        """INSERT INTO people (user_id, reminders) VALUES (?, ?)
        ON CONFLICT (user_id) DO UPDATE SET reminders = excluded.reminders""",
        (user_id, changed.model_dump_json()),
    )


async def forget(db: Connection, user_id: int) -> None:
    await db.execute("DELETE FROM people WHERE user_id = ?", (user_id,))
