"""Signs of bent glass. Each is centred on the origin, and faces +z."""

from collections.abc import Sequence

import numpy as np

from .paint import Paint, rgb
from .shapes import Shape, tube

RADIUS = 0.017
OFF_THE_WALL = 0.07
PITCH = 3.0
"""Letters are two units wide and four high, and each stroke is a run of two-digit corners."""
LETTERS = {
    "A": "00 03 14 23 20,02 22",
    "C": "24 14 03 01 10 20",
    "D": "00 04 14 23 21 10 00",
    "E": "24 04 00 20,02 12",
    "F": "24 04 00,02 12",
    "G": "24 14 03 01 10 20 22 12",
    "H": "00 04,20 24,02 22",
    "I": "10 14,04 24,00 20",
    "L": "04 00 20",
    "P": "00 04 14 23 12 02",
    "R": "00 04 14 23 12 02,12 20",
    "T": "10 14,04 24",
    "Y": "04 12 24,12 10",
}


def glass(corners: Sequence[tuple[float, float]], colour: str) -> Shape:
    """A tube is nearly white itself. Its colour shows in what it lights."""
    core = "#" + bytes((part + 255) // 2 for part in rgb(colour)).hex()
    paint = Paint(core, glow=1.3, halo=colour)
    return tube([(x, y, OFF_THE_WALL) for x, y in corners], RADIUS, paint)


def lettering(word: str, height: float, colour: str) -> Shape:
    middle = np.array([(PITCH * (len(word) - 1) + 2) / 2, 2])
    shape: Shape = []
    for place, letter in enumerate(word):
        for stroke in LETTERS[letter].split(","):
            corners = np.array(
                [(int(x) + PITCH * place, int(y)) for x, y in map(list, stroke.split())]
            )
            corners = (corners - middle) @ [[1, 0], [0.15, 1]] * height / 4
            shape += glass(corners.tolist(), colour)
    return shape


def bolt(height: float, colour: str) -> Shape:
    corners = np.array([(1, 5), (-3, -1), (0, -1), (-1, -5), (3, 1), (0, 1), (1, 5)])
    return glass((corners * height / 10).tolist(), colour)
