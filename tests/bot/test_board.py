import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.art.board import Board, Shot, Standing, Trail
from bot.art.board_picture import MOST_BYTES, draw_board, picture
from bot.art.framing import window_on
from bot.art.markers import Exposure
from bot.art.tokens import Badge, Token, face
from bot.ui.board import board_of, sight_of
from bot.ui.marks import marks_of
from bot.ui.message import Message
from rules.engine.position import Fighter, Posture
from rules.figures import Figure
from rules.maps.reading import SHIPPED, read_map
from rules.maps.squares import Block, Square
from rules.skirmish.scenarios.schema import Light, Look
from tests.rules.gunfight.duels import PASS
from tests.rules.maps.sketch import sketch
from tests.rules.plans import follow

YARD = """
name = "Двор 李"
width = 8
height = 8
landmarks = { west = "A1", east = "H8" }
pieces.crate = ["D4"]
"""
KATE = Token(mark="Ka", side=1)
squares = st.builds(Square, st.integers(0, 35), st.integers(0, 35))


def marks(*names):
    figures = [Fighter(id=f"a{n}", seat=0, figure=Figure(name=x)) for n, x in enumerate(names)]
    return list(marks_of(figures).values())


def middle_of(board, square):
    """The middle of a square of the yard, whose squares are 108 pixels wide."""
    x, y = Square.parse(square)
    left, top = 86 + x * 108, 58 + y * 108
    return picture(board).crop((left + 28, top + 28, left + 80, top + 80)).tobytes()


def test_a_mark_is_the_start_of_the_name_on_the_buttons():
    """That is the last name, or the first where the last is shared."""
    assert marks("Kate Earp", "Karl Earp", "Jo Smith", "Lem Brown") == ["Ka", "Kr", "Sm", "Br"]


def test_ten_bandits_go_by_their_numbers():
    numerals = ["II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"]
    found = marks("Bandit", *(f"Bandit {numeral}" for numeral in numerals))
    assert found == ["Ba", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "10"]


def test_marks_keep_their_script_where_the_font_has_it():
    assert marks("Иван", "Γιώργος", "محمد", "李", "🤠") == ["Ив", "Γι", "Mh", "Li", "X1"]


def test_marks_that_look_alike_in_two_scripts_are_kept_apart():
    assert marks("Mary", "Марк") == ["Ma", "Мр"]  # noqa: RUF001


def test_hundreds_of_namesakes_all_have_marks_of_their_own():
    found = marks(*(f"Hand {n}" for n in range(400)))
    assert len(set(found)) == 400 and {len(mark) for mark in found} == {2}


@given(st.lists(squares, min_size=1, max_size=4), st.lists(squares, max_size=4))
def test_a_window_is_on_the_map_and_has_all_that_is_needed(needed, wanted):
    whole = Block.parse("A1:AJ36")
    window = window_on(whole, needed, wanted)
    assert all(map(window.holds, needed)) and all(map(whole.holds, window))


@pytest.mark.parametrize("window", [None, "A1:M12", "A1:C24", "A1:Z3"])
def test_a_picture_is_small_and_no_taller_than_wide(window):
    names = read_map(SHIPPED["farm"]).names
    shading = {exposure: names[n::3] for n, exposure in enumerate(Exposure)}
    drawn = draw_board(
        Board(map=SHIPPED["farm"], window=window and Block.parse(window), shading=shading)
    )
    width, height = Image.open(io.BytesIO(drawn)).size
    assert height <= width and len(drawn) < MOST_BYTES


def test_nothing_covers_a_token_a_pin_or_cover():
    quiet = Board(map=YARD, figures=[Standing(token=KATE, square="C4")], pins=["E4"])
    busy = Board(
        map=YARD,
        figures=[*quiet.figures, Standing(token=KATE, square="C3", facing=(0, 1), active=True)],
        pins=quiet.pins,
        shading={Exposure.OPEN: ["C4", "D4", "E4"]},
        trails=[Trail(side=2, squares=["A4", "H4"])],
        shots=[Shot(start="A4", end="H4", hit=True)],
        dangers=["D4"],
        aims=[(2, "E4")],
    )
    for square in ("C4", "D4", "E4"):
        assert middle_of(busy, square) == middle_of(quiet, square)
    assert middle_of(busy, "G4") != middle_of(quiet, "G4")


