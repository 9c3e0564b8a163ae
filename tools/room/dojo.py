"""A dojo on a spring morning. North is -z: the screens there stand open to the garden."""

import numpy as np
from numpy.random import Generator

from . import clutter, dojo_prints, furniture, surfaces
from .furniture import BRASS, STEEL
from .paint import Paint
from .room import Lamp, Room, Wall, walls
from .shapes import Shape, ball, box, cushion, drum, lathe, place, sheet, tube
from .walk import WIDE_ROOM_GRIPS, Walk

WIDTH, HEIGHT, DEPTH = 7.2, 3.0, 5.8
LINTEL = 2.2
SEED = 11
COARSE = 0.07
NORTH, EAST, SOUTH, WEST = walls(WIDTH, DEPTH)
LACQUER, INDIGO, HIDE = Paint("#a82c22"), Paint("#263a66"), Paint("#ecdcb8")


def build_dojo() -> Room:
    random = np.random.default_rng(SEED)
    timber = Paint("#6b4329", surfaces.wood(random), repeat=2)
    room = Room((WIDTH, HEIGHT, DEPTH), Walk(48, (0, 0), (2.5, 1.8), WIDE_ROOM_GRIPS))
    for add in (_shell, _garden_side, _east, _south, _west):
        add(room, random, timber)
    return room


def _shell(room: Room, random: Generator, timber: Paint) -> None:
    boards = Paint("#b98f6c", surfaces.planks(random, WIDTH, DEPTH))
    mats = Paint(picture=dojo_prints.tatami(random, 5.4, 4.5))
    room.fittings += place(sheet(WIDTH, DEPTH, boards, COARSE), (0, 0, 0), tip=-90)
    room.fittings += place(sheet(5.4, 4.5, mats, 0.045), (0, 0.004, 0), tip=-90)
    ceiling = sheet(WIDTH, DEPTH, Paint(picture=surfaces.planks(random, WIDTH, DEPTH)), 0.15)
    room.fittings += place(ceiling, (0, HEIGHT, 0), tip=90)
    for x in (-2.4, -0.8, 0.8, 2.4):
        room.fittings += box((0.14, 0.16, DEPTH), timber, (x, HEIGHT - 0.16, 0))
    for wall in (NORTH, EAST, SOUTH, WEST):
        plaster = surfaces.worn(random, surfaces.plain(wall.length, HEIGHT, "#e9dcc0"), 0.016)
        behind = sheet(wall.length, HEIGHT, Paint(picture=plaster), COARSE)
        room.fittings += wall.put(behind, 0, HEIGHT / 2)
        room.fittings += wall.put(box((wall.length, 0.14, 0.12), timber), 0, LINTEL)
        room.fittings += wall.put(box((wall.length, 0.09, 0.1), timber), 0)
        for share in (-0.5, -0.25, 0.25, 0.5):
            room.fittings += wall.put(box((0.14, HEIGHT, 0.14), timber), share * wall.length)
    for x in (-1.8, 1.8):
        room.lamps.append(Lamp("AREA", (x, HEIGHT - 0.2, 0), "#f8f6f4", 42, 1.6, (x, 0, 0)))
        room.lamps.append(Lamp("POINT", (x, 1.7, 0.3), "#f2f6ff", 44, 0.5))


def _screen(random: Generator, width: float, timber: Paint) -> Shape:
    paper = Paint(picture=dojo_prints.shoji(random, width, LINTEL - 0.45), glow=1.0)
    shape = place(sheet(width, LINTEL - 0.45, paper, 1), (0, (LINTEL + 0.45) / 2, 0.012))
    shape += box((width, 0.45, 0.04), timber.tinted("#a9784a"))
    for index, x in enumerate(np.linspace(-width / 2, width / 2, 7)):
        shape += box((0.018 if index % 3 else 0.05, LINTEL, 0.05), timber, (x, 0, 0))
    for y in np.linspace(0.45, LINTEL, 6)[:-1]:
        shape += box((width, 0.018, 0.046), timber, (0, y, 0))
    return shape


def _lantern(room: Room, wall: Wall, right: float) -> None:
    arc = np.linspace(-1.2, 1.2, 9)
    glow = Paint("#ff6a3c", glow=1.0)
    shape = lathe([(0.16 * np.cos(a), 0.23 * np.sin(a)) for a in arc], glow)
    for y in (-0.25, 0.21):
        shape += drum(0.07, 0.04, STEEL, (0, y, 0))
    shape += tube([(0, 0.25, 0), (0, 0.6, 0)], 0.004, STEEL)
    room.fittings += wall.put(shape, right, 2.4, 0.3)


def _garden_side(room: Room, random: Generator, timber: Paint) -> None:
    garden = dojo_prints.landscape(random, WIDTH / 2, LINTEL, ("#8ec6ee", "#d9eefa", "#fff7e4"))
    view = sheet(WIDTH / 2, LINTEL, Paint(picture=garden, glow=1.05), 1)
    room.fittings += NORTH.put(view, 0, LINTEL / 2, 0.01)
    rail = box((WIDTH / 2, 0.05, 0.05), LACQUER, (0, 0.55, 0))
    for x in np.linspace(-1.35, 1.35, 4):
        rail += box((0.06, 0.66, 0.06), LACQUER, (x, 0, 0)) + ball(0.04, BRASS, (x, 0.69, 0))
    room.fittings += NORTH.put(rail, 0, out=0.05)
    for side in (-1, 1):
        room.fittings += NORTH.put(_screen(random, WIDTH / 4 - 0.14, timber), side * 3 * WIDTH / 8)
        _lantern(room, NORTH, side * WIDTH / 4)
        plant = clutter.plant(random, 1.25, "#2c4468")
        room.stand(f"plant_0{2 + side}", NORTH.put(plant, side * 3.15, out=0.4))
    outside = (0, 1.3, 0.15 - DEPTH / 2)
    room.lamps.append(Lamp("AREA", outside, "#f2f6ff", 60, 2.0, (0.3, 0.2, 0)))


