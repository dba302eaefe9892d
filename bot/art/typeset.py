"""Type, rules and boxes, and ways to put them together.

Each piece is a mask of where the ink goes. Pieces are joined edge to edge, so none can overlap.
"""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from bot.art.ink import Face, face_for, font, printable, take_line, wrap
from bot.art.shapes import Polygon, stamp, star

Piece = Image.Image

INKED = "white"


def display(text: str, face: Face, width: int, sizes: tuple[int, int], lines: int = 1) -> Piece:
    """Centred type, as large within `sizes` as will go in so many lines of whole words.

    What does not fit at the least size takes more lines, and has its long words broken.
    """
    face = face_for(text, face)
    text = printable(text, face)
    least, size = sizes
    # Some letters reach a little beyond the room that they claim.
    measure = width - size // 6
    while size > least and not _fits(text, font(face, size), measure, lines):
        size = max(least, size - 4)
    chosen = font(face, size)
    return _centred(_balanced(text, chosen, measure), chosen, width)


@lru_cache(maxsize=1024)
def lettering(text: str, face: Face, size: int, widest: int) -> Piece:
    """One line, with its capitals midway up, and squeezed if it is too wide. It is shared."""
    text, letters = printable(text, face), font(face, size)
    piece = Image.new("L", (int(letters.getlength(text)) + 2, int(size * 1.4)))
    ImageDraw.Draw(piece).text((1, size * 1.06), text, INKED, letters, "ls")
    return piece.resize((min(piece.width, widest), piece.height))


def prose(paragraphs: Sequence[str], size: int, width: int, inset: Piece | None = None) -> Piece:
    """Justified paragraphs, which run around a picture at their top right."""
    family = face_for("".join(paragraphs), Face.TEXT)
    face, leading = font(family, size), round(size * 1.24)
    around = inset or Image.new("L", (0, 0))
    lines: list[Piece] = []
    for paragraph in paragraphs:
        text, indent = printable(paragraph, family), size if lines else 0
        while text:
            narrowed = inset is not None and len(lines) * leading < around.height + size // 3
            measure = width - indent - (around.width + size * 2 // 3) * narrowed
            words, text = take_line(text, face, measure)
            line = Image.new("L", (width, leading))
            _justify(line, words, face, indent, measure if text else 0)
            lines.append(line)
            indent = 0
    column = stack(lines, 0)
    piece = column.crop((0, 0, width, max(column.height, around.height)))
    piece.paste(around, (width - around.width, 0))
    return piece


def stack(pieces: Sequence[Piece], gap: int) -> Piece:
    """Pieces one under another, centred. An empty piece takes no room."""
    pieces = [piece for piece in pieces if piece.height]
    height = sum(piece.height for piece in pieces) + gap * max(len(pieces) - 1, 0)
    whole = Image.new("L", (max((piece.width for piece in pieces), default=0), height))
    top = 0
    for piece in pieces:
        whole.paste(piece, ((whole.width - piece.width) // 2, top))
        top += piece.height + gap
    return whole


def row(pieces: Sequence[Piece], gap: int) -> Piece:
    turn = Image.Transpose.TRANSPOSE
    return stack([piece.transpose(turn) for piece in pieces], gap).transpose(turn)


def boxed(piece: Piece, *bands: int) -> Piece:
    """Framed by bands of these widths, from the inside out: paper, ink, paper and so on."""
    for number, band in enumerate(bands):
        piece = ImageOps.expand(piece, band, INKED if number % 2 else 0)
    return piece


def trimmed(piece: Piece) -> Piece:
    return piece.crop(piece.getbbox() or (0, 0, 0, 0))


def taller(piece: Piece, times: float) -> Piece:
    """Stretched upwards, to pass for condensed wood type."""
    if not piece.height:
        return piece
    return piece.resize((piece.width, round(piece.height * times)), Image.Resampling.BICUBIC)


def bolder(piece: Piece) -> Piece:
    """Thickened by a pixel or two all round, as if too well inked."""
    return piece.filter(ImageFilter.BoxBlur(1.5)).point(lambda ink: min(ink * 3, 255))


def rule(width: int, *weights: int) -> Piece:
    return stack([Image.new("L", (width, weight), INKED) for weight in weights], 5)


def ornament(shape: Sequence[Polygon], size: int) -> Piece:
    large = Image.new("L", (size * 4, size * 4))
    stamp(ImageDraw.Draw(large), shape, (size * 2, size * 2), size * 2, INKED)
    return trimmed(large.reduce(4))


def lone_star(size: int) -> Piece:
    return ornament([star(5, 0.4)], size)


def flourish(width: int) -> Piece:
    """A star between two rules that taper away from it."""
    length = width // 2 - 50
    large = Image.new("L", (length * 4, 36))
    ImageDraw.Draw(large).polygon([(0, 18), (60, 2), (large.width, 18), (60, 34)], INKED)
    taper = large.reduce(4)
    return row([ImageOps.mirror(taper), lone_star(32), taper], 14)


def _fits(text: str, face: ImageFont.FreeTypeFont, width: int, lines: int) -> bool:
    whole_words = all(face.getlength(word) <= width for word in text.split())
    return whole_words and len(wrap(text, face, width)) <= lines


def _balanced(text: str, face: ImageFont.FreeTypeFont, width: int) -> list[str]:
    """As few lines as `wrap` gives, but of more even lengths."""
    count = len(wrap(text, face, width))
    step = width // 20
    while count > 1 and _fits(text, face, width - step, count):
        width -= step
    return wrap(text, face, width)


def _centred(lines: list[str], face: ImageFont.FreeTypeFont, width: int) -> Piece:
    leading = _leading(" ".join(lines), face)
    piece = Image.new("L", (width, leading * (len(lines) + 2)))
    draw = ImageDraw.Draw(piece)
    for number, line in enumerate(lines, 1):
        draw.text((width / 2, (number + 1) * leading - leading // 2), line, INKED, face, "ms")
    _, top, _, bottom = piece.getbbox() or (0, 0, 0, 0)
    return piece.crop((0, top, width, bottom))


def _leading(text: str, face: ImageFont.FreeTypeFont) -> int:
    """Capitals are set close, but never so close that a tail meets an accent."""
    _, top, _, bottom = face.getbbox(text)
    return round(max(face.size * (1.05 if text.isupper() else 1.18), bottom - top + 3))


def _justify(line: Piece, text: str, face: ImageFont.FreeTypeFont, left: float, width: int) -> None:
    """Spread the words to a width, unless that would leave holes between them."""
    words, draw = text.split(), ImageDraw.Draw(line)
    extra = (width - face.getlength(text)) / max(len(words) - 1, 1)
    space = face.getlength(" ") + (extra if 0 < extra < face.size * 0.9 else 0)
    for word in words:
        draw.text((left, round(face.size * 0.94)), word, INKED, face, "ls")
        left += face.getlength(word) + space
