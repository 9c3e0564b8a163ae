"""Things that stand on the floor. Each is built around the origin, with its front towards +z."""

from itertools import product

import numpy as np
from numpy.random import Generator

from .paint import Paint
from .shapes import Patch, Shape, ball, box, cushion, drum, lathe, place, steps, stretch, tube
from .surfaces import noise

STEEL = Paint("#26282e")
BRASS = Paint("#d2a24c")


def _legs(width: float, depth: float, height: float, paint: Paint, splay: float = 0.02) -> Shape:
    shape: Shape = []
    for sx, sz in product((-1, 1), repeat=2):
        x, z = sx * width / 2, sz * depth / 2
        shape += tube([(x + sx * splay, 0, z + sz * splay), (x, height, z)], 0.018, paint)
    return shape


def _duvet(random: Generator, left: float, right: float, top: float, paint: Paint) -> Shape:
    """Cloth that lies on a 0.9 m mattress and hangs over its front."""
    bend = np.linspace(0, np.pi / 2, 6)[1:-1]
    hang, flat = steps(-0.27, -0.06, 0.025), steps(0.42, -0.44, 0.025)
    y = np.concatenate([hang, 0.06 * np.sin(bend) - 0.06, np.zeros_like(flat)])
    z = np.concatenate([np.full_like(hang, 0.48), 0.42 + 0.06 * np.cos(bend), flat])
    x = steps(left, right, 0.025)
    points = np.dstack(np.broadcast_arrays(x[None], top + y[:, None], z[:, None]))
    points[..., 1] += 0.005 * noise(random, points.shape, 7, 4)
    points[..., 2] += 0.05 * y[:, None] * noise(random, points.shape, 40, 3)
    return [Patch(points, paint)]


def bed(random: Generator, frame: Paint, linen: Paint, quilt: Paint, throw: Paint) -> Shape:
    shape = _legs(1.85, 0.78, 0.2, frame, 0)
    shape += box((1.96, 0.12, 0.9), frame, (0, 0.16, 0), 0.01)
    shape += box((0.05, 0.78, 0.92), frame, (-0.965, 0.14, 0), 0.02)
    shape += box((0.04, 0.46, 0.94), frame, (0.975, 0.14, 0.01), 0.018)
    shape += box((1.9, 0.2, 0.88), linen, (0, 0.27, 0), 0.05)
    shape += _duvet(random, -0.45, 0.95, 0.5, quilt)
    shape += place(_duvet(random, -0.56, -0.36, 0.52, linen), (0, 0, 0.015))
    shape += place(cushion(0.64, 0.42, 0.18, linen), (-0.75, 0.58, 0.03), turn=90, tip=-58)
    for x, size, paint, roll in (
        (-0.38, 0.44, linen.tinted("#e3a72f"), 4),
        (0.04, 0.4, throw, -5),
        (0.55, 0.42, linen.tinted("#23707a"), 3),
    ):
        shape += place(cushion(size, size, 0.16, paint), (x, 0.69, -0.31), tip=-22, roll=roll)
    return shape


def chest_of_drawers(width: float, height: float, depth: float, body: Paint, front: Paint) -> Shape:
    shape = _legs(width - 0.08, depth - 0.08, 0.1, body, 0.005)
    shape += box((width, height - 0.1, depth), body, (0, 0.1, 0), 0.008)
    count = round(height / 0.24)
    pitch = (height - 0.13) / count
    for index in range(count):
        bottom = 0.12 + index * pitch
        shape += box((width - 0.04, pitch - 0.015, 0.02), front, (0, bottom, depth / 2))
        shape += ball(0.016, BRASS, (0, bottom + pitch / 2, depth / 2 + 0.022))
    return shape


def desk(top: Paint, drawers: Paint) -> Shape:
    shape = box((1.25, 0.035, 0.58), top, (0, 0.715, 0), 0.008)
    shape += place(chest_of_drawers(0.38, 0.715, 0.5, top, drawers), (0.41, 0, 0))
    for z in (-0.24, 0.24):
        shape += tube([(-0.58, 0, z), (-0.56, 0.72, z)], 0.018, STEEL)
    return shape + tube([(-0.575, 0.2, -0.24), (-0.575, 0.2, 0.24)], 0.012, STEEL)


