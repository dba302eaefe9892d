"""Starting the tutorial, which needs no lobby."""

from bot.game import Player, Tutorial
from bot.handlers.fight.new_game import close_lobby_if, game_here
from bot.handlers.permissions import plain_text_warning
from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.tutorial.fight import OPPONENT, tutorial_lobby
from bot.ui.message import confirmation
from bot.ui.reference import TUTORIAL
from bot.ui.routes import SURE


async def start(request: Request) -> None:
    """Start it at once. A lobby that only the actor sits in gives way to it, if they are sure."""
    if request.interaction.guild is None:
        raise RefusalError("A fight needs a channel. Type /tutorial in one on your server.")
    actor, sure = request.actor, request.item == SURE
    game = game_here(request, tutorial_lobby())
    game.players = [game.referee, Player(user_id=0, name=OPPONENT.title())]
    game.tutorial = Tutorial()
    await close_lobby_if(
        request, lambda old: old.is_empty_lobby or (sure and old.is_only_for(actor))
    )
    if old := await request.service.game_in(game.channel_id):
        if not old.is_only_for(actor):
            raise RefusalError(
                "This channel has a game already. Type /tutorial in another channel or a thread, "
                "or here once that game is over. /game status shows it, and its referee can close "
                "it with /game end."
            )
        question = "This channel has a game already: your lobby. Close it, or use another channel."
        await request.reply(confirmation(question, TUTORIAL, "Close it, and play the tutorial"))
        return
    async with request.opening(game) as change:
        change.seated = True
        await change.start()
    request.done(f"The tutorial is on, below. {plain_text_warning(request.interaction)}")
