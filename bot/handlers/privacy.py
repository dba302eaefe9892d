"""The handler of `/forget-me`."""

from bot.handlers.request import Request
from bot.services.forgetting import forget_person
from bot.ui.message import Message, confirmation
from bot.ui.routes import SURE, Route, Verb

_QUESTION = (
    "Remove all that I have stored about you, on every server? That is your name and id, your "
    "posses, your standing orders, your maps and your finished games. You concede any fight that "
    "you are in. Other players keep their posses and their results.\n\nIt cannot be undone, so "
    "keep what you want with `/posse export` first."
)
_DONE = "You are forgotten. Messages that I have already posted stay in Discord."


async def forget_me(request: Request) -> None:
    if request.item != SURE:
        await request.show(confirmation(_QUESTION, Route(Verb.FORGET, 0), "Forget me"))
        return
    await request.defer()
    await forget_person(request.service, request.actor.user_id, request.actor.cause)
    await request.show(Message(content=_DONE))
