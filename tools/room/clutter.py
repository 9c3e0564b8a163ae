"""Small things that make a room lived in. Each faces +z."""

import numpy as np
from numpy.random import Generator

from .furniture import BRASS, STEEL
from .paint import Array, Paint, Picture
from .prints import clock_face, snapshot
from .shapes import (
    Patch,
    Shape,
    ball,
    box,
    drum,
    lathe,
    place,
    sheet,
    steps,
    tube,
    two_sided,
)

BINDINGS = ("#b8402f", "#e0a23c", "#1f6672", "#26365a", "#e9dfc8", "#52784d", "#d57a5a", "#33302e")
GREENS = ("#3f7d3a", "#2e6636", "#5c9a44", "#4a8a4f")


def _book(random: Generator, thickness: float, height: float, depth: float) -> Shape:
    binding, label = random.choice(BINDINGS, 2, replace=False)
    shape = box((thickness, height, depth), Paint(binding), radius=0.003)
    for share in random.uniform(0.15, 0.85, 2):
        band = sheet(thickness * 0.7, random.uniform(0.008, 0.04), Paint(label))
        shape += place(band, (0, height * share, depth / 2 + random.uniform(0.0005, 0.0015)))
    return shape


def book_row(random: Generator, width: float) -> Shape:
    shape: Shape = []
    x = -width / 2
    while (thickness := random.uniform(0.024, 0.05)) + x < width / 2:
        book = _book(random, thickness, random.uniform(0.17, 0.26), 0.15)
        shape += place(book, (x + thickness / 2, 0, random.uniform(-0.012, 0.012)))
        x += thickness + 0.002
    return shape


def book_pile(random: Generator, count: int) -> Shape:
    shape: Shape = []
    for index in range(count):
        lying = place(_book(random, 0.034, 0.22, 0.16), (0.11, 0.017, 0), roll=90)
        shape += place(lying, (0, 0.034 * index, 0), turn=random.normal(0, 9))
    return shape


def _leaf(random: Generator, length: float) -> Shape:
    across, along = np.meshgrid(np.linspace(1, -1, 3), np.linspace(0.01, 0.99, 7))
    x = across * 0.3 * np.sin(np.pi * along**0.75)
    points = length * np.dstack([x, 0.3 * np.abs(x) - 0.3 * along**2, along])
    return two_sided(Patch(points, Paint(random.choice(GREENS))))


def _pot(radius: float, colour: str) -> Shape:
    top = 1.8 * radius
    shape = lathe([(0.7 * radius, 0), (radius, top), (0.88 * radius, top)], Paint(colour))
    return shape + lathe([(0.95 * radius, 0.9 * top), (0, 0.9 * top)], Paint("#33241a"))


def plant(random: Generator, height: float, pot: str) -> Shape:
    radius = 0.035 + 0.09 * height
    shape = _pot(radius, pot)
    for index, rise in enumerate(np.linspace(0.45, 1, 20)):
        turn, reach = 137.5 * index, height * random.uniform(0.03, 0.1)
        stem = tube([(0, radius, 0), (0, height * rise, reach)], 0.003, Paint(GREENS[1]))
        leaf = _leaf(random, (0.05 + 0.15 * height) * random.uniform(0.8, 1.1))
        shape += place(
            stem + place(leaf, (0, height * rise, reach), tip=40 - 90 * rise**2), (0, 0, 0), turn
        )
    return shape


def ivy(random: Generator, drop: float) -> Shape:
    shape = plant(random, 0.2, "#efe6d4")
    for x in (-0.07, 0.0, 0.06):
        for y in steps(0.1, -drop * random.uniform(0.5, 1), 0.035):
            at = (x + random.normal(0, 0.01), y, 0.11)
            shape += place(_leaf(random, 0.065), at, turn=random.normal(0, 55), tip=50)
    return shape


def framed(picture: Picture, height: float, frame: Paint) -> Shape:
    width = height * picture.shape[1] / picture.shape[0]
    shape = box((width + 0.04, height + 0.04, 0.02), frame, (0, -height / 2 - 0.02, 0.01))
    return shape + place(sheet(width, height, Paint(picture=picture)), (0, 0, 0.022))


def pinboard(random: Generator, columns: int, rows: int, cork: Paint, frame: Paint) -> Shape:
    width, height = 0.15 * columns + 0.06, 0.17 * rows + 0.04
    shape = box((width + 0.04, height + 0.04, 0.016), frame, (0, -height / 2 - 0.02, 0.008))
    shape += place(sheet(width, height, cork), (0, 0, 0.018))
    for row, column in np.ndindex(rows, columns):
        x, y = random.normal(
            (0.15 * (column - (columns - 1) / 2), 0.17 * (row - (rows - 1) / 2)), 0.008
        )
        card = sheet(0.105, 0.127, Paint(picture=snapshot(random)))
        shape += place(card, (x, y, 0.022), roll=random.normal(0, 7))
    return shape


