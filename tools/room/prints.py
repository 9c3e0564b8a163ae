"""Printed things: posters, snapshots, a screen, a clock face, and the view from the window."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from .paint import Picture, rgb
from .surfaces import noise, polygon

SUNSET = ("#35306b", "#a8487a", "#f2784b", "#ffd27a")
PAPER = "#f3e7cf"
INK = "#1c2033"
BRIGHTS = ("#e4572e", "#f3a712", "#1f7a8c", "#22304a", "#d98c8c", "#5b8c5a", PAPER)


def gradient(width: int, height: int, colours: Sequence[str]) -> Picture:
    stops = np.array([rgb(colour) for colour in colours], np.uint8)[:, None]
    return np.asarray(cv2.resize(stops, (width, height), interpolation=cv2.INTER_LINEAR), np.uint8)


def disc(picture: Picture, x: float, y: float, radius: float, colour: str) -> None:
    cv2.circle(picture, (round(x), round(y)), round(radius), rgb(colour), -1, cv2.LINE_AA)


def caption(picture: Picture, text: str, baseline: int, size: int, colour: str) -> None:
    face = cv2.FontFace("sans")
    width = cv2.getTextSize((0, 0), text, (0, 0), face, size, 800)[2]
    start = ((picture.shape[1] - width) // 2, baseline)
    cv2.putText(picture, text, start, rgb(colour), face, size, 800)


def ridges(random: Generator, picture: Picture, colours: Sequence[str]) -> None:
    height, width = picture.shape[:2]
    for level, colour in zip(np.linspace(0.5, 0.8, len(colours)), colours, strict=True):
        crest = height * (level + random.normal(0, 0.055, 8))
        ridge = np.column_stack([np.linspace(0, width, 8), crest])
        polygon(picture, np.vstack([ridge, (width, height), (0, height)]), colour)


def mountains(random: Generator, title: str) -> Picture:
    poster = gradient(220, 310, ("#1f7a8c", "#f6d9a0", "#f2784b", "#f2784b"))
    disc(poster, 140, 115, 44, "#fff4d6")
    ridges(random, poster, ("#c8553d", "#7d3c52", "#3d3154", INK))
    caption(poster, title, 294, 34, PAPER)
    return poster


def sunburst(title: str, subtitle: str) -> Picture:
    poster = gradient(240, 340, ("#f3a712", "#f08a24"))
    for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False):
        rays = [(120 + 400 * np.cos(a), 130 + 400 * np.sin(a)) for a in (angle, angle + 0.26)]
        polygon(poster, [(120, 130), *rays], "#d63d2a")
    disc(poster, 120, 130, 84, INK)
    caption(poster, title, 156, 72, PAPER)
    poster[268:] = rgb(INK)
    caption(poster, subtitle, 315, 32, "#f3a712")
    return poster


def planets(random: Generator, title: str) -> Picture:
    poster = gradient(220, 310, ("#11142b", "#27306b"))
    for x, y in random.uniform(0, (220, 310), (70, 2)):
        disc(poster, x, y, 1, PAPER)
    for index, colour in enumerate(BRIGHTS[:3] + BRIGHTS[4:6]):
        orbit, angle = 38 + 19 * index, random.uniform(0, 2 * np.pi)
        cv2.circle(poster, (110, 130), orbit, rgb("#7f8ac4"), 1, cv2.LINE_AA)
        x, y = 110 + orbit * np.cos(angle), 130 + orbit * np.sin(angle)
        disc(poster, x, y, random.uniform(7, 14), colour)
    disc(poster, 110, 130, 22, "#ffd27a")
    caption(poster, title, 290, 36, PAPER)
    return poster


def geometric(random: Generator, columns: int, rows: int) -> Picture:
    side = 56
    poster = gradient(columns * side, rows * side, (PAPER,))
    for row, column in np.ndindex(rows, columns):
        tile = gradient(side, side, (random.choice(BRIGHTS),))
        x, y = random.integers(0, 3, 2) * side / 2
        disc(tile, x, y, side / 2 if side / 2 in (x, y) else side, random.choice(BRIGHTS))
        poster[row * side : (row + 1) * side, column * side : (column + 1) * side] = tile
    return poster


def snapshot(random: Generator) -> Picture:
    skies = ("#7ec4e0", "#f6d9a0", "#f2784b", "#a8487a", "#bfe3d0")
    view = gradient(40, 40, random.choice(skies, 2).tolist())
    disc(view, random.uniform(8, 32), random.uniform(8, 18), 5, "#fff4d6")
    ridges(random, view, random.choice(BRIGHTS[:6], 2).tolist())
    card = gradient(48, 58, ("#f7f3ea",))
    card[4:44, 4:44] = view
    return card


def editor_screen(random: Generator) -> Picture:
    screen = gradient(160, 100, ("#1b2238",))
    screen[:, :26] = rgb("#2b3554")
    for y in range(8, 94, 7):
        x = 32 + 8 * int(random.integers(3))
        for length in random.integers(8, 30, random.integers(1, 5)):
            screen[y : y + 3, x : x + length] = rgb(
                random.choice(("#7ee0d0", "#ffb86b", "#ff8fb3"))
            )
            x += length + 4
    return screen


def clock_face() -> Picture:
    face = gradient(120, 120, (PAPER,))
    for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False):
        disc(face, 60 + 48 * np.cos(angle), 60 + 48 * np.sin(angle), 3, INK)
    for tip in ((40, 78), (88, 30)):
        cv2.line(face, (60, 60), tip, rgb(INK), 4, cv2.LINE_AA)
    return face


def skyline(random: Generator) -> Picture:
    width, height = 560, 520
    view = gradient(width, height, (*SUNSET, SUNSET[-1]))
    cloud = np.clip(noise(random, view.shape, 16, 110) - 0.5, 0, 1)[..., None] * 0.55
    view = (view * (1 - cloud) + cloud * np.array(rgb("#ffc9a3"))).astype(np.uint8)
    disc(view, 350, 270, 34, "#fff6d8")
    for level, colour in ((310, "#c9677a"), (350, "#7c4673"), (400, "#392c54")):
        left = 0
        while left < width:
            right, top = left + int(random.integers(26, 60)), level + int(random.integers(-45, 35))
            view[top:, left : right - 2] = rgb(colour)
            for y in range(top + 6, height, 12):
                for x in range(left + 4, right - 8, 9):
                    if level > 310 and random.random() < 0.3:
                        view[y : y + 6, x : x + 4] = rgb("#ffd98a")
            left = right
    return np.asarray(view)