def chair(seat: Paint, legs: Paint) -> Shape:
    shape = _legs(0.32, 0.32, 0.43, legs, 0.03)
    shape += box((0.42, 0.04, 0.4), seat, (0, 0.42, 0), 0.018)
    for x in (-0.16, 0.16):
        shape += tube([(x, 0.44, -0.17), (x, 0.82, -0.225)], 0.015, legs)
        shape += tube([(x * 1.1, 0.2, -0.175), (x * 1.1, 0.2, 0.175)], 0.01, legs)
    for bottom, height, z in ((0.7, 0.14, -0.19), (0.57, 0.06, -0.172)):
        shape += place(box((0.41, height, 0.024), seat, radius=0.011), (0, bottom, z), tip=-8)
    return shape


def shelving(width: float, depth: float, levels: list[float], paint: Paint) -> Shape:
    """An open case. `levels` are the heights of its shelves' upper faces."""
    shape = box((width, levels[-1] - 0.01, 0.012), paint, (0, 0, 0.006 - depth / 2))
    for side in (-1, 1):
        shape += box((0.024, levels[-1], depth), paint, (side * (width / 2 - 0.012), 0, 0))
    for level in levels:
        shape += box((width - 0.048, 0.024, depth), paint, (0, level - 0.024, 0))
    return shape


def pouf(paint: Paint) -> Shape:
    angles = np.linspace(-np.pi / 2, np.pi / 2, 14)
    side = [(0.15 + 0.08 * np.cos(a) ** 0.6, 0.19 + 0.19 * np.sin(a)) for a in angles]
    return lathe([*side, (0, 0.37)], paint)


def trunk(paint: Paint, straps: Paint) -> Shape:
    shape = box((0.62, 0.28, 0.34), paint, radius=0.014)
    shape += box((0.63, 0.1, 0.35), paint, (0, 0.283, 0), 0.025)
    for x in (-0.19, 0.19):
        shape += box((0.04, 0.388, 0.36), straps, (x, 0, 0), 0.014)
    return shape + box((0.05, 0.07, 0.012), BRASS, (0, 0.24, 0.178))


def floor_lamp(shade: Paint) -> Shape:
    shape = drum(0.13, 0.025, STEEL) + tube([(0, 0, 0), (0, 1.4, 0)], 0.011, BRASS)
    return shape + lathe([(0, 1.42), (0.18, 1.42), (0.125, 1.7), (0, 1.7)], shade)


def guitar(wood: Paint) -> Shape:
    body: Shape = []
    for radius, height, depth in ((0.185, 0.185, 0.09), (0.14, 0.39, 0.088)):
        body += place(drum(radius, depth, wood.tinted("#e8a552")), (0, height, -0.045), tip=90)
    body += place(drum(0.045, 0.003, STEEL), (0, 0.37, 0.045), tip=90)
    body += box((0.13, 0.025, 0.012), STEEL, (0, 0.16, 0.048))
    body += box((0.05, 0.48, 0.025), wood.tinted("#4a2c1c"), (0, 0.42, 0.04))
    body += box((0.075, 0.14, 0.02), wood.tinted("#8a5430"), (0, 0.89, 0.035), 0.009)
    return place(body, (0, 0.01, 0), tip=-12)


def sneakers(paint: Paint) -> Shape:
    shoe = box((0.095, 0.025, 0.27), Paint("#f2eee4"), radius=0.012)
    shoe += place(stretch(ball(0.045, paint), (1, 1, 2.8)), (0, 0.032, 0))
    shoe += lathe([(0.044, 0.02), (0.038, 0.11), (0.03, 0.11), (0, 0.05)], paint, (0, 0, -0.08))
    return place(shoe, (-0.06, 0, 0), turn=-5) + place(shoe, (0.06, 0, 0.02), turn=9)