def swag(width: float, loops: int, sag: float, count: int) -> Array:
    """Points along a string that hangs from `loops + 1` nails."""
    along = np.linspace(0, 1, count)
    y = -sag * (1 - (2 * (along * loops % 1) - 1) ** 2)
    return np.column_stack([(along - 0.5) * width, y, np.full(count, 0.06)])


def string_lights(bulbs: Array) -> Shape:
    shape = tube(bulbs, 0.004, STEEL)
    for x, y, z in bulbs:
        shape += ball(0.019, Paint("#ffe9b8", glow=1.6), (x, y - 0.022, z))
    return shape


def bunting(random: Generator, string: Array) -> Shape:
    shape = tube(string, 0.003, Paint("#e9dfc8"))
    across, up = np.meshgrid(np.linspace(-1, 1, 3), np.linspace(0.01, 1, 4))
    flag = np.dstack([0.065 * across * up, 0.17 * (up - 1), np.zeros_like(up)])
    slopes = np.degrees(np.arctan(np.gradient(string[:, 1], string[:, 0])))
    for (x, y, z), slope in zip(string[1:-1], slopes[1:-1], strict=True):
        colour = random.choice(BINDINGS[:2] + BINDINGS[4:7])
        shape += place(two_sided(Patch(flag, Paint(colour))), (x, y, z), roll=slope)
    return shape


def drape(random: Generator, width: float, height: float, paint: Paint) -> Shape:
    """Cloth that hangs in folds from the origin."""
    x, y = np.meshgrid(steps(-width / 2, width / 2, 0.01), steps(-height, 0, 0.05))
    folds = np.sin(x * 70 + 1.2 * np.sin(x * 23 + y * 1.5 + random.uniform(0, 6)))
    return two_sided(Patch(np.dstack([x * (0.85 - 0.15 * y / height), y, 0.02 * folds]), paint))


def table_lamp(base: Paint, shade: Paint) -> Shape:
    shape = lathe([(0.04, 0), (0.07, 0.05), (0.06, 0.12), (0.015, 0.18), (0.012, 0.22)], base)
    return shape + lathe([(0, 0.22), (0.115, 0.22), (0.075, 0.39), (0, 0.39)], shade)


def laptop(screen: Picture) -> Shape:
    case = Paint("#b9bcc4")
    lid = box((0.33, 0.22, 0.008), case)
    lid += place(sheet(0.31, 0.195, Paint(picture=screen, glow=1.2)), (0, 0.112, 0.005))
    shape = box((0.33, 0.012, 0.23), case) + box((0.29, 0.002, 0.11), STEEL, (0, 0.012, -0.035))
    return shape + place(lid, (0, 0.01, -0.115), tip=-14)


def mug(colour: str) -> Shape:
    paint = Paint(colour)
    shape = lathe([(0.036, 0), (0.042, 0.095), (0.036, 0.095), (0.034, 0.06), (0, 0.06)], paint)
    arc = [(0.04 + 0.028 * np.sin(a), 0.05 + 0.028 * np.cos(a), 0.0) for a in steps(0, np.pi, 0.5)]
    return shape + tube(arc, 0.006, paint)


def record_player(wood: Paint) -> Shape:
    shape = box((0.38, 0.06, 0.27), wood, radius=0.008) + drum(0.12, 0.012, STEEL, (-0.04, 0.06, 0))
    shape += drum(0.04, 0.002, Paint("#e4572e"), (-0.04, 0.072, 0))
    return shape + tube(
        [(0.14, 0.06, -0.09), (0.14, 0.09, -0.08), (0.05, 0.08, 0.06)], 0.004, BRASS
    )


def speaker(wood: Paint) -> Shape:
    shape = box((0.15, 0.25, 0.16), wood, radius=0.008)
    for radius, y in ((0.055, 0.085), (0.026, 0.195)):
        shape += place(drum(radius, 0.004, STEEL), (0, y, 0.08), tip=90)
    return shape


def clock() -> Shape:
    rim = place(drum(0.16, 0.03, Paint("#c8402d")), (0, 0, 0), tip=90)
    u, v = np.meshgrid(*[np.linspace(-1, 1, 11)] * 2)
    x, y = 0.14 * u * np.sqrt(1 - v**2 / 2), 0.14 * v * np.sqrt(1 - u**2 / 2)
    return [*rim, Patch(np.dstack([x, y, np.full_like(x, 0.032)]), Paint(picture=clock_face()))]


def skateboard(art: Picture) -> Shape:
    shape = box((0.2, 0.76, 0.012), Paint("#d9b27c"), radius=0.006)
    shape += place(sheet(0.18, 0.72, Paint(picture=art)), (0, 0.38, 0.008))
    for y in (0.14, 0.62):
        shape += tube([(-0.08, y, 0.04), (0.08, y, 0.04)], 0.008, STEEL)
        for x in (-0.06, 0.09):
            shape += place(drum(0.027, 0.03, Paint("#f2eee4")), (x, y, 0.04), roll=90)
    return shape
