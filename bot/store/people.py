"""What goes with a person from one game to the next."""

from enum import StrEnum

from pydantic import TypeAdapter

from bot.habits import Habits
from bot.store.statements import Reader, Transaction
from rules.engine.questions import Orders

_ORDERS = TypeAdapter(Orders)


class Dms(StrEnum):
    ON = "on"
    OFF = "off"
    REFUSED = "refused"
    """Discord turned one down, and the person has yet to be told."""
    CLOSED = "closed"
    """They have been told. Faro tries again when they next join a game."""


async def dms(db: Reader, user_id: int) -> Dms:
    rows = await db.read("SELECT dms FROM people WHERE user_id = ?", (user_id,))
    return next((Dms(setting) for (setting,) in rows), Dms.ON)


def set_dms(db: Transaction, user_id: int, setting: Dms) -> None:
    db.write(
        """INSERT INTO people (user_id, dms) VALUES (?, ?)
        ON CONFLICT (user_id) DO UPDATE SET dms = excluded.dms""",
        (user_id, setting),
    )


def reopen_dms(db: Transaction, user_id: int) -> None:
    db.write("UPDATE people SET dms = ? WHERE user_id = ? AND dms != ?", (Dms.ON, user_id, Dms.OFF))


async def orders(db: Reader, user_id: int) -> Orders:
    rows = await db.read("SELECT orders FROM people WHERE user_id = ?", (user_id,))
    return next((_ORDERS.validate_json(kept) for (kept,) in rows), {})


async def keep_orders(db: Transaction, user_id: int, changed: Orders) -> None:
    kept = _ORDERS.dump_json(await orders(db, user_id) | changed).decode()
    db.write(
        """INSERT INTO people (user_id, orders) VALUES (?, ?)
        ON CONFLICT (user_id) DO UPDATE SET orders = excluded.orders""",
        (user_id, kept),
    )


async def habits(db: Reader, user_id: int) -> Habits:
    rows = await db.read("SELECT habits FROM people WHERE user_id = ?", (user_id,))
    return next((Habits.model_validate_json(kept) for (kept,) in rows), Habits())


def keep_habits(db: Transaction, user_id: int, changed: Habits) -> None:
    db.write(
        """INSERT INTO people (user_id, habits) VALUES (?, ?)
        ON CONFLICT (user_id) DO UPDATE SET habits = excluded.habits""",
        (user_id, changed.model_dump_json()),
    )


def forget(db: Transaction, user_id: int) -> None:
    db.write("DELETE FROM people WHERE user_id = ?", (user_id,))
