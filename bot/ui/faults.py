"""What the table is told when a rule fails."""

from bot.game import Game
from bot.ui.message import Message, Style, button
from bot.ui.routes import Route, Verb

CALLED_OFF = Message(text="🏁 The game is called off.")
"""The end of a game whose position cannot even be put into words."""


def fault_notice(game: Game) -> Message:
    """The notice of a fault in the rules. It runs no rules itself, so it cannot fail too."""
    key = str(game.require_fight().question)
    people = tuple(dict.fromkeys(player.user_id for player in game.players if player.user_id))
    pings = people or tuple(filter(None, [game.referee.user_id]))
    ways_on = {
        Verb.RETRY: ("Try again", Style.PRIMARY),
        Verb.UNDO: ("Undo", Style.SECONDARY),
        Verb.END: ("End the game", Style.DANGER),
    }
    return Message(
        content=" ".join(f"<@{user}>" for user in pings),
        pings=pings,
        title="Play is held up",
        text=(
            "⚠️ Something has gone wrong in my rules, so the last thing was not played. "
            "The clock is stopped. Any player can try again, undo the decision before it, "
            "or end the game with no mark on anybody.\n"
            "Please tell your host, whose log has the details."
        ),
        rows=(tuple(button(Route(verb, game.id, key), *look) for verb, look in ways_on.items()),),
    )
