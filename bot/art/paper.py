"""Old paper, and printing on it."""

import io
import random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from bot.art.shapes import Point, corner_for

_MOST_BYTES = 400_000
_WOOD = "#2e1e13"
BROWNED = "#9a6a33"


class Sheet:
    """A sheet with ragged edges. The same seed gives the same stains."""

    def __init__(self, size: tuple[int, int], colour: str, age: float, seed: str) -> None:
        self._rng = random.Random(seed.encode(errors="replace"))
        self.image = self._stained(size, colour, age)
        self._fray(age)

    def press(self, mask: Image.Image, colour: str, wear: int, level: int | None = None) -> None:
        """Print a mask, centred or at the height `level`. `wear`, up to 255, fades it in specks."""
        centre = (self.image.width / 2, self.image.height / 2 if level is None else level)
        specks = noise(self._rng, mask.size, 3).point(lambda v: 255 - max(v - 170, 0) * wear // 85)
        self.image.paste(colour, corner_for(mask, centre), ImageChops.multiply(mask, specks))

    def pierce(self, x: int, y: int) -> None:
        """A nail hole, with the rust that ran from it."""
        rust = Image.new("L", (80, 120))
        ImageDraw.Draw(rust).ellipse((22, 22, 58, 60), 190)
        ImageDraw.Draw(rust).ellipse((33, 40, 47, 104), 120)
        self.image.paste("#7a3f16", (x - 40, y - 40), rust.filter(ImageFilter.GaussianBlur(6)))
        ImageDraw.Draw(self.image).regular_polygon((x, y, 10), 7, self._rng.random() * 50, _WOOD)

    def jpeg(self) -> bytes:
        """The sheet as a JPEG. A long one loses quality, and then size, to stay small."""
        quality, scale = 78 if self.image.height < 2000 else 55, 1.0
        while True:
            encoded = io.BytesIO()
            image = ImageOps.scale(self.image, scale, Image.Resampling.BILINEAR)
            image.save(encoded, "JPEG", quality=quality, optimize=True)
            if encoded.tell() < _MOST_BYTES:
                return encoded.getvalue()
            scale *= 0.98 * _MOST_BYTES / encoded.tell()

    def _stained(self, size: tuple[int, int], colour: str, age: float) -> Image.Image:
        # Stains have no sharp edges, so they lose nothing by being drawn small.
        small = (size[0] // 4, size[1] // 4)
        edges = ImageOps.expand(Image.new("L", (small[0] - 10, small[1] - 10)), 5, 255)
        stains = ImageChops.add(
            blotches(self._rng, small), edges.filter(ImageFilter.GaussianBlur(9))
        )
        paper = Image.new("RGB", small, colour)
        paper.paste(BROWNED, mask=stains.point(lambda v: v * age))
        return paper.resize(size, Image.Resampling.BILINEAR)

    def _fray(self, age: float) -> None:
        width, height = self.image.size
        draw = ImageDraw.Draw(self.image)
        for edge, inward in ((0, 1), (height, -1)):
            draw.polygon([(x, edge + inward * bite) for x, bite in self._tear(width, age)], _WOOD)
        for edge, inward in ((0, 1), (width, -1)):
            draw.polygon([(edge + inward * bite, y) for y, bite in self._tear(height, age)], _WOOD)

    def _tear(self, length: int, age: float) -> list[Point]:
        """How deep the edge is bitten, at points along it."""
        bites, depth = [], 5.0
        for along in range(0, length + 8, 8):
            depth = depth * 0.75 + self._rng.random() ** 2 * 4.5
            notch = 14 if self._rng.random() < 0.02 else 0
            bites.append((along, (depth + notch) * age))
        return [(0, -1), *bites, (length, -1)]


def noise(rng: random.Random, size: tuple[int, int], grain: int) -> Image.Image:
    """Random greys, which change over about `grain` pixels."""
    across, down = size[0] // grain + 2, size[1] // grain + 2
    coarse = Image.frombytes("L", (across, down), rng.randbytes(across * down))
    return coarse.resize(size, Image.Resampling.BILINEAR)


def blotches(rng: random.Random, size: tuple[int, int]) -> Image.Image:
    """A mask of the stains on old paper."""
    broad = Image.blend(noise(rng, size, 40), noise(rng, size, 9), 0.3)
    return Image.blend(broad, noise(rng, size, 1), 0.14).point(lambda v: v * v // 600)
