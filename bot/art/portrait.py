"""A figure's head and shoulders, as a woodcut."""

from PIL import Image

from bot.art import clothes, faces, hats
from bot.art.looks import Looks
from bot.art.woodcut import Tone, Woodcut, disc
from rules.model import Value


class Likeness(Value):
    """What a portrait shows. The seed decides all but the marks, so a scar keeps the face."""

    seed: int
    scarred: bool = False
    eye_patch: bool = False
    badge: bool = False


def engrave(likeness: Likeness, size: int) -> Image.Image:
    """A square mask of where the ink goes."""
    cut, looks = Woodcut(size), Looks(likeness.seed)
    _sky(cut)
    clothes.carve_body(cut, looks)
    with cut.posed(looks.between("tilt", -7, 7), pivot=(0, 55)):
        hats.carve_brim_behind(cut, looks)
        hats.carve_hair(cut, looks)
        _face(cut, looks, likeness)
        hats.carve_hat(cut, looks)
    if likeness.badge:
        clothes.carve_badge(cut)
    return cut.impression()


def _sky(cut: Woodcut) -> None:
    """Shade the background towards the corners, so that the head stands clear of it."""
    for step, radius in enumerate(range(174, 90, -7)):
        cut.fill(disc(0, 0, radius), max(88 - step * 8, Tone.PAPER))


def _face(cut: Woodcut, looks: Looks, likeness: Likeness) -> None:
    faces.carve_head(cut, looks)
    with cut.posed(shift=looks.between("turn", -4, 3)):
        faces.carve_features(cut, looks)
        if likeness.scarred:
            faces.carve_scar(cut)
        if likeness.eye_patch:
            faces.carve_eye_patch(cut)
    hats.carve_fringe(cut, looks)
    if looks.has("masked", 0.2):
        clothes.carve_mask(cut, looks)
    elif looks.has("cheroot", 0.3):
        faces.carve_cheroot(cut)
