"""What has changed since a player last acted."""

from bot.game import Game
from bot.ui.board import board_of
from bot.ui.choices import in_rows
from bot.ui.figures import known_as
from bot.ui.message import Message
from bot.ui.paging import page_of_lines
from bot.ui.routes import Route, Verb
from rules.engine.view import View
from rules.ground.last_seen import Difference, LastSeen, differences
from rules.narration.sides import badge
from rules.narration.text import bold, listed, plain


def recap_panel(game: Game, view: View, then: LastSeen, number: int) -> Message:
    now = view.book.clock(view.position)
    awaited = [
        "you" if seat == view.seat else bold(game.players[seat].name) for seat in view.awaited
    ]
    lines = [
        f"{now}." if now == then.clock else f"It was {then.clock}, and is now {now}.",
        *(
            [_line(view, change) for change in differences(then, view)]
            or ["No figure has changed."]
        ),
        f"We are waiting for {listed(awaited)}.",
    ]
    page = page_of_lines(lines, number)
    return Message(
        title="Since you last acted",
        text="\n".join(page.entries),
        rows=tuple(in_rows(page.buttons(Route(Verb.RECAP, game.id)))),
        board=board_of(view, traces=game.traces.since(view.seat), whole=True),
    )


def _line(view: View, change: Difference) -> str:
    figure, before, now = change.figure, change.before, change.now
    lead = f"{badge(view.position.side_of(figure))} {bold(known_as(figure))}"
    if before is None:
        return f"{lead} has come on."
    if not figure.standing:
        by = f" by {view.position.fighter(figure.put_out_by).name}" if figure.put_out_by else ""
        return f"{lead}: {figure.status}{plain(by)}."
    gained = [word for word in now.condition if word not in before.condition]
    lost = [word for word in before.condition if word not in now.condition]
    news = [
        before.status is not now.status and "back in the fight",
        before.square != now.square and f"moved from {before.square} to {now.square}",
        gained and f"now {', '.join(gained)}",
        lost and not gained and f"no longer {', '.join(lost)}",
    ]
    return f"{lead}: {plain('; '.join(item for item in news if item))}."
