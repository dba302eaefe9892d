"""Undo, and asking the other side to consent to it."""

from bot.game import Game
from bot.handlers.fight.referee import require_current
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.services.game_change import INTERRUPT_WAIT, GameChange
from bot.ui.message import Message, confirmation
from bot.ui.routes import SURE, Route, Verb
from bot.ui.undo import undo_request
from rules.engine.actions import Undo
from rules.engine.view import UndoTerms
from rules.errors import StaleQuestionError
from rules.narration.text import bold

_ASKED = "I have asked the other side."


async def undo(request: Request) -> None:
    """Undo at once where that is the actor's right, and otherwise ask the other side."""
    actor = request.actor
    async with request.changing() as change:
        game = change.game
        require_current(request, game)
        game.require_part(actor)
        seat = game.seat_of(actor)
        if seat is None or not await _needs_consent(change, seat):
            await change.play(Undo())
        elif game.undo_asked_by is None:
            game.undo_asked_by, change.new_message = seat, True
            change.aside = undo_request(game, actor.name)
            change.set_timer()
        elif not game.is_referee(actor):
            raise RefusalError("An undo has been asked for already. See the newest message.")
    if change.outcome:
        request.done("Undone.")
    elif game.is_referee(actor):
        await request.show(_offer_to_overrule(game, _ASKED))
    else:
        request.done(_ASKED)


async def allow(request: Request) -> None:
    """Consent to an undo. A referee on the asker's side must confirm that they overrule."""
    game, actor = await request.game(), request.actor
    asker = _asker(request, game)
    game.require_part(actor)
    seat, sides = game.seat_of(actor), [entrant.side for entrant in game.lobby.entrants]
    same_side = seat is not None and sides[seat] == sides[asker]
    if same_side and not game.is_referee(actor):
        raise RefusalError("That is for an opponent or the referee to allow.")
    overruling = same_side and bool(game.opponents_of(asker))
    if overruling and request.item != SURE:
        await request.show(_offer_to_overrule(game, "That is for the other side to allow."))
        return
    async with request.changing() as change:
        _asker(request, change.game)
        await change.play(Undo())
        said = f"{bold(game.players[asker].name)} asked for it."
        if overruling:
            said = f"⚖️ {bold(actor.name)} overrules as referee: the other side has not agreed."
        change.aside = f"{said}\n{change.aside}"
    request.done("Undone.")


async def refuse(request: Request) -> None:
    async with request.changing() as change:
        game = change.game
        _asker(request, game)
        game.require_part(request.actor)
        game.undo_asked_by = None
        change.aside = f"{bold(request.actor.name)} says that it stands."
        change.set_timer()
        game.due = game.due and max(game.due, change.now + INTERRUPT_WAIT)
        await change.run_rules(change.stand_in)
    request.done("It stands.")


async def _needs_consent(change: GameChange, seat: int) -> bool:
    game = change.game
    if game.faulted or (game.is_referee(change.actor) and not game.opponents_of(seat)):
        return False
    return (await change.look(seat)).undo is UndoTerms.NEEDS_CONSENT


def _offer_to_overrule(game: Game, lead: str) -> Message:
    route = Route(Verb.ALLOW_UNDO, game.id, str(game.require_fight().question))
    question = f"{lead} As referee you can overrule them, and the table is told that you did."
    return confirmation(question, route, "Overrule, and undo")


def _asker(request: Request, game: Game) -> int:
    require_current(request, game)
    if game.undo_asked_by is None:
        raise StaleQuestionError
    return game.undo_asked_by
