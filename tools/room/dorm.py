"""The dorm room at sunset. North is -z: the brick wall, with the bed, the desk and the window."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from . import clutter, furniture, prints, surfaces
from .furniture import BRASS, STEEL
from .paint import Paint, Picture
from .room import LAMPLIGHT, Lamp, Room, walls
from .shapes import Shape, ball, box, lathe, place, sheet, tube
from .walk import Grip, Walk

WIDTH, HEIGHT, DEPTH = 4.0, 2.5, 3.0
WINDOW_LEFT, WINDOW_RIGHT, WINDOW_SILL, WINDOW_TOP = 0.4, 1.5, 0.95, 2.1
TRIM = Paint("#efe6d4")
SEED = 4
NORTH, EAST, SOUTH, WEST = walls(WIDTH, DEPTH)
# Walls from eye level, the floor from the chest, then furniture from a crouch.
GRIPS = (
    Grip(0.0, 1.55, -7, 1.0),
    Grip(0.3, 1.62, -3, 0.982),
    Grip(0.9, 1.62, -2, 0.946),
    Grip(1.2, 1.45, -33, 0.928),
    Grip(1.95, 1.42, -35, 0.883),
    Grip(2.25, 1.02, -15, 0.865),
    Grip(2.8, 0.98, -13, 0.832),
    Grip(3.0, 1.2, -8, 0.82),
)


@dataclass(frozen=True)
class Stock:
    """The materials that many things share."""

    random: Generator
    oak: Paint
    walnut: Paint
    linen: Paint
    shade: Paint

    def striped(self, *dyes: str) -> Paint:
        return Paint(picture=surfaces.stripes(self.random, dyes))


def build_dorm() -> Room:
    random = np.random.default_rng(SEED)
    oak = Paint("#dcae74", surfaces.wood(random), repeat=2)
    linen = Paint("#f6efe2", surfaces.cloth(random), repeat=1.5)
    shade = Paint(picture=prints.gradient(8, 64, ("#f5a95c", "#fff0c8", "#ffc678")), glow=1.1)
    stock = Stock(random, oak, oak.tinted("#93603c"), linen, shade)
    room = Room((WIDTH, HEIGHT, DEPTH), Walk(33, (0, 0.25), (1.5, 0.85), GRIPS))
    for add in (_shell, _window, _sleeping_corner, _study_corner, _east, _south, _west):
        add(room, stock)
    return room


def _wall_piece(picture: Picture, left: float, right: float, bottom: float, top: float) -> Shape:
    """The part of a picture of the whole north wall that lies within these bounds."""
    rows = slice(surfaces.pixels(HEIGHT - top), surfaces.pixels(HEIGHT - bottom))
    columns = slice(surfaces.pixels(left + WIDTH / 2), surfaces.pixels(right + WIDTH / 2))
    piece = sheet(right - left, top - bottom, Paint(picture=picture[rows, columns]), 0.028)
    return NORTH.put(piece, (left + right) / 2, (bottom + top) / 2)


def _shell(room: Room, stock: Stock) -> None:
    random = stock.random
    floor = sheet(WIDTH, DEPTH, Paint(picture=surfaces.planks(random, WIDTH, DEPTH)), 0.025)
    rug = sheet(2.3, 1.35, Paint(picture=surfaces.kilim(random, 2.3, 1.35)), 0.02)
    room.fittings += place(floor, (0, 0, 0), tip=-90) + place(rug, (-0.05, 0.004, 0.3), 3, -90)

    boards = surfaces.planks(random, WIDTH, DEPTH) // 3 + np.array([165, 170, 170], np.uint8)
    room.fittings += place(sheet(WIDTH, DEPTH, Paint(picture=boards), 0.06), (0, HEIGHT, 0), tip=90)
    for x in (-1.4, -0.47, 0.47, 1.4):
        room.fittings += box((0.09, 0.08, DEPTH), stock.walnut, (x, HEIGHT - 0.08, 0))
    room.fittings += lathe([(0, -0.1), (0.12, -0.08), (0.19, 0)], stock.shade, (0, HEIGHT, 0.1))
    room.lamps.append(Lamp("AREA", (0, HEIGHT - 0.12, 0.1), "#ffecd8", 18, 0.5, (0, 0, 0.1)))
    room.lamps.append(Lamp("POINT", (0, 1.75, 0.2), "#fff4ec", 16, 0.3))

    brick = surfaces.bricks(random, WIDTH, HEIGHT)
    room.fittings += _wall_piece(brick, -WIDTH / 2, WINDOW_LEFT, 0, HEIGHT)
    room.fittings += _wall_piece(brick, WINDOW_RIGHT, WIDTH / 2, 0, HEIGHT)
    room.fittings += _wall_piece(brick, WINDOW_LEFT, WINDOW_RIGHT, 0, WINDOW_SILL)
    room.fittings += _wall_piece(brick, WINDOW_LEFT, WINDOW_RIGHT, WINDOW_TOP, HEIGHT)
    teal = ("#25616a", "#e9b04a", "#4f9490", "#6fa89a", "#3c807f")
    cream = ("#e8dcc2", "#d0683f", "#8fa88a", "#b9bd94", "#6f9488")
    for wall, colours in ((EAST, teal), (SOUTH, cream), (WEST, teal)):
        paper = Paint(picture=surfaces.wallpaper(random, wall.length, HEIGHT, colours))
        room.fittings += wall.put(sheet(wall.length, HEIGHT, paper), 0, HEIGHT / 2)
    for wall in (NORTH, EAST, SOUTH, WEST):
        room.fittings += wall.put(box((wall.length, 0.1, 0.03), TRIM), 0)


def _window(room: Room, stock: Stock) -> None:
    width, height = WINDOW_RIGHT - WINDOW_LEFT, WINDOW_TOP - WINDOW_SILL
    middle = (WINDOW_LEFT + WINDOW_RIGHT) / 2
    view = sheet(width, height, Paint(picture=prints.skyline(stock.random), glow=1.15), 1)
    shape = place(view, (0, height / 2, -0.07))
    shape += box((width + 0.14, 0.04, 0.2), TRIM, (0, -0.03, 0))
    shape += box((width + 0.06, 0.06, 0.11), TRIM, (0, height - 0.03, -0.03))
    shape += box((width, 0.028, 0.03), TRIM, (0, height * 0.68, -0.045))
    shape += box((0.035, height, 0.036), TRIM, (0, 0, -0.045))
    shape += tube([(-0.85, height + 0.1, 0.08), (0.85, height + 0.1, 0.08)], 0.011, STEEL)
    for side in (-1, 1):
        shape += box((0.06, height, 0.1), TRIM, (side * width / 2, 0, -0.03))
        curtain = clutter.drape(stock.random, 0.27, 1.4, stock.linen.tinted("#e6b04a"))
        shape += place(curtain, (side * 0.69, height + 0.09, 0.08))
    shape += place(clutter.plant(stock.random, 0.2, "#c8643c"), (-0.36, 0.01, 0.04))
    room.fittings += NORTH.put(shape, middle, WINDOW_SILL)
    room.lamps.append(Lamp("SUN", (1.25, 1.75, -2.0), "#ffd9a8", 16, 0.04))
    room.lamps.append(Lamp("AREA", (middle, 1.55, -1.62), "#d9c8ff", 12, 1, (middle, 1.55, 0)))


def _sleeping_corner(room: Room, stock: Stock) -> None:
    random = stock.random
    dyes = ("#22406a", "#efe4cc", "#2f7f86", "#efe4cc", "#e0a23c", "#22406a", "#7fb0b0")
    quilt = Paint(picture=surfaces.patchwork(random, 1.4, 1.15, dyes))
    throw = stock.striped("#efe4cc", "#c8402d", "#22304a")
    bed = furniture.bed(random, stock.oak, stock.linen, quilt, throw)
    room.stand("bed", NORTH.put(bed, -0.99, out=0.48))

    shelf = box((0.95, 0.03, 0.2), stock.oak, (0, -0.03, 0))
    shelf += place(clutter.book_row(random, 0.45), (-0.22, 0, 0))
    shelf += place(clutter.book_pile(random, 2), (0.14, 0, 0))
    shelf += place(clutter.ivy(random, 0.42), (0.37, 0, 0))
    room.fittings += NORTH.put(shelf, -1.45, 1.55, 0.1)
    poster = clutter.framed(prints.sunburst("K.O.", "FIGHT NIGHT"), 0.78, STEEL)
    room.fittings += NORTH.put(poster, -0.42, 1.55)
    for x, colour in ((-1.75, 0), (-1.53, 1), (-1.32, 2)):
        photo = clutter.framed(prints.snapshot(random), 0.17, (STEEL, TRIM, BRASS)[colour])
        room.fittings += NORTH.put(photo, x, 1.24)

    bulbs = clutter.swag(2.05, 3, 0.17, 19)
    room.fittings += NORTH.put(clutter.string_lights(bulbs), -0.93, 2.28)
    for x, y, _ in bulbs[::2]:
        room.lamps.append(Lamp("POINT", (x - 0.93, y + 2.25, -1.39), LAMPLIGHT, 0.7, 0.03))


def _study_corner(room: Room, stock: Stock) -> None:
    random = stock.random
    desk = furniture.desk(stock.oak, Paint("#2f7f86"))
    desk += place(clutter.laptop(prints.editor_screen(random)), (-0.05, 0.75, 0.06), turn=-8)
    desk += place(clutter.mug("#d6452e"), (0.23, 0.75, 0.15))
    desk += place(clutter.book_pile(random, 4), (0.45, 0.75, 0.02))
    desk += place(clutter.table_lamp(Paint("#2f7f86"), stock.shade), (-0.5, 0.75, 0.02))
    room.stand("desk", room.lit(NORTH.put(desk, 0.85, out=0.32), 5))
    chair = furniture.chair(Paint("#d6452e"), stock.oak)
    room.stand("chair_01", place(chair, (0.72, 0, -0.8), turn=160))
    room.stand("lamp", room.lit(place(furniture.floor_lamp(stock.shade), (1.76, 0, -1.16)), 9))


def _east(room: Room, stock: Stock) -> None:
    random = stock.random
    room.stand("plant", EAST.put(clutter.plant(random, 0.95, "#e9dfc8"), -0.74, out=0.24))
    for picture, right, up, height in (
        (prints.mountains(random, "GO HIGHER"), -0.35, 1.6, 0.75),
        (prints.geometric(random, 3, 3), 0.32, 1.78, 0.4),
        (prints.geometric(random, 4, 3), 0.36, 1.33, 0.34),
    ):
        room.fittings += EAST.put(clutter.framed(picture, height, stock.oak), right, up)
    room.fittings += EAST.put(clutter.clock(), 1.0, 1.85)
    radiator: Shape = []
    for x in np.linspace(-0.4, 0.4, 12):
        radiator += box((0.05, 0.55, 0.07), TRIM, (x, 0, 0), 0.014)
    for y in (0.06, 0.49):
        radiator += tube([(-0.42, y, 0), (0.42, y, 0)], 0.016, TRIM)
    room.fittings += EAST.put(radiator, 0.1, 0.17, 0.045)
    room.stand("guitar", EAST.put(furniture.guitar(stock.oak), 0.78, out=0.21))


def _south(room: Room, stock: Stock) -> None:
    random = stock.random
    # These two touch, as chairs do: whatever finds props has to tell them apart.
    for name, right, colour in (("chair_02", -1.68, "#e6b04a"), ("chair_03", -1.26, "#2f7f86")):
        room.stand(name, SOUTH.put(furniture.chair(Paint(colour), stock.oak), right, out=0.27))
    cork = stock.linen.tinted("#b98a58")
    room.fittings += SOUTH.put(clutter.pinboard(random, 5, 3, cork, stock.walnut), -1.35, 1.45)

    console = furniture.shelving(1.1, 0.3, [0.08, 0.46], stock.walnut)
    console += place(clutter.book_row(random, 0.6), (-0.2, 0.08, 0.05))
    console += place(clutter.book_pile(random, 5), (0.33, 0.08, 0.04))
    console += place(clutter.record_player(stock.oak), (-0.05, 0.46, 0))
    console += place(clutter.speaker(stock.oak), (-0.42, 0.46, 0))
    console += place(clutter.table_lamp(Paint("#d6452e"), stock.shade), (0.38, 0.46, 0.02))
    room.stand("console", room.lit(SOUTH.put(console, 0.35, out=0.17), 3.5))
    room.stand(
        "pouf",
        SOUTH.put(furniture.pouf(stock.striped("#e6b04a", "#efe4cc", "#c8643c")), -0.62, out=0.36),
    )
    room.fittings += SOUTH.put(
        clutter.framed(prints.planets(random, "ORBITS"), 0.8, STEEL), -0.3, 1.45
    )
    room.fittings += SOUTH.put(
        clutter.framed(prints.geometric(random, 5, 4), 0.56, stock.oak), 0.52, 1.45
    )
    room.fittings += SOUTH.put(clutter.bunting(random, clutter.swag(2.9, 2, 0.2, 19)), -0.45, 2.34)

    levels = [0.08, 0.43, 0.78, 1.13, 1.48, 1.83]
    bookcase = furniture.shelving(0.85, 0.28, levels, stock.oak)
    for index, level in enumerate(levels[:-1]):
        side = (-1) ** index
        bookcase += place(clutter.book_row(random, 0.52), (0.13 * side, level, 0.04))
        ornament = (
            clutter.plant(random, 0.19, "#c8643c") if index % 2 else clutter.book_pile(random, 3)
        )
        bookcase += place(ornament, (-0.27 * side, level, 0.04))
    bookcase += place(clutter.ivy(random, 0.5), (-0.3, levels[-1], 0.05))
    bookcase += ball(0.115, stock.linen.tinted("#d9702e"), (0.18, levels[-1] + 0.115, 0))
    room.stand("bookcase", SOUTH.put(bookcase, 1.52, out=0.16))


def _west(room: Room, stock: Stock) -> None:
    random = stock.random
    paint = stock.oak.tinted("#e9a93f")
    door = box((0.96, 2.08, 0.03), TRIM) + box((0.82, 2.0, 0.05), paint, (0, 0.01, 0))
    for x in (-0.19, 0.19):
        for bottom, height in ((0.16, 0.68), (1.02, 0.84)):
            door += box((0.27, height, 0.024), paint.tinted("#d9962f"), (x, bottom, 0.025), 0.011)
    door += ball(0.03, STEEL, (0.35, 0.95, 0.06))
    door += place(
        clutter.framed(prints.mountains(random, "TRAIL DAY"), 0.42, TRIM), (0, 1.52, 0.03)
    )
    room.fittings += WEST.put(door, -0.62)

    hooks = box((0.44, 0.07, 0.03), stock.oak)
    for x, length, cloth in (
        (-0.11, 0.85, stock.striped("#c8402d", "#efe4cc", "#22304a")),
        (0.11, 0.65, stock.linen.tinted("#d9733f")),
    ):
        hooks += place(clutter.drape(random, 0.2, length, cloth), (x, 0.02, 0.045))
        hooks += ball(0.018, BRASS, (x, 0.035, 0.05))
    room.fittings += WEST.put(hooks, 0.17, 1.68)
    room.fittings += WEST.put(
        place(clutter.skateboard(prints.geometric(random, 1, 4)), (0.38, 0, 0), roll=90),
        1.0,
        1.3,
        0.02,
    )
    room.fittings += WEST.put(clutter.framed(prints.geometric(random, 4, 2), 0.3, TRIM), 0.95, 1.8)
    trunk = furniture.trunk(stock.linen.tinted("#27506e"), stock.walnut)
    room.stand("trunk", WEST.put(trunk, 0.17, out=0.2))
    room.fittings += SOUTH.put(
        furniture.sneakers(stock.linen.tinted("#d6452e")), 1.3, out=0.46, turn=160
    )
