"""A game's pace and timers, and a person's reminders."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

import discord

from bot.game import Actor, RefusalError
from bot.habits import Habits
from bot.handlers.request import Request
from bot.store import games, people
from bot.ui.pace import DEADLINE, PACE, REMINDER, habits_letter, pace_form, pace_words
from bot.ui.routes import Route, Verb
from bot.ui.text import bold
from bot.zones import find_zone
from rules.engine.actions import Rearrange
from rules.engine.lobby import Pace
from rules.forms import Filled, Values

_SHORTEST_WAIT = timedelta(minutes=1)


async def set_pace(request: Request, typed: Mapping[str, Filled | None] | None = None) -> None:
    game = await request.game()
    game.require_referee(request.actor)
    form = pace_form(game)
    if given := {key: value for key, value in (typed or {}).items() if value is not None}:
        chosen: Values | None = Values(values=form.read(given))
    else:
        chosen = await request.answers(form, Route(Verb.PACE, game.id))
    if chosen is None:
        return
    async with request.changing() as change:
        game, pace = change.game, Pace(chosen.choice(PACE))
        game.reminder, game.deadline = (_wait(chosen.number(key)) for key in (REMINDER, DEADLINE))
        game.lobby.pace = pace
        if fight := game.fight:
            if pace is not fight.pace:
                await change.play(Rearrange(pace=pace, automatic=fight.automatic))
            change.wait_afresh()
            change.preface = f"⚖️ {bold(request.actor.name)} sets the pace: {pace_words(game)}."
    await request.done("The pace is set.")


def _wait(hours: float) -> timedelta | None:
    return max(timedelta(hours=hours), _SHORTEST_WAIT) if hours else None


async def reminders(
    request: Request,
    mute: bool | None,
    away: int | None,
    quiet_from: int | None,
    quiet_until: int | None,
    zone: str | None,
) -> None:
    master, actor, now = request.master, request.actor, discord.utils.utcnow()
    changes: dict[str, object] = {}
    if mute is not None:
        changes["muted"] = mute
    if away is not None:
        # Somebody who is back has been away until now, which is when deadlines run from.
        changes["away_until"] = now + timedelta(days=away)
    if (quiet_from is None) != (quiet_until is None):
        raise RefusalError("Give both quiet-from and quiet-until. Make them the same for none.")
    if quiet_from is not None:
        changes["quiet_hours"] = (quiet_from, quiet_until) if quiet_from != quiet_until else None
    if zone is not None:
        changes["zone"] = find_zone(zone)
    async with master.database.transaction() as db:
        habits = (await people.habits(db, actor.user_id)).model_copy(update=changes)
        if changes:
            people.keep_habits(db, actor.user_id, habits)
    await request.reply(habits_letter(habits, now))
    if changes:
        await _tell_their_games(request, habits if away else None)


async def _tell_their_games(request: Request, leaving: Habits | None) -> None:
    """Timers that were put off must be looked at again, and the others should know of a trip."""
    master, actor = request.master, request.actor
    async with master.database.reading() as db:
        theirs = await games.open_naming(db, actor.user_id)
    for game_id in theirs:
        with suppress(RefusalError):
            async with master.changing(game_id, Actor.faro(actor.cause)) as change:
                if change.game.fight and change.game.seat_of(actor) is not None:
                    change.wind_the_clock()
                    if leaving and leaving.away_until:
                        back = int(leaving.away_until.timestamp())
                        change.aside = f"🐎 {bold(actor.name)} is away until <t:{back}:D>."
            await master.follow_up(change)
