"""A game's pace and timers, and a person's reminders."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

import discord

from bot.actors import Actor
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.reminders import ReminderSettings
from bot.services.job_lobbies import set_deadline
from bot.store import games, people
from bot.ui.pace import DEADLINE, PACE, REMINDER, pace_form, pace_words, reminders_message
from bot.ui.routes import Route, Verb
from bot.zones import find_zone
from rules.engine.actions import Rearrange
from rules.engine.lobby import Pace
from rules.forms import Filled, Values
from rules.narration.text import bold

_SHORTEST_WAIT = timedelta(minutes=1)


async def set_pace(request: Request, typed: Mapping[str, Filled | None] | None = None) -> None:
    game = await request.game()
    game.require_referee(request.actor)
    form = pace_form(game)
    if given := {key: value for key, value in (typed or {}).items() if value is not None}:
        chosen: Values | None = Values(values=form.read(given))
    else:
        chosen = await request.ask_form(form, Route(Verb.PACE, game.id))
    if chosen is None:
        return
    async with request.changing() as change:
        game, pace = change.game, Pace(chosen.choice(PACE))
        before = game.lobby.pace, game.deadline
        game.reminder, game.deadline = (_wait(chosen.number(key)) for key in (REMINDER, DEADLINE))
        game.lobby.pace = pace
        is_only_the_pace = pace is not before[0] and game.deadline == before[1]
        campaign = await request.service.campaigns.for_game(game) if game.job else None
        if campaign and is_only_the_pace:
            set_deadline(game, campaign)
        if fight := game.fight:
            if pace is not fight.pace:
                await change.play(Rearrange(pace=pace, automatic=fight.automatic))
            change.restart_timer()
            change.preface = f"⚖️ {bold(request.actor.name)} sets the pace: {pace_words(game)}."
    request.done("The pace is set.")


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
    service, actor, now = request.service, request.actor, discord.utils.utcnow()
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
    async with service.database.transaction() as db:
        settings = (await people.reminders(db, actor.user_id)).model_copy(update=changes)
        if changes:
            await people.save_reminders(db, actor.user_id, settings)
    await request.reply(reminders_message(settings, now))
    if changes:
        await _update_their_games(request, settings if away else None)


async def _update_their_games(request: Request, leaving: ReminderSettings | None) -> None:
    """Reset the timers of the actor's fights, and tell those channels of an absence."""
    service, actor = request.service, request.actor
    async with service.database.reading() as db:
        theirs = await games.open_involving(db, actor.user_id)
    for game_id in theirs:
        with suppress(RefusalError):
            async with service.changing(game_id, Actor.faro(actor.cause)) as change:
                if change.game.fight and change.game.seat_of(actor) is not None:
                    change.set_timer()
                    if leaving and leaving.away_until:
                        back = int(leaving.away_until.timestamp())
                        change.aside = f"🐎 {bold(actor.name)} is away until <t:{back}:D>."
            service.follow_up(change)
