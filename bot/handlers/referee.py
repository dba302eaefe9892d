"""Stepping outside the run of play: undo, corrections, skipping, conceding and ending."""

from bot.game import Game, RefusalError
from bot.handlers.picking import fill, pick
from bot.handlers.play import named
from bot.handlers.request import Request
from bot.ui.routes import Route, Verb
from bot.ui.text import bold
from rules.engine.actions import Concede, Correct, Skip, Undo
from rules.engine.corrections import CHANGE
from rules.engine.questions import Answer, Question
from rules.engine.view import UndoTerms
from rules.errors import StaleQuestionError


async def undo(request: Request) -> None:
    """Undo at once where that is the actor's right, and otherwise ask the other side."""
    actor = request.actor
    async with request.changing() as change:
        game = change.game
        _require_current(request, game)
        referee = game.is_referee(actor)
        seat = game.seat_of(actor) if referee else game.require_seat(actor)
        if referee or change.view(seat).undo is not UndoTerms.NEEDS_CONSENT:
            await change.play(Undo())
        elif game.undo_asked_by is None:
            game.undo_asked_by, change.afresh = seat, True
            change.aside = (
                f"↩️ {bold(actor.name)} asks to undo the last decision. "
                "An opponent or the referee must agree."
            )
        else:
            raise RefusalError("An undo has been asked for already. See the newest message.")
    await request.done("Undone." if change.outcome else "I have asked the other side.")


async def allow_undo(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        asker = _asker(request, game)
        if not game.is_referee(request.actor):
            sides = [entrant.side for entrant in game.lobby.entrants]
            if sides[game.require_seat(request.actor)] == sides[asker]:
                raise RefusalError("That is for an opponent or the referee to allow.")
        await change.play(Undo())
        change.aside = f"{bold(game.players[asker].name)} asked for it."
    await request.done("Undone.")


async def refuse_undo(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        _asker(request, game)
        if not game.is_referee(request.actor):
            game.require_seat(request.actor)
        game.undo_asked_by = None
        change.aside = f"{bold(request.actor.name)} says that it stands."
    await request.done("It stands.")


async def skip(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        _require_current(request, game)
        if not (game.reminded and game.seat_of(request.actor) is not None):
            game.require_referee(request.actor)
        await change.play(Skip())
    await request.done("Skipped.")


async def adjust(request: Request) -> None:
    question, route = await _corrections(request)
    await _correct(request, await pick(request, question, route), "")


async def adjust_by_name(request: Request, what: str, change: str | None, reason: str) -> None:
    question, route = await _corrections(request)
    option = named(what, question.options)
    await _correct(request, await fill(request, option, route, {CHANGE: change}), reason)


async def concede(request: Request) -> None:
    async with request.changing() as change:
        await change.play(Concede(seat=change.game.require_seat(request.actor)))
    await request.done("You have conceded.")


async def end(request: Request) -> None:
    async with request.changing() as change:
        change.game.require_referee(request.actor)
        await change.call_off()
    await request.done("The game is over.")


def _require_current(request: Request, game: Game) -> None:
    """A button acts on the moment that it was shown for, so a double tap acts once."""
    if str(game.require_fight().question) != request.key and request.route:
        raise StaleQuestionError


def _asker(request: Request, game: Game) -> int:
    _require_current(request, game)
    if game.undo_asked_by is None:
        raise StaleQuestionError
    return game.undo_asked_by


async def _corrections(request: Request) -> tuple[Question, Route]:
    game = await request.game()
    game.require_fight()
    game.require_referee(request.actor)
    return game.view(None).corrections, Route(Verb.ADJUST, game.id)


async def _correct(request: Request, chosen: Answer | None, reason: str) -> None:
    if chosen is not None:
        async with request.changing() as change:
            await change.play(Correct(answer=chosen, reason=reason))
        await request.done("Corrected.")
