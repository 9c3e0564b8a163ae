"""The arcade's pictures: its carpet, its games and their marquees, and a mural."""

import cv2
import numpy as np
from numpy.random import Generator

from .paint import Picture, rgb
from .prints import caption, disc, gradient, ridges
from .surfaces import pixels, plain, polygon, worn

PINK, CYAN, YELLOW, GREEN, VIOLET = NEON = ("#ff3fa4", "#2fe0ff", "#ffd23f", "#58f59a", "#a56bff")
NIGHT = "#120b2e"


def carpet(random: Generator, width: float, depth: float) -> Picture:
    floor = plain(width, depth, "#332b72")
    pitch, stroke = pixels(0.42), pixels(0.016)
    for y in range(0, floor.shape[0] + pitch, pitch):
        for x in range(0, floor.shape[1] + pitch, pitch):
            at, size = (
                complex(*random.normal((x, y), pitch / 6)),
                pixels(random.uniform(0.06, 0.12)),
            )
            along = np.linspace(0, 1, (4, 5, 24, 7)[kind := random.integers(4)])
            zigzag = 3 * (along - 0.5) + 0.3j * (-1) ** np.arange(len(along))
            outline = zigzag if kind == 3 else np.exp(2j * np.pi * along)
            figure = at + size * outline * np.exp(1j * random.uniform(0, 7))
            corners = np.column_stack([figure.real, figure.imag]).astype(np.int32)
            dye = [0.72 * part for part in rgb(random.choice(NEON))]
            cv2.polylines(floor, [corners], False, dye, stroke, cv2.LINE_AA)
            for dot in random.normal((x + pitch / 2, y + pitch / 2), pitch / 5, (2, 2)):
                disc(floor, dot[0], dot[1], 5, "#7d74c9")
    return worn(random, floor, 0.03)


def _sprite(random: Generator, picture: Picture, x: int, y: int, dot: int, colour: str) -> None:
    half = random.random((6, 4)) < 0.6
    mask = np.hstack([half, half[:, -2::-1]]).repeat(dot, axis=0).repeat(dot, axis=1)
    picture[y : y + mask.shape[0], x : x + mask.shape[1]][mask] = rgb(colour)


def game_screen(random: Generator) -> Picture:
    screen = gradient(160, 130, (NIGHT, random.choice(("#1b2f8a", "#5a1470", "#0c4a52"))))
    if random.random() < 0.5:
        disc(screen, random.uniform(40, 120), 55, 26, YELLOW)
        ridges(random, screen, (PINK, VIOLET, NIGHT))
    else:
        for y in (22, 48, 74):
            colour = random.choice(NEON)
            for x in range(12, 135, 28):
                _sprite(random, screen, x, y, 3, colour)
    _sprite(random, screen, int(random.integers(20, 110)), 102, 4, "#ffffff")
    caption(screen, f"{random.integers(100_000):06}", 15, 15, "#ffffff")
    return screen


def marquee(title: str, colour: str) -> Picture:
    sign = gradient(260, 76, ("#ffffff", colour, colour))
    caption(sign, title, 56, 50, NIGHT)
    return sign


def side_art(random: Generator, colour: str) -> Picture:
    art = gradient(110, 300, (NIGHT, "#241a52"))
    for top in range(int(random.integers(130, 170)), 300, 40):
        polygon(art, [(0, top), (110, top - 50), (110, top - 32), (0, top + 18)], colour)
    _sprite(random, art, 20, 22, 10, colour)
    return art


def mural(random: Generator, width: float, height: float) -> Picture:
    """A striped sun sets behind a city, over a grid."""
    across, down = pixels(width), pixels(height)
    horizon = round(0.68 * down)
    sky = gradient(across, horizon, (NIGHT, "#3b1470", "#b0248c", "#ff7a59"))
    for x, y in random.uniform(0, (across, horizon / 2), (160, 2)):
        disc(sky, x, y, random.uniform(1, 3), "#ffffff")
    rows, columns = np.indices(sky.shape[:2])
    sun = np.hypot(rows - 0.42 * down, columns - across / 2) < 0.33 * down
    sun &= rows % 34 > (rows - 0.3 * down) / 14
    sky[sun] = gradient(across, horizon, ("#fff27a", YELLOW, PINK))[sun]
    left = 0
    while left < across:
        right = left + int(random.integers(40, 90))
        rise = random.uniform(0.3, 1) * (0.06 + abs(left / across - 0.5)) * 0.7 * down
        sky[horizon - int(rise) :, left : right - 4] = rgb("#1a1040")
        for y in range(horizon - int(rise) + 8, horizon - 8, 18):
            for x in range(left + 6, right - 14, 14):
                if random.random() < 0.35:
                    sky[y : y + 9, x : x + 7] = rgb(random.choice((CYAN, YELLOW, PINK)))
        left = right
    ground = gradient(across, down - horizon, ("#4a1266", NIGHT))
    for y in (len(ground) * np.linspace(0, 1, 7) ** 2).astype(int).tolist():
        cv2.line(ground, (0, y), (across, y), rgb(CYAN), 3, cv2.LINE_AA)
    for x in range(-12, 13):
        ends = (across // 2 + x * across // 24, 0), (across // 2 + x * across // 8, len(ground))
        cv2.line(ground, *ends, rgb(CYAN), 3, cv2.LINE_AA)
    return np.vstack([sky, ground])
