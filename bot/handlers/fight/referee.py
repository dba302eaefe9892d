"""A referee's tools in a fight: skipping, corrections, and going on after a fault."""

import asyncio

from bot.game import Game
from bot.handlers.fight.answers import fill, pick
from bot.handlers.fight.commands import named
from bot.handlers.request import Request
from bot.ui.message import Message, confirmation
from bot.ui.routes import SURE, Route, Verb
from rules.engine.actions import Correct, Skip
from rules.engine.corrections import CHANGE
from rules.engine.questions import Answer, Question
from rules.errors import StaleQuestionError
from rules.narration.text import bold, listed

_OPTION, _REASON = "option", "reason"


async def skip(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        require_current(request, game)
        if not (game.reminded and game.seat_of(request.actor) is not None):
            game.require_referee(request.actor)
        await change.play(Skip())
    request.done("Skipped.")


async def retry(request: Request) -> None:
    """Put the question again after a fault, or let the bots have another go."""
    async with request.changing() as change:
        game = change.game
        require_current(request, game)
        game.require_part(request.actor)
        if not game.faulted:
            raise StaleQuestionError
        game.faulted, change.new_message = False, True
        change.preface = f"🔧 {bold(request.actor.name)} has me try again."
        change.restart_timer()
    request.done("I am trying again.")


async def adjust(request: Request) -> None:
    game, question = await _corrections(request)
    if request.item != SURE:
        await _correct(request, game, await pick(request, question, Route(Verb.ADJUST, game.id)))
        return
    require_current(request, game)
    if not (draft := request.draft):
        raise StaleQuestionError
    chosen = question.option(str(draft[_OPTION])).answer({CHANGE: draft[CHANGE]})
    await _correct(request, game, chosen, str(draft[_REASON]))


async def adjust_by_name(request: Request, what: str, change: str | None, reason: str) -> None:
    game, question = await _corrections(request)
    option = named(what, question.options)
    chosen = await fill(request, option, Route(Verb.ADJUST, game.id), {CHANGE: change})
    await _correct(request, game, chosen, reason)


def require_current(request: Request, game: Game) -> None:
    """Refuse a control that was shown for an earlier question, so a double tap acts once."""
    if str(game.require_fight().question) != request.key and request.route:
        raise StaleQuestionError


async def _corrections(request: Request) -> tuple[Game, Question]:
    game = await request.game()
    game.require_fight()
    game.require_referee(request.actor)
    return game, await asyncio.to_thread(lambda: game.view(None).corrections)


async def _correct(request: Request, game: Game, chosen: Answer | None, reason: str = "") -> None:
    if chosen is None:
        return
    fight = game.require_fight()
    if fight.mid_action and request.item != SURE:
        request.keep_draft({_OPTION: chosen.option, _REASON: reason, **chosen.values})
        await request.reply(_warning(game))
        return
    async with request.changing() as change:
        if change.game.require_fight().question != fight.question:
            raise StaleQuestionError
        await change.play(Correct(answer=chosen, reason=reason))
    request.done("Corrected.")


def _warning(game: Game) -> Message:
    awaited = listed([bold(game.players[question.seat].name) for question in game.unanswered])
    question = (
        f"An action is under way, and waits for {awaited or 'me'}. To correct now, I would finish "
        "it on the default answers, which may spend what they were saving. "
        "You can wait for them, and correct it afterwards."
    )
    route = Route(Verb.ADJUST, game.id, str(game.require_fight().question))
    return confirmation(question, route, "Answer for them, and correct")
