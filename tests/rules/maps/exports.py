"""Universal VTT files and pictures, as map makers export them."""

import base64
import cmath
import io
import json
import math

from PIL import Image

RED, BLUE = (200, 30, 30), (30, 30, 200)


def picture(size=(480, 400), kind="PNG", mode="RGB", **options):
    """Blue, with a red quarter at the top left."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    image.convert(mode).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def points(line, origin=(0, 0)):
    return [{"x": x + origin[0], "y": y + origin[1]} for x, y in line]


def export(walls=(), doors=(), windows=(), objects=(), size=(12, 10), origin=(0, 0), **more):
    """Every point is given from the top left of the picture. A window is an open portal."""
    portals = [(line, True) for line in doors] + [(line, False) for line in windows]
    image = more.pop("image", None) or picture()
    file = {
        "format": 0.3,
        "resolution": {
            "map_origin": points([origin])[0],
            "map_size": points([size])[0],
            "pixels_per_grid": 40,
        },
        "line_of_sight": [points(line, origin) for line in walls],
        "objects_line_of_sight": [points(line, origin) for line in objects],
        "portals": [
            {"bounds": points(line, origin), "closed": closed, "position": {"x": 99, "y": 99}}
            for line, closed in portals
        ],
        "lights": [],
        "image": base64.b64encode(image).decode(),
    }
    return json.dumps(file | more).encode()


def two_rooms(**more):
    """A wall between columns F and G, with a door in row 2 and a window in row 8."""
    return export(
        walls=[[(6, 0), (6, 1)], [(6, 2), (6, 7.11)], [(6, 7.89), (6, 10)]],
        doors=[[(6, 1), (6, 2)]],
        windows=[[(6, 7.11), (6, 7.89)]],
        objects=[[(2.1, 6.1), (2.9, 6.1), (2.9, 6.9), (2.1, 6.9), (2.1, 6.1)]],
        **more,
    )


def cave(side=64, segments=5000, **more):
    """As many segments as are allowed, in jagged rings that no smoothing can simplify."""
    rings = []
    for number in range(segments // 50):
        x, y = 3.3 + number % 10 * side / 10.3, 3.3 + number // 10 * side / 10.3
        turns = (cmath.rect(1.5 + 0.25 * (n % 2), n * math.tau / 50) for n in range(51))
        rings.append([(x + turn.real, y + turn.imag) for turn in turns])
    return export(rings, size=(side, side), **more)
