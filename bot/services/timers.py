"""What happens to a fight in which nobody answers: time-outs, reminders and deadlines."""

from collections.abc import Mapping
from datetime import datetime

from bot.reminders import ReminderSettings
from bot.services.game_change import GameChange
from rules.engine.actions import TimeOut
from rules.narration.text import bold, listed


async def run_timers(change: GameChange, settings: Mapping[int, ReminderSettings]) -> None:
    """Do whatever has fallen due, once, and note when the next thing will."""
    game = change.game
    if game.job and game.fight is None:
        stop_waiting(change, "⏰ There has been no answer")
        return
    if game.timing_out:
        await change.play(TimeOut())
        return
    asked, awaited = (
        game.asked or change.now - game.reminder_wait,
        [q.seat for q in game.unanswered],
    )

    def due_now(times: Mapping[int, datetime]) -> list[int]:
        return [seat for seat, time in times.items() if time <= change.now]

    deadlines = {
        seat: settings[seat].reachable_from(
            max(asked, settings[seat].away_until or asked) + game.deadline
        )
        for seat in awaited
        if game.deadline
    }
    if late := due_now(deadlines):
        await _act_for(change, late)
        return
    overdue = asked + game.reminder_wait
    reminders = {
        seat: settings[seat].reachable_from(max(overdue, change.now))
        for seat in awaited
        if seat not in game.nudged and not settings[seat].muted
    }
    game.reminded = overdue <= change.now
    if to_remind := due_now(reminders):
        _remind(change, to_remind, min(deadlines.values(), default=None))
    coming = (overdue, *deadlines.values(), *reminders.values())
    game.due = min((time for time in coming if time > change.now), default=None)


def stop_waiting(change: GameChange, why: str) -> None:
    """Leave a job's holding to hired guards, and tell the attacker that they can start."""
    game = change.game
    assert game.job is not None
    game.job.invited, game.due, change.new_message = 0, None, True
    game.asked = change.now
    change.preface = f"{why}, so hired guards will defend."


def _remind(change: GameChange, seats: list[int], deadline: datetime | None) -> None:
    game = change.game
    game.nudged += tuple(seats)
    game.pinged = tuple(q.seat for q in game.unanswered if q.seat not in seats)
    change.new_message = True
    change.aside = "⏳ The table is waiting. Any player may now skip ahead, under **More**."
    if deadline:
        change.aside += f" The deadline is <t:{int(deadline.timestamp())}:R>."


async def _act_for(change: GameChange, seats: list[int]) -> None:
    game = change.game
    game.absent |= dict.fromkeys(seats, (await change.look(None)).position.turn)
    names = listed([bold(game.players[seat].name) for seat in seats])
    what = "Sharp acts for" if game.lobby.map else "I pass for"
    book = game.book
    until = "until this turn ends" if book.has_turns else f"for up to {book.length(1)} of the fight"
    change.preface = f"⏰ The deadline has gone by, so {what} {names} {until}."
    await change.run_rules(change.stand_in)
