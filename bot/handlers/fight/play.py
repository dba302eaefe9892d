"""Answering the question that a fight is waiting on, by a plan or by a single action."""

import asyncio
from collections.abc import Mapping

from bot.game import Game
from bot.handlers.fight.answers import fill, pick, take
from bot.handlers.request import Request
from bot.refusals import RefusalError, RuleFaultError
from bot.ui.message import Message, Style, button
from bot.ui.paging import page_named
from bot.ui.plans import PLANS, STEP_BY_STEP, plans_page, square_item, square_named
from bot.ui.questions import private_question, single_actions
from bot.ui.routes import Route, Verb
from rules.engine.actions import Follow, Reply
from rules.engine.plans import Offer, Offers, OutOfReachError
from rules.engine.questions import Answer, Option, Question
from rules.engine.view import View
from rules.errors import StaleQuestionError
from rules.forms import Filled
from rules.ground import places
from rules.narration.text import listed, plain


class Turn:
    """The question that is put to the actor, and the ways to answer it."""

    def __init__(self, request: Request, game: Game, view: View, offers: Offers | None) -> None:
        if game.needs_replay:
            raise RuleFaultError
        if view.question is None:
            awaited = listed([game.players[seat].name for seat in view.awaited])
            raise RefusalError(f"That is for {awaited} to decide. I will ping you when you are up.")
        self.request, self.game, self.view, self.offers = request, game, view, offers
        self.question: Question = view.question
        self.route = Route(Verb.ANSWER, game.id, str(view.key))

    def offer(self, key: str) -> Offer | None:
        return self.offers.offer(key) if self.offers else None

    async def choose(self, option: Option, typed: Mapping[str, Filled | None]) -> None:
        """Take a plan or a single action, with what a slash command gave for its form."""
        await self.play(await fill(self.request, option, self.route, typed))

    async def play(self, chosen: Answer | None) -> None:
        """Play an answer to the question, or to the form of a plan. None is no answer yet."""
        if chosen is None:
            return
        seat, key = self.question.seat, self.view.key
        if (offer := self.offer(chosen.option)) is None:
            stepping = self.request.in_private and bool(self.offers)
            await self.commit(Reply(seat=seat, question=key, answer=chosen), stepping)
            return
        try:
            assignment = await asyncio.to_thread(offer.assign, chosen)
        except OutOfReachError as error:
            await self.request.reply(self._too_far(error, chosen))
        else:
            await self.commit(Follow(seat=seat, question=key, assignment=assignment))

    async def step_by_step(self) -> None:
        """Show every single action. For a card, its group must first be settled."""
        if self.offers and (group := self.offers.opening):
            reply = Reply(seat=self.question.seat, question=self.view.key, answer=group)
            await self.commit(reply, stepping=True)
        else:
            await self.request.show_panel(single_actions, self.game, self.view, self.question)

    async def commit(self, action: Reply | Follow, stepping: bool = False) -> None:
        """Play an action, and then show the actor whatever they go on with in private."""
        request = self.request
        async with request.changing() as change:
            showing = change.game.scene.post
            await change.play(action)
        after = await change.look(action.seat)
        question, same_scene = after.question, change.game.scene.post == showing
        if question and stepping and self.offers and question.figure == self.offers.figure:
            await request.show_panel(single_actions, change.game, after, question)
        elif question and question.private and same_scene:
            await request.show_panel(private_question, change.game, after, question)
        else:
            request.ask_in_private = True
            request.dismiss("Done.")

    def _too_far(self, error: OutOfReachError, chosen: Answer) -> Message:
        self.request.keep_draft(chosen.values)
        nearer = self.route.to(square_item(error.nearest))
        buttons = (
            button(nearer, f"Go as far as {error.nearest}", Style.PRIMARY),
            button(self.route.to(chosen.option), "Try again"),
        )
        return Message(content=plain(str(error)), rows=(buttons,))


async def answer(request: Request) -> None:
    """Handle a click on the controls of the fight's question."""
    game = await request.game()
    view = await game.look(game.require_seat(request.actor))
    if request.key != str(view.key) or (game.fight and view.seat in game.fight.step.gathered):
        raise StaleQuestionError
    tapped, item = game.scene.plans.get(request.item), request.item
    turn = Turn(request, game, view, None if tapped else await offers_in(view))
    if tapped:
        await turn.commit(Follow(seat=turn.question.seat, question=view.key, assignment=tapped))
    elif not item:
        await request.show_panel(private_question, game, view, turn.question)
    elif item == STEP_BY_STEP:
        await turn.step_by_step()
    elif turn.offers and (page := page_named(item, PLANS)) is not None:
        await request.show(plans_page(turn.offers, turn.question, turn.route, page))
    elif offer := turn.offer(item):
        await turn.play(await take(request, offer.option, turn.route))
    elif (square := square_named(item)) and turn.offers and turn.offers.any_square:
        await turn.play(turn.offers.any_square.option.answer({places.SQUARE: square}))
    else:
        await turn.play(await pick(request, turn.question, turn.route))


async def offers_in(view: View) -> Offers | None:
    """The plans for the seat's own question, worked out in a thread."""
    return await asyncio.to_thread(lambda: view.offers) if view.question else None
