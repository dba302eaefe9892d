from bot.art.board_picture import draw_board
from bot.art.tokens import Badge, Token
from bot.ui.board import board_of
from tests.rules.books.fire_and_steel.street import Street, at


def test_the_map_shows_aim_and_reload_markers(dice):
    rifleman = at("A6", "rifled-musket", horse=True, grade="greenhorn")
    fight = Street(
        dice, pieces={"wall": "X1:X12"}, hiding=True, A=rifleman, B=at("Y6"), D=at("J6", horse=True)
    )
    fight.shoot("D", 2, 6)
    ours, theirs = (board_of(fight.view(seat)) for seat in (0, 1))
    assert ours.aims == theirs.aims == ((1, "J6"),)
    assert ours.figures[0].token.badges == (Badge.GUN_OUT,)
    assert draw_board(ours) != draw_board(ours.model_copy(update={"aims": ()}))


def test_a_counter_shows_nothing_of_what_is_under_it(dice):
    def enemys_board(*weapons, **state):
        rider, hider = at("A6", horse=True), at("Y6", *weapons, state=state)
        fight = Street(dice, pieces={"cliff": "X1:X11"}, hiding=True, A=rider, B=hider)
        return board_of(view := fight.view(0), view.offers)

    board = enemys_board()
    assert board == enemys_board("rifled-musket", wounds=1, markers=1)
    assert board.figures[1].token == Token(mark="1b", side=2)
