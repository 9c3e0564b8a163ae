"""A modelled room: what stands in it, and what lights it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from .shapes import Point, Shape, place
from .walk import Walk

LAMPLIGHT = "#ffd2a0"
THROWABLE = {"chair", "guitar", "lamp", "plant", "pouf", "stool", "trunk"}


@dataclass(frozen=True)
class Furniture:
    """Something that stands on the floor, with whatever lies on it."""

    name: str
    concept: str
    shape: Shape

    @property
    def is_throwable(self) -> bool:
        return self.concept in THROWABLE


@dataclass(frozen=True)
class Lamp:
    kind: Literal["POINT", "SUN", "AREA"]
    position: Point
    colour: str
    power: float
    """Watts; for the sun, watts per square metre."""
    size: float
    """Metres; for the sun, radians."""
    target: Point = (0, 0, 0)


@dataclass(frozen=True)
class Wall:
    turn: float
    length: float
    distance: float

    def put(
        self, shape: Shape, right: float, up: float = 0, out: float = 0, turn: float = 0
    ) -> Shape:
        """Places a shape as seen when facing this wall, measured from the middle of its foot."""
        return place(place(shape, (right, up, out - self.distance), turn), (0, 0, 0), self.turn)


def walls(width: float, depth: float) -> tuple[Wall, Wall, Wall, Wall]:
    """North, which is -z, then east, south and west."""
    return (
        Wall(0, width, depth / 2),
        Wall(-90, depth, width / 2),
        Wall(180, width, depth / 2),
        Wall(90, depth, width / 2),
    )


@dataclass
class Room:
    """The floor is centred on the origin."""

    size: Point
    walk: Walk
    fittings: Shape = field(default_factory=list)
    """The shell, and all that hangs on it or lies flat on the floor."""
    furniture: list[Furniture] = field(default_factory=list)
    lamps: list[Lamp] = field(default_factory=list)

    def stand(self, name: str, shape: Shape) -> None:
        """Adds furniture. Its concept is its name without a number: `chair_01` is a chair."""
        self.furniture.append(Furniture(name, name.rstrip("_0123456789"), shape))

    def lit(self, lamp: Shape, power: float) -> Shape:
        """Puts a bulb in the middle of a lamp's shade, which is its last patch."""
        x, y, z = lamp[-1].points.mean(axis=(0, 1))
        self.lamps.append(Lamp("POINT", (x, y, z), LAMPLIGHT, power, 0.06))
        return lamp

    def emptied(self) -> "Room":
        """Without what can be thrown, or its shadows. The light of a lamp that has gone stays."""
        return replace(self, furniture=[it for it in self.furniture if not it.is_throwable])

    def patches(self) -> Shape:
        """Everything in the room, with what glows last."""
        patches = self.fittings + [patch for piece in self.furniture for patch in piece.shape]
        return sorted(patches, key=lambda patch: patch.paint.glow > 0)
