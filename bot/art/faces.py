"""A portrait's face. The eyes are level with the origin, and the chin is about 62 below it."""

from shapely.geometry.base import BaseGeometry as Shape

from bot.art.looks import Looks
from bot.art.woodcut import Tone, Woodcut, disc, flipped, gouge, outline, paired, symmetric

_MOUTHS = (
    "-15,43 -6,40 0,41 6,40 15,43",
    "-13,42 -4,42 6,41 17,36",
    "-16,38 -7,41.5 0,42 7,41.5 16,38",
    "-12,41 -4,40 0,41 4,40 12,41",
    "-16,39 -7,39.5 4,41 13,44",
)


def head(looks: Looks) -> Shape:
    cheek, jaw = looks.between("cheek", 37, 43), looks.between("jaw", 26, 36)
    chin = looks.between("chin", 61, 68)
    return symmetric(
        f"0,-40 39,-38 39,-38 42,-5 {cheek},20 {jaw},45 {jaw / 2.2},{chin - 3} 0,{chin}"
    )


def carve_head(cut: Woodcut, looks: Looks) -> None:
    cut.solid(paired(disc(43, 8, 6, 12)), Tone.PALE)
    cut.fill(paired(gouge("44,1 46,6 44,14", 2)))
    cut.solid(head(looks), Tone.PAPER, depth=looks.between("shadow", 12, 19))
    cut.fill(head(looks) & outline("-50,-45 -50,-45 -50,-12 0,-19 50,-8 50,-45 50,-45"), Tone.GREY)
    if looks.has("gaunt", 0.5):
        cut.fill(paired(gouge("35,17 28,26 25,40", 1.7)))
    elif looks.has("freckles", 0.3):
        for x, y in ((16, 15), (22, 18), (27, 14), (18, 21), (29, 20), (24, 23)):
            cut.fill(paired(disc(x, y, 0.9)))


def carve_features(cut: Woodcut, looks: Looks) -> None:
    _nose(cut, looks)
    _mouth(cut, looks)
    for side in (-1, 1):
        with cut.posed(shift=side * 19):
            _eye(cut, looks, side)
            _brow(cut, looks, side)


def carve_cheroot(cut: Woodcut) -> None:
    cut.solid(outline("7,40 7,40 38,47 38,47 37,52 37,52 6,43 6,43"), Tone.DARK)
    cut.solid(disc(39, 50, 3), Tone.PAPER)
    cut.solid(gouge("43,46 54,37 52,26 62,14 60,2", 4), Tone.PAPER)


def carve_scar(cut: Woodcut) -> None:
    # It starts above the eye so that a bandanna cannot hide it.
    cut.fill(gouge("-20,-24 -25,-12 -27,-4", 2.6))
    cut.fill(gouge("-28,3 -29,18 -24,38", 2.8))
    for x, y in ((-29, 11), (-29, 19), (-27, 27)):
        cut.fill(gouge(f"{x - 5},{y + 1} {x + 5},{y - 1}", 1.8))


def carve_eye_patch(cut: Woodcut) -> None:
    cut.fill(gouge("-34,-34 0,-14 24,-4 48,2", 3.6))
    cut.fill(outline("6,-9 6,-9 20,-9 33,-4 33,-4 30,8 19,13 8,6 6,-9"))
    cut.fill(gouge("10,-4 11,4 17,9", 1.2), Tone.PAPER)


def _eye(cut: Woodcut, looks: Looks, side: int) -> None:
    opening = looks.between("squint", 2.2, 5)
    if side == 1 and looks.has("sighting", 0.25):
        opening = 1.8
    lid = f"-10,1.5 -4,{-opening} 4,{-opening} 11,0"
    white = outline(f"{lid} 11,0 2,{1 + opening / 2} -10,1.5")
    socket = outline("-13,-9 0,-10 13,-6 9,-1 -12,4 -13,-9")
    lines = gouge(f"{lid} 14,0", 3.2) | gouge(f"-8,2.5 2,{1.6 + opening / 2} 11,1", 1.2)
    if looks.has("weathered", 0.5):
        lines |= gouge("-6,7 2,9 11,6", 1.2) | gouge("13,3 18,6", 1.2)
    if side == -1:
        white, socket, lines = flipped(white), flipped(socket), flipped(lines)
    glance = looks.pick("glance", (-3.5, 0, 0, 3.5))
    cut.fill(socket, Tone.PALE if side == -1 else Tone.GREY)
    cut.fill(white, Tone.PAPER)
    cut.fill(disc(glance, -1, 4.4) & white)
    cut.fill(disc(glance - 1.4, -1.2, 1), Tone.PAPER)
    cut.fill(lines)


def _brow(cut: Woodcut, looks: Looks, side: int) -> None:
    inner = looks.between("scowl", -11, -4)
    arch = -17 if side == -1 and looks.has("doubt", 0.3) else -12
    line = f"-14,{inner} -4,{(inner + arch) / 2 - 1} 7,{arch} 16,-9"
    brow = gouge(line, looks.between("brow", 3, 5.5))
    cut.fill(brow if side == 1 else flipped(brow))


def _nose(cut: Woodcut, looks: Looks) -> None:
    tip, wide = looks.between("nose", 22, 29), looks.between("nostrils", 7, 11)
    bridge = looks.between("bridge", 3, 6)
    cut.fill(outline(f"4,-4 {bridge},10 4,{tip} {wide + 3},{tip - 1} 10,10 8,0"), Tone.GREY)
    cut.fill(gouge(f"5,-5 {bridge},8 {wide - 2},{tip - 7}", 1.8))
    cut.fill(gouge(f"{-wide},{tip - 2} -4,{tip - 1} 0,{tip + 1} 4,{tip - 1} {wide},{tip - 2}", 2.8))
    cut.fill(paired(gouge(f"{wide - 2},{tip - 8} {wide + 1},{tip - 4} {wide - 1},{tip}", 1.6)))


def _mouth(cut: Woodcut, looks: Looks) -> None:
    mouth = gouge(looks.pick("mouth", _MOUTHS), looks.between("lips", 2.6, 3.8))
    cut.fill(mouth)
    cut.fill(gouge("-7,47.5 0,49.5 8,47.5", 2.6))
    if looks.has("creases", 0.4):
        cut.fill(paired(gouge("13,26 19,33 21,42", 1.4)))
