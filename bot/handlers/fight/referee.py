"""A referee's tools in a fight: skipping, corrections, and going on after a fault."""

import asyncio

from pydantic import TypeAdapter

from bot.game import Game, Player
from bot.handlers.fight.answers import fill, pick
from bot.handlers.fight.commands import named
from bot.handlers.request import Request
from bot.ui.message import Message, confirmation
from bot.ui.routes import SURE, Route, Verb
from rules.engine.actions import BringOn, Correct, Skip, Staging
from rules.engine.corrections import CHANGE
from rules.engine.questions import Question
from rules.errors import StaleQuestionError
from rules.narration.text import bold, listed

Ruling = Correct | Staging
_RULINGS: TypeAdapter[Ruling] = TypeAdapter(Ruling)
_DRAFT = "ruling"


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
    """Make a correction, or go ahead with any ruling that was warned of."""
    game, question = await _corrections(request)
    if request.item == SURE:
        require_current(request, game)
        if _DRAFT not in request.draft:
            raise StaleQuestionError
        await rule(request, game, _RULINGS.validate_json(str(request.draft[_DRAFT])))
    elif chosen := await pick(request, question, Route(Verb.ADJUST, game.id)):
        await rule(request, game, Correct(answer=chosen))


async def adjust_by_name(request: Request, what: str, change: str | None, reason: str) -> None:
    game, question = await _corrections(request)
    option = named(what, question.options)
    if chosen := await fill(request, option, Route(Verb.ADJUST, game.id), {CHANGE: change}):
        await rule(request, game, Correct(answer=chosen, reason=reason))


def require_current(request: Request, game: Game) -> None:
    """Refuse a control that was shown for an earlier question, so a double tap acts once."""
    if str(game.require_fight().question) != request.key and request.route:
        raise StaleQuestionError


async def _corrections(request: Request) -> tuple[Game, Question]:
    game = await request.refereed_fight()
    return game, await asyncio.to_thread(lambda: game.view(None).corrections)


async def rule(request: Request, game: Game, ruling: Ruling) -> None:
    """Carry out a ruling, after a warning if that would cut an action short."""
    fight = game.require_fight()
    if fight.mid_action and request.item != SURE:
        request.keep_draft({_DRAFT: ruling.model_dump_json()})
        await request.reply(_warning(game))
        return
    async with request.changing() as change:
        if change.game.require_fight().question != fight.question:
            raise StaleQuestionError
        if isinstance(ruling, BringOn) and ruling.newcomer:
            change.game.lobby.seat_the_referee()
            change.game.players.append(
                Player(user_id=request.actor.user_id, name=request.actor.name)
            )
        await change.play(ruling)
    if isinstance(ruling, Correct):
        request.done("Corrected.")
    else:
        request.dismiss("Done.")


def _warning(game: Game) -> Message:
    awaited = listed([bold(game.players[question.seat].name) for question in game.unanswered])
    question = (
        f"An action is under way, and waits for {awaited or 'me'}. To correct now, I would finish "
        "it on the default answers, which may spend what they were saving. "
        "You can wait for them, and correct it afterwards."
    )
    route = Route(Verb.ADJUST, game.id, str(game.require_fight().question))
    return confirmation(question, route, "Answer for them, and correct")
