"""Pictures of materials. No two planks, bricks or leaves are alike: repeats confuse COLMAP."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from .paint import Array, Picture, rgb

PIXELS_PER_METRE = 320


def pixels(metres: float) -> int:
    return round(metres * PIXELS_PER_METRE)


def noise(random: Generator, shape: tuple[int, ...], tall: float, wide: float) -> Array:
    """Smooth noise of about unit spread, with blobs `tall` by `wide` pixels."""
    coarse = random.normal(size=(int(shape[0] / tall) + 2, int(shape[1] / wide) + 2))
    return np.asarray(cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC))


def shaded(colours: Array | Picture, shade: Array) -> Picture:
    return np.clip(colours * shade[..., None], 0, 255).astype(np.uint8)


def worn(random: Generator, picture: Picture, amount: float) -> Picture:
    mottle = sum(noise(random, picture.shape, size, size) for size in (3, 9, 40))
    return shaded(picture, np.asarray(1 + amount * mottle))


def plain(width: float, height: float, colour: str) -> Picture:
    return np.full((pixels(height), pixels(width), 3), rgb(colour), np.uint8)


def _grain(random: Generator, shape: tuple[int, ...]) -> Array:
    rings = np.sin(np.arange(shape[0])[:, None] * 0.55 + 4 * noise(random, shape, 30, 170))
    streaks = noise(random, shape, 2.5, 60)
    return 1 + 0.04 * rings + 0.035 * streaks + 0.04 * noise(random, shape, 16, 110)


def wood(random: Generator) -> Picture:
    base = plain(2, 2, "#e6e6e6")
    return shaded(base, _grain(random, base.shape))


def cloth(random: Generator) -> Picture:
    return worn(random, plain(1.5, 1.5, "#ececec"), 0.025)


def planks(random: Generator, width: float, depth: float) -> Picture:
    floor = plain(width, depth, "#3a2415")
    tones = ["#b98552", "#a87344", "#c4935e", "#96633a", "#b07c4c", "#cb9f6b"]
    row = pixels(0.115)
    for top in range(0, floor.shape[0], row):
        left = -pixels(random.uniform(0, 0.4))
        while left < floor.shape[1]:
            right = left + pixels(random.uniform(0.45, 1.0))
            plank = floor[top + 1 : top + row, max(left + 2, 0) : right]
            if plank.size:
                shade = _grain(random, plank.shape)
                y, x = np.indices(shade.shape)
                for _ in range(random.integers(0, 3)):
                    knot_y, knot_x = random.uniform(0, shade.shape)
                    spread = ((x - knot_x) / 1.7) ** 2 + (y - knot_y) ** 2
                    shade *= 1 - 0.45 * np.exp(-spread / random.uniform(5, 22))
                plank[:] = shaded(np.array(rgb(random.choice(tones)), float), shade)
            left = right
    return floor


def bricks(random: Generator, width: float, height: float) -> Picture:
    wall = plain(width, height, "#c2ad96")
    tones = ["#a9563c", "#b96647", "#964a36", "#c27a56", "#a35f48", "#7f4234", "#b15b3d"]
    course, joint = pixels(0.082), pixels(0.01)
    for index, top in enumerate(range(0, wall.shape[0], course)):
        left = -pixels(0.12 * (index % 2) + random.uniform(0, 0.04))
        while left < wall.shape[1]:
            right = left + pixels(random.uniform(0.21, 0.27) / (1 + (random.random() < 0.15)))
            brick = wall[top + joint : top + course, max(left + joint, 0) : max(right, 0)]
            if brick.size:
                shade = 1 + 0.06 * noise(random, brick.shape, 9, 16)
                shade[:2] *= 1.12
                shade[-2:] *= 0.68
                brick[:] = shaded(np.array(rgb(random.choice(tones)), float), shade)
            left = right
    return worn(random, wall, 0.03)


def polygon(picture: Picture, corners: Sequence[Sequence[float]] | Array, colour: str) -> None:
    fixed_point = np.round(np.array(corners) * 16).astype(np.int32)
    cv2.fillPoly(picture, [fixed_point], rgb(colour), cv2.LINE_AA, shift=4)


def _sprig(random: Generator, paper: Picture, root: complex, colour: str) -> None:
    heading, curl = random.uniform(0, 2 * np.pi), random.normal(0, 0.16)
    along = np.linspace(0, 1, 8)
    blade = along + 0.2j * np.sin(np.pi * along)
    blade = np.concatenate([blade, blade[::-1].conj()])
    leaves = int(random.integers(4, 8))
    at = root - np.exp(1j * heading) * leaves * pixels(0.011)
    for index in range(leaves):
        side = 0 if index == leaves - 1 else (-1) ** index * random.uniform(0.6, 1.0)
        leaf = at + blade * np.exp(1j * (heading + side)) * pixels(random.uniform(0.045, 0.07))
        polygon(paper, np.column_stack([leaf.real, leaf.imag]), colour)
        at += np.exp(1j * heading) * pixels(0.018)
        heading += curl


def wallpaper(random: Generator, width: float, height: float, colours: Sequence[str]) -> Picture:
    """Scattered sprigs and berries. `colours` is the ground, the berries, then the sprigs."""
    paper = plain(width, height, colours[0])
    pitch = pixels(0.19)
    for row, y in enumerate(range(0, paper.shape[0] + pitch, pitch)):
        for x in range(-(row % 2) * pitch // 2, paper.shape[1] + pitch, pitch):
            root = complex(*random.normal((x, y), pitch / 9))
            _sprig(random, paper, root, random.choice(colours[2:]))
            for berry in random.normal((x + pitch / 2, y + pitch / 3), 6, (random.integers(4), 2)):
                cv2.circle(paper, berry.astype(int).tolist(), 3, rgb(colours[1]), -1, cv2.LINE_AA)
    return worn(random, paper, 0.012)


def kilim(random: Generator, width: float, depth: float) -> Picture:
    rug = plain(width, depth, "#e3d3b4")
    dyes = ["#e3d3b4", "#e0a23c", "#1f5560", "#22304a", "#d9733f", "#7fa69a"]
    rows, columns = rug.shape[:2]
    for inset, colour in ((0.025, "#22304a"), (0.15, "#e3d3b4"), (0.17, "#9c2f2a")):
        rug[pixels(inset) : -pixels(inset), pixels(inset) : -pixels(inset)] = rgb(colour)

    def diamond(x: float, y: float, radius: float, rings: int) -> None:
        for ring, dye in enumerate(random.permutation(dyes)[:rings]):
            r = pixels(radius) * (1 - ring / rings) * random.uniform(0.92, 1.05)
            polygon(rug, [(x - r, y), (x, y - r), (x + r, y), (x, y + r)], dye)

    edge = pixels(0.088)
    for x in np.linspace(edge, columns - edge, round(width / 0.12)):
        for y in (edge, rows - edge):
            diamond(x, y, 0.048, 2)
    for y in np.linspace(edge, rows - edge, round(depth / 0.12))[1:-1]:
        for x in (edge, columns - edge):
            diamond(x, y, 0.048, 2)
    for x in np.linspace(pixels(0.25), columns - pixels(0.25), 13):
        for y in np.linspace(pixels(0.25), rows - pixels(0.25), 6):
            diamond(x + random.normal(0, 4), y + random.normal(0, 4), random.uniform(0.02, 0.04), 2)
    for share, radius, rings in ((0.25, 0.24, 4), (0.75, 0.24, 5), (0.5, 0.36, 6)):
        diamond(columns * share, rows / 2, radius, rings)
    weft = noise(random, rug.shape, 40, 2.5)
    return worn(random, shaded(rug, 1 + 0.03 * weft), 0.025)


def patchwork(random: Generator, width: float, depth: float, dyes: Sequence[str]) -> Picture:
    quilt = plain(width, depth, dyes[0])
    side = pixels(0.14)
    for y in range(0, quilt.shape[0], side):
        for x in range(0, quilt.shape[1], side):
            square = np.array([(x, y), (x + side, y), (x + side, y + side), (x, y + side)], float)
            polygon(quilt, square, random.choice(dyes))
            polygon(quilt, np.roll(square, random.integers(4), axis=0)[:3], random.choice(dyes))
    return worn(random, quilt, 0.018)


def stripes(random: Generator, dyes: Sequence[str]) -> Picture:
    fabric = plain(0.6, 0.6, dyes[0])
    top = 0
    while top < fabric.shape[0]:
        fabric[top:] = rgb(random.choice(dyes))
        top += pixels(random.uniform(0.015, 0.06))
    return worn(random, fabric, 0.025)
