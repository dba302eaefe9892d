from bot.art.board import draw_board
from bot.ui.board import board_of
from tests.rules.books.fire_and_steel.street import Street, at


def test_the_map_shows_aim_and_reload_markers_and_each_side_its_own_names(dice):
    rifleman = at("A6", "rifled-musket", horse=True, grade="greenhorn")
    fight = Street(
        dice, pieces={"wall": "X1:X12"}, hiding=True, A=rifleman, B=at("Y6"), D=at("J6", horse=True)
    )
    fight.shoot("D", 2, 6)
    ours, theirs = (board_of(fight.view(seat)) for seat in (0, 1))
    assert ours.aims == theirs.aims == ((1, "J6"),)
    assert [(t.name, t.note) for t in ours.tokens[:2]] == [("A", "(mounted, R6)"), ("? 1b", "")]
    assert (theirs.tokens[1].name, theirs.tokens[1].note) == ("B", "(as 1b)")
    assert draw_board(ours) != draw_board(ours.model_copy(update={"aims": ()}))
