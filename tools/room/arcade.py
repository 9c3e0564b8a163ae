"""A cellar arcade at night. North is -z: the mural, between two banks of machines."""

from collections.abc import Iterator
from itertools import cycle

import numpy as np
from numpy.random import Generator

from . import arcade_prints, clutter, neon, prints, surfaces
from .arcade_prints import CYAN, GREEN, NEON, PINK, VIOLET, YELLOW
from .furniture import STEEL
from .paint import Paint
from .room import Lamp, Room, Wall, walls
from .shapes import Shape, ball, box, cushion, drum, lathe, place, sheet, tube
from .walk import WIDE_ROOM_GRIPS, Walk

WIDTH, HEIGHT, DEPTH = 7.6, 3.0, 6.0
SEED = 23
NORTH, EAST, SOUTH, WEST = walls(WIDTH, DEPTH)
CASE, CHROME = Paint("#26213f"), Paint("#b9bcd0")
TITLES = ("ZAP", "COMET", "DRIFT", "K.O.", "LAZER", "ORBIT", "TURBO", "NOVA", "BLITZ", "HYPER")

type Games = Iterator[tuple[str, str]]
"""The title and colour of each next machine."""


def build_arcade() -> Room:
    random = np.random.default_rng(SEED)
    room = Room((WIDTH, HEIGHT, DEPTH), Walk(48, (0, 0), (2.4, 1.7), WIDE_ROOM_GRIPS))
    games = zip(TITLES, cycle(NEON))
    _shell(room, random)
    _machines(room, random, games, NORTH, (-3.2, -2.45, 2.45, 3.2))
    _machines(room, random, games, WEST, (-1.85, -1.1, -0.35, 0.4, 1.15))
    _signs(room, random)
    _bar(room, random)
    _lounge(room, random)
    return room


def _shell(room: Room, random: Generator) -> None:
    floor = sheet(WIDTH, DEPTH, Paint(picture=arcade_prints.carpet(random, WIDTH, DEPTH)), 0.06)
    boards = Paint("#6f6aa8", surfaces.planks(random, WIDTH, DEPTH))
    room.fittings += place(floor, (0, 0, 0), tip=-90)
    room.fittings += place(sheet(WIDTH, DEPTH, boards, 0.12), (0, HEIGHT, 0), tip=90)
    for wall, colour in ((NORTH, CYAN), (EAST, PINK), (SOUTH, CYAN), (WEST, PINK)):
        grey = surfaces.bricks(random, wall.length, HEIGHT).max(axis=2, keepdims=True)
        brick = sheet(wall.length, HEIGHT, Paint("#9a90d2", grey.repeat(3, axis=2)), 0.045)
        room.fittings += wall.put(brick, 0, HEIGHT / 2)
        room.fittings += wall.put(box((wall.length, 0.12, 0.04), CASE), 0)
        half = wall.length / 2 - 0.1
        room.fittings += wall.put(neon.glass([(-half, 0), (half, 0)], colour), 0, HEIGHT - 0.16)
    for x, colour in ((-1.9, "#ffb0e0"), (1.9, "#a8e6ff")):
        room.lamps.append(Lamp("AREA", (x, HEIGHT - 0.1, 0), colour, 70, 1.4, (x, 0, 0)))
        room.lamps.append(Lamp("POINT", (x, 1.6, 0), colour, 30, 0.5))


def _machine(random: Generator, title: str, colour: str) -> Shape:
    shape = box((0.62, 0.88, 0.6), CASE) + box((0.62, 0.9, 0.36), CASE, (0, 0.88, -0.12))
    shape += box((0.62, 0.2, 0.56), CASE, (0, 1.6, -0.02))
    shape += place(box((0.62, 0.07, 0.3), Paint(colour), radius=0.012), (0, 0.9, 0.21), tip=10)
    screen = sheet(0.52, 0.44, Paint(picture=arcade_prints.game_screen(random), glow=1.25), 1)
    sign = sheet(0.6, 0.175, Paint(picture=arcade_prints.marquee(title, colour), glow=1.1), 1)
    shape += place(screen, (0, 1.3, 0.11), tip=-10) + place(sign, (0, 1.7, 0.263))
    art = Paint(picture=arcade_prints.side_art(random, colour))
    for side in (-1, 1):
        shape += box((0.025, 1.82, 0.62), Paint(colour), (side * 0.32, 0, 0))
        shape += place(sheet(0.58, 1.76, art, 0.06), (side * 0.334, 0.91, 0), turn=90 * side)
        x = side * 0.15 - 0.07
        shape += tube([(x, 0.95, 0.24), (x, 1.04, 0.25)], 0.006, CHROME)
        shape += ball(0.022, Paint("#ff4040"), (x, 1.05, 0.25))
        shape += box((0.05, 0.07, 0.01), Paint("#ff7a3c", glow=1.2), (side * 0.06, 0.55, 0.31))
    return shape + box((0.26, 0.36, 0.012), STEEL, (0, 0.32, 0.3))