def _taiko(timber: Paint) -> Shape:
    barrel = [(0.3 + 0.07 * np.cos(a), 0.2 * a) for a in np.linspace(-1.5, 1.5, 9)]
    body = lathe(barrel, LACQUER) + drum(0.31, 0.07, HIDE, (0, 0.25, 0))
    for angle in np.linspace(0, 2 * np.pi, 18, endpoint=False):
        body += ball(0.012, STEEL, (0.315 * np.sin(angle), 0.27, 0.315 * np.cos(angle)))
    for angle in np.radians([0, 120, 240]):
        body += drum(0.075, 0.003, INDIGO, (0.1 * np.sin(angle), 0.32, 0.1 * np.cos(angle)))
    shape = place(body, (0, 0.92, 0), tip=90)
    for z in (-0.18, 0.18):
        for side in (-1, 1):
            shape += tube([(side * 0.36, 0, z), (-side * 0.26, 0.68, z)], 0.028, timber)
    return shape


def _east(room: Room, random: Generator, timber: Paint) -> None:
    for right in (-0.85, 0, 0.85):
        scroll = clutter.framed(dojo_prints.ink_scroll(random), 1.3, INDIGO if right else LACQUER)
        room.fittings += EAST.put(scroll, right, 1.42)
    altar = furniture.shelving(2.2, 0.36, [0.08, 0.42], timber)
    altar += place(clutter.plant(random, 0.42, "#e9dfc8"), (-0.45, 0.42, 0))
    altar += place(clutter.book_pile(random, 3), (0.5, 0.08, 0.05))
    altar += lathe([(0.05, 0), (0.12, 0.14), (0.04, 0.3), (0.06, 0.36)], INDIGO, (0.45, 0.42, 0))
    room.stand("altar", EAST.put(altar, 0, out=0.24))
    room.stand("drum", EAST.put(_taiko(timber), 2.15, out=0.45, turn=-20))
    for side in (-1, 1):
        room.fittings += EAST.put(_screen(random, DEPTH / 4 - 0.14, timber), side * 3 * DEPTH / 8)


def _south(room: Room, random: Generator, timber: Paint) -> None:
    painting = dojo_prints.landscape(random, 3.3, 1.45, ("#c99a3c", "#e8c66e", "#f1dc9c"))
    room.fittings += SOUTH.put(clutter.framed(painting, 1.45, STEEL), 0, 1.35)
    for side in (-1, 1):
        room.fittings += SOUTH.put(_screen(random, WIDTH / 4 - 0.14, timber), side * 3 * WIDTH / 8)
        _lantern(room, SOUTH, side * WIDTH / 4)
    cloth = Paint(picture=surfaces.cloth(random), repeat=1.5)
    for number, (right, dye) in enumerate(((-1.1, "#a82c22"), (1.0, "#263a66")), start=1):
        bench = box((1.2, 0.05, 0.32), timber.tinted("#b5824f"), (0, 0.36, 0), 0.01)
        for x in (-0.48, 0.48):
            bench += box((0.06, 0.36, 0.28), timber, (x, 0, 0))
        bench += place(cushion(0.42, 0.3, 0.1, cloth.tinted(dye)), (0.2, 0.45, 0), tip=-90)
        room.stand(f"bench_0{number}", SOUTH.put(bench, right, out=0.26))


def _west(room: Room, random: Generator, timber: Paint) -> None:
    panels = Paint("#d9b48a", surfaces.planks(random, DEPTH / 2, LINTEL))
    room.fittings += WEST.put(sheet(DEPTH / 2, LINTEL, panels, 0.04), 0, LINTEL / 2, 0.01)
    rack = box((0.07, 1.3, 0.05), timber, (-0.6, 0, 0)) + box(
        (0.07, 1.3, 0.05), timber, (0.6, 0, 0)
    )
    for y in np.linspace(0.12, 1.2, 6):
        half, paint = random.uniform(0.75, 1.05), (HIDE, STEEL, LACQUER)[random.integers(3)]
        curve = [(x, y + 0.03 * x**2, 0.06) for x in np.linspace(-half, half, 7)]
        rack += tube(curve, 0.017, paint)
        rack += place(drum(0.045, 0.012, BRASS), (0.3 - half, y + 0.01, 0.06), roll=90)
    room.fittings += WEST.put(rack, 0, 0.7, 0.03)
    for side, dye in ((-1, "#a82c22"), (1, "#263a66")):
        banner = clutter.framed(dojo_prints.ink_scroll(random), 1.6, Paint(dye))
        room.fittings += WEST.put(banner, side * 3 * DEPTH / 8, 1.25)
        _lantern(room, WEST, side * DEPTH / 4)
    trunk = furniture.trunk(LACQUER, STEEL)
    room.stand("trunk", WEST.put(trunk, -0.7, out=0.26))
