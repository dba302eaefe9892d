"""How fast a map is drawn."""

import io
import statistics
from itertools import pairwise

from bot.art.board import Board, Standing
from bot.art.board_picture import draw_board, picture
from bot.art.tokens import Token
from bot.traces import Traces
from bot.ui.board import board_of
from rules.content.ready_made import READY_MADE
from rules.engine.lobby import Lobby
from rules.maps.reading import SHIPPED, read_map
from rules.opponents import OPPONENTS
from rules.opponents.matches import play_out
from rules.rulebooks import RULEBOOKS
from tests.bench.timing import milliseconds, say
from tests.extremes import heaviest_map


def fight(name, opponent, seed=0):
    lobby = Lobby(rulebook="battleground", map=SHIPPED[name])
    for posse in list(READY_MADE.values())[seed : seed + 2]:
        lobby.seat(posse)
    return play_out(RULEBOOKS["battleground"], lobby, [opponent] * 2, bytes([seed]) * 32)


def drawing():
    say("Drawing and encoding a map, beside Pillow's default PNG save of the same picture:")
    for name in SHIPPED:
        boards = list(_boards(fight(name, OPPONENTS["sharp"])))
        sample = boards[:: max(len(boards) // 12, 1)]
        cold = milliseconds(draw_board, boards[0])
        for board in sample:
            draw_board(board)
        times = [milliseconds(draw_board, board) for board in sample]
        theirs = statistics.median(
            milliseconds(picture(b).save, io.BytesIO(), "PNG") for b in sample
        )
        heaviest = max(len(draw_board(board)) for board in sample) / 1000
        say(
            f"  {name}: {statistics.median(times):.0f} ms to {theirs:.0f} ms; "
            f"slowest {max(times):.0f} ms; {heaviest:.0f} KB; first {cold:.0f} ms"
        )
    field = read_map(heaviest_map())
    few, many = (statistics.median(_crowd_times(field, figures)) for figures in (40, 400))
    say(f"  400 figures on the heaviest map: {many:.0f} ms, to {few:.0f} ms for 40")


def _boards(outcomes):
    """The picture for each call of a figure, with what has happened since its player's last."""
    traces = Traces()
    for before, after in pairwise(outcomes):
        traces.seen[before.view(None).awaited[0]] = before.fight.public
        traces.follow(before.fight, before.moment, after)
        if (view := after.view(None)).offers:
            yield board_of(view, view.offers, traces.since(*view.awaited))


def _crowd_times(field, figures):
    squares = [field.names[node] for node in sorted(field.standable)][::2][:figures]
    crowd = [
        Standing(token=Token(mark=f"{n // 10:02}", side=n % 10 + 1), square=at)
        for n, at in enumerate(squares)
    ]
    return [milliseconds(draw_board, Board(map=heaviest_map(), figures=crowd)) for _ in range(5)]