def test_cattle_loot_and_a_place_all_look_different():
    boards = [Board(map=YARD, things=[(look, "B2")]) for look in Look]
    boards += [Board(map=YARD, objectives=["B2"]), Board(map=YARD)]
    assert len({middle_of(board, "B2") for board in boards}) == 4


def test_the_light_darkens_the_ground_and_not_the_tokens():
    boards = [Board(map=YARD, light=x, figures=[Standing(token=KATE, square="C4")]) for x in Light]
    day, dusk, night = (sum(middle_of(board, "F6")) for board in boards)
    assert day > dusk > night > day / 2
    assert len({middle_of(board, "C4") for board in boards}) == 1


@pytest.mark.parametrize("piece", ["rails", "locomotive", "tank", "gallows", "grave"])
@pytest.mark.parametrize("block", ["B2", "B2:B7", "B2:F4"])
def test_a_piece_is_drawn_at_any_size(piece, block):
    built = Board(map=f'{YARD.replace("D4", "H1")}pieces.{piece} = ["{block}"]')
    assert picture(built) != picture(Board(map=YARD.replace("D4", "H1")))


def test_pieces_that_share_a_square_are_all_seen():
    def shared(first, second):
        tokens = [Standing(token=Token(mark=m, side=1), square="B2") for m in (first, second)]
        return picture(Board(map=YARD, figures=tokens))

    for other in (shared("Xx", "Le"), shared("Ka", "Xx")):
        assert ImageChops.difference(shared("Ka", "Le"), other).getbbox()


def test_every_state_of_a_token_looks_different():
    changes = [
        *({"badges": (badge,)} for badge in Badge),
        *({"posture": posture} for posture in Posture),
        *({"ring": ring} for ring in range(1, 9)),
        *({"side": side} for side in (0, *range(2, 11))),
        *({"wounds": wounds} for wounds in range(1, 5)),
        {"acted": True},
    ]
    looks = {face(KATE.model_copy(update=change), 48).tobytes() for change in changes}
    assert len(looks) == len(changes)


def test_squares_are_shaded_by_how_much_of_them_the_enemy_sees(dice):
    fight = sketch(
        dice, ". . # . . . .\n. . # . . . .\n. . # . . . .\nA . . . . . .\n. . . . b . B"
    )
    view = fight.view(0)
    for board in (board_of(view, view.offers), sight_of(view, fight["B"])):
        assert "B1" in board.shading[Exposure.HIDDEN]
        assert "D5" in board.shading[Exposure.COVER]
        assert "E3" in board.shading[Exposure.OPEN]


def test_nothing_is_shaded_while_a_figure_is_asked_to_react(dice):
    fight = sketch(dice, "A . . . . . B")
    follow(fight, "Fire twice", PASS)
    assert fight.question.interrupt
    assert board_of(fight.view(1)).shading == {}


def test_the_picture_frames_the_figure_its_pins_and_its_target(dice):
    view = sketch(dice, "A . . b . . B", size=(36, 36)).view(0)
    board = board_of(view, view.offers)
    assert board.pins == view.offers.pins
    assert all(board.window.holds(Square.parse(name)) for name in ("A1", "G1", *board.pins))
    assert not board.window.holds(Square.parse("Z26"))
    assert [(each.active, each.targeted) for each in board.figures] == [
        (True, False),
        (False, True),
    ]


def test_a_board_that_the_first_release_owed_is_drawn():
    kate = {"name": "Kate", "side": 1, "square": "B2", "note": "(prone)", "posture": "prone"}
    lem = {"name": "Lem", "side": 2, "square": "C2", "fallen": True}
    old = {"map": YARD, "tokens": [kate, lem], "pins": [["the loot", "E5"]], "reach": ["B3"]}
    board = Message.load({"board": old | {"last_shot": ["B2", "C2"], "close_on": "B2"}}).board
    assert board.figures[0].token == Token(mark="Ka", side=1, posture=Posture.PRONE)
    assert (board.fallen, board.objectives) == (((2, "C2"),), ("E5",))
    assert Image.open(io.BytesIO(draw_board(board))).format == "JPEG"