def _machines(
    room: Room, random: Generator, games: Games, wall: Wall, places: tuple[float, ...]
) -> None:
    for right, (title, colour) in zip(places, games, strict=False):
        machine = wall.put(_machine(random, title, colour), right, out=0.34)
        room.stand(f"machine_{len(room.furniture) + 1:02}", machine)


def _signs(room: Room, random: Generator) -> None:
    mural = Paint(picture=arcade_prints.mural(random, 3.8, 2.2), glow=0.9)
    room.fittings += NORTH.put(box((3.9, 2.3, 0.04), STEEL), 0, 0.3)
    room.fittings += NORTH.put(sheet(3.8, 2.2, mural, 1), 0, 1.45, 0.025)
    for right in (-2.85, 2.85):
        room.fittings += NORTH.put(neon.bolt(0.65, YELLOW), right, 2.28)
    room.fittings += WEST.put(neon.lettering("ARCADE", 0.5, CYAN), -0.35, 2.25)
    room.fittings += SOUTH.put(neon.lettering("FIGHT", 0.62, PINK), 0, 1.85)
    room.fittings += EAST.put(neon.lettering("PLAY", 0.42, GREEN), 0.3, 2.3)
    for right, poster in (
        (-3.0, prints.planets(random, "ORBIT")),
        (-2.05, prints.sunburst("K.O.", "FINALS")),
        (2.05, prints.mountains(random, "DRIFT")),
        (3.0, prints.geometric(random, 3, 4)),
    ):
        room.fittings += SOUTH.put(clutter.framed(poster, 0.95, CHROME), right, 1.65)


def _bar(room: Room, random: Generator) -> None:
    front = Paint("#8c7fd0", surfaces.stripes(random, ("#463a8c", "#2a2360", "#6a5cc0")), 0.6)
    counter = box((3.0, 1.0, 0.4), front) + box((3.1, 0.05, 0.48), CHROME, (0, 1.0, 0), 0.015)
    counter += place(neon.glass([(-1.45, 0), (1.45, 0)], VIOLET), (0, 0.93, 0.17))
    room.stand("counter", EAST.put(counter, 0.3, out=0.25))
    for up in (1.35, 1.72):
        shelf = box((2.8, 0.03, 0.16), CHROME, (0, -0.03, 0))
        for x in np.arange(-1.3, 1.3, 0.15):
            tall = random.uniform(0.16, 0.26)
            profile = [(0.035, 0), (0.035, 0.6 * tall), (0.012, 0.8 * tall), (0.012, tall)]
            bottle = Paint(random.choice(NEON), glow=random.uniform(0.3, 0.9))
            shelf += lathe(profile, bottle, (x + random.normal(0, 0.02), 0, 0))
        room.fittings += EAST.put(shelf, 0.3, up, 0.09)
    for number, right in enumerate((-0.7, 0.3, 1.3), start=1):
        stool = drum(0.17, 0.02, CHROME) + tube([(0, 0, 0), (0, 0.68, 0)], 0.025, CHROME)
        stool += drum(0.18, 0.08, Paint("#e0336f"), (0, 0.68, 0))
        room.stand(f"stool_0{number}", EAST.put(stool, right, out=0.68))


def _lounge(room: Room, random: Generator) -> None:
    velvet = Paint("#1fa5b5", surfaces.cloth(random), repeat=1.5)
    sofa = box((2.2, 0.42, 0.68), velvet, radius=0.06)
    sofa += box((2.2, 0.85, 0.2), velvet, (0, 0, -0.25), 0.07)
    for side, dye in ((-1, YELLOW), (1, PINK)):
        sofa += box((0.2, 0.62, 0.7), velvet, (side * 1.1, 0, 0), 0.07)
        pillow = cushion(0.42, 0.42, 0.16, velvet.tinted(dye))
        sofa += place(pillow, (side * 0.7, 0.62, -0.06), tip=-20, roll=side * 6)
    room.stand("sofa", SOUTH.put(sofa, 0, out=0.38))
    for number, right in enumerate((-1.7, 1.7), start=1):
        plant = clutter.plant(random, 1.05, "#e9dfc8")
        room.stand(f"plant_0{number}", SOUTH.put(plant, right, out=0.3))
