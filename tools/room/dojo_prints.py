"""The dojo's pictures: mats, paper screens, ink scrolls and the garden outside."""

import cv2
import numpy as np
from numpy.random import Generator

from .paint import Picture, rgb
from .prints import disc, gradient, ridges
from .surfaces import noise, pixels, plain, polygon, shaded, worn

INK = "#23201f"
BLOSSOM = ("#f7c6d4", "#f3a6bd", "#fde4ea", "#e98aa8")
FOLIAGE = ("#4f8a45", "#6aa552", "#39703f", "#8dbb5e")


def tatami(random: Generator, width: float, depth: float) -> Picture:
    """Mats twice as long as wide, laid as bricks are, with a red ring to fight in."""
    floor = plain(width, depth, "#25402f")
    side, hem = floor.shape[0] // round(depth / 0.9), pixels(0.022)
    for row, top in enumerate(range(0, floor.shape[0], side)):
        for left in range(-(row % 2) * side, floor.shape[1], 2 * side):
            mat = floor[top + hem : top + side - hem, max(left + 2, 0) : left + 2 * side]
            if mat.size:
                tone = rgb(random.choice(("#cfc489", "#c2bd7e", "#d8c893", "#b9b878")))
                weave = 0.04 * noise(random, mat.shape, 50, 3) + 0.03 * noise(
                    random, mat.shape, 4, 14
                )
                mat[:] = shaded(np.array(tone, float), 1 + weave)
    rows, columns = np.indices(floor.shape[:2])
    radii = np.hypot(rows - floor.shape[0] / 2, columns - floor.shape[1] / 2)
    brush = pixels(0.07) * (1 + 0.25 * noise(random, floor.shape, 60, 60))
    ring = (np.abs(radii - pixels(1.45)) < brush) & (noise(random, floor.shape, 4, 9) < 1.5)
    floor[ring] = rgb("#b5362b")
    for x, y in random.uniform(0, floor.shape[1::-1], (220, 2)):
        disc(floor, x, y, random.uniform(3, 6), random.choice(BLOSSOM))
    return worn(random, floor, 0.018)


def _bamboo(random: Generator, picture: Picture, colour: str) -> None:
    height, width = picture.shape[:2]
    along = np.linspace(0, 1, 7)
    blade = along + 0.09j * np.sin(np.pi * along)
    blade = np.concatenate([blade, blade[::-1].conj()])
    for foot in random.uniform(0, width, max(2, width // pixels(0.4))):
        lean, thickness = random.normal(0, 0.06), int(random.integers(6, 14))
        joints = np.arange(height, -pixels(0.4), -pixels(random.uniform(0.24, 0.34)))
        for low, high in zip(joints, joints[1:] + 5, strict=False):
            start, end = ((round(foot + lean * (height - y)), int(y)) for y in (low, high))
            cv2.line(picture, start, end, rgb(colour), thickness, cv2.LINE_AA)
            for angle in random.uniform(0, np.pi, random.integers(0, 5)):
                size = pixels(random.uniform(0.12, 0.26))
                leaf = complex(*end) + blade * np.exp(1j * angle) * size
                polygon(picture, np.column_stack([leaf.real, leaf.imag]), colour)


def shoji(random: Generator, width: float, height: float) -> Picture:
    """Paper with the sun behind it, and the shadows of bamboo."""
    paper = gradient(pixels(width), pixels(height), ("#fff6e0", "#fdeac4", "#f1d9ae"))
    _bamboo(random, paper, "#dcd0a6")
    paper = np.asarray(cv2.GaussianBlur(paper, (0, 0), 4), np.uint8)
    _bamboo(random, paper, "#a5a87e")
    return worn(random, paper, 0.008)


def ink_scroll(random: Generator) -> Picture:
    """Brush strokes that are no script."""
    scroll = gradient(150, 440, ("#efe4c9", "#e6d8b6"))
    for middle in (85, 205, 325):
        for _ in range(6):
            bends = random.normal((75, middle), (26, 28), (3, 2))
            along = np.linspace(0, 1, 40)[:, None]
            path = (1 - along) ** 2 * bends[0] + 2 * along * (1 - along) * bends[1]
            for (x, y), radius in zip(
                path + along**2 * bends[2], np.linspace(8, 2, 40), strict=True
            ):
                disc(scroll, x, y, radius, INK)
    scroll[395:420, 22:47] = rgb("#b5362b")
    return scroll


def _tree(
    random: Generator, picture: Picture, foot: complex, size: float, leaves: tuple[str, ...]
) -> None:
    boughs = [(foot, -1j * size)]
    for level in range(5):
        tips = []
        for root, bough in boughs:
            tip = root + bough
            start, end = ((round(point.real), round(point.imag)) for point in (root, tip))
            thickness = max(1, round(size / 7 * 0.62**level))
            cv2.line(picture, start, end, rgb("#4a3329"), thickness, cv2.LINE_AA)
            tips += [(tip, 0.7 * bough * np.exp(1j * random.normal(a, 0.2))) for a in (-0.6, 0.6)]
        boughs = tips
    for tip, _ in boughs:
        for x, y in random.normal((tip.real, tip.imag), size / 5.5, (26, 2)):
            disc(picture, x, y, random.uniform(0.02, 0.05) * size, random.choice(leaves))


def landscape(random: Generator, width: float, height: float, sky: tuple[str, ...]) -> Picture:
    """A mountain, hills, and cherry trees in flower."""
    across, down = pixels(width), pixels(height)
    view = gradient(across, down, sky)
    disc(view, 0.3 * across, 0.24 * down, 0.11 * down, "#d9452f")
    peak = np.array(
        [(-0.9, 0.62), (-0.3, 0.4), (-0.07, 0.16), (0.07, 0.16), (0.3, 0.4), (0.9, 0.62)]
    )
    snow = np.array(
        [
            (-0.07, 0.16),
            (0.07, 0.16),
            (0.17, 0.27),
            (0.07, 0.24),
            (0.02, 0.3),
            (-0.06, 0.24),
            (-0.17, 0.27),
        ]
    )
    for corners, colour in ((peak, "#7f9cc0"), (snow, "#f7f9fc")):
        polygon(view, corners * down + (0.58 * across, 0), colour)
    ridges(random, view, ("#8fb2a6", "#6c9a78", "#7fae5c", "#9cc068"))
    for index, share in enumerate((0.08, 0.24, 0.42, 0.76, 0.93)):
        foot = complex(share * across, down * random.uniform(0.88, 1))
        size = down * (0.25 if index in (0, 4) else 0.13)
        _tree(random, view, foot, size, FOLIAGE if index % 2 else BLOSSOM)
    return worn(random, view, 0.008)
