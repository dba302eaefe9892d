"""Answering the question that a fight is waiting on."""

import re
from collections.abc import Mapping, Sequence

from bot.game import Game, RefusalError, RuleFaultError
from bot.handlers.fight.answers import fill, pick
from bot.handlers.request import Request
from bot.ui.choices import options_page
from bot.ui.questions import private_question
from bot.ui.routes import Route, Verb
from rules.engine.actions import Reply
from rules.engine.questions import Answer, Option, Question
from rules.engine.view import View
from rules.errors import AmbiguousNameError, StaleQuestionError
from rules.forms import Filled, Typed
from rules.names import find, matching
from rules.narration.text import listed


async def answer(request: Request) -> None:
    """Handle a click on the controls of the fight's question."""
    game = await request.game()
    view = await game.look(game.require_seat(request.actor))
    if request.key != str(view.key) or (game.fight and view.seat in game.fight.step.gathered):
        raise StaleQuestionError
    route = Route(Verb.ANSWER, game.id, request.key)
    question = _own_question(game, view)
    if request.item:
        await _play(request, view, await pick(request, question, route))
    else:
        await request.show(private_question(game, view, question))


async def act(request: Request, verb: str, typed: str, values: Mapping[str, Filled | None]) -> None:
    """Take the option that a slash command names, or its first if nothing was typed."""
    game = await request.game()
    game.require_fight()
    view = await game.look(game.require_seat(request.actor))
    question = _own_question(game, view)
    options = [option for option in question.options if option.verb == verb]
    if not options:
        asked = question.prompt.partition("\n")[0]
        raise RefusalError(
            f"You cannot {verb} just now. {asked} The newest message has your choices."
        )
    route = Route(Verb.ANSWER, game.id, str(view.key))
    if (spelt := _spelt_out(typed, options)) and spelt.form:
        values = {spelt.form.fields[0].key: typed.strip() or None}
        typed = spelt.key
    try:
        option = named(typed, options) if typed.strip() else options[0]
    except AmbiguousNameError as error:
        alike = tuple(matching(typed, options, spellings))
        await request.show(options_page(Question(question.seat, "", str(error), alike), route, 0))
    else:
        await _play(request, view, await fill(request, option, route, values))


async def offered(request: Request, verb: str) -> list[Option]:
    """What the actor could do with a slash command now, for its autocomplete."""
    game = await request.find_game()
    question = (await game.look(game.seat_of(request.actor))).question if game else None
    return [option for option in question.options if option.verb == verb] if question else []


def spellings(option: Option) -> tuple[str, ...]:
    return (option.label,)


def named(typed: str, options: Sequence[Option]) -> Option:
    by_key = {option.key: option for option in options}
    return by_key.get(typed) or find(typed, options, spellings, "choice")


def _spelt_out(typed: str, options: Sequence[Option]) -> Option | None:
    """The option that takes free text, such as a square, unless just one other is meant."""
    meant = [] if re.search(r"\d", typed) else matching(typed, options, spellings)
    if len(meant) == 1 or any(typed == option.key for option in options):
        return None
    return next((o for o in options if o.form and isinstance(o.form.fields[0], Typed)), None)


def _own_question(game: Game, view: View) -> Question:
    if game.needs_replay:
        raise RuleFaultError
    if view.question is None:
        awaited = listed([game.players[seat].name for seat in view.awaited])
        raise RefusalError(f"That is for {awaited} to decide. I will ping you when you are up.")
    return view.question


async def _play(request: Request, view: View, chosen: Answer | None) -> None:
    """Play an answer, and then show the actor's next private question if they have one."""
    if chosen is None:
        return
    assert view.seat is not None
    async with request.changing() as change:
        showing = change.game.scene.post
        await change.play(Reply(seat=view.seat, question=view.key, answer=chosen))
    after = await change.look(view.seat)
    if after.question and after.question.private and change.game.scene.post == showing:
        await request.show(private_question(change.game, after, after.question))
    else:
        request.ask_in_private = True
        await request.dismiss("Done.")
