"""A modelled room: what stands in it, and what lights it."""

from dataclasses import dataclass, field
from typing import Literal

from .shapes import Point, Shape


@dataclass(frozen=True)
class Furniture:
    """Something that stands on the floor, with whatever lies on it."""

    name: str
    concept: str
    shape: Shape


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


@dataclass
class Room:
    """The floor is centred on the origin."""

    size: Point
    fittings: Shape = field(default_factory=list)
    """The shell, and all that hangs on it or lies flat on the floor."""
    furniture: list[Furniture] = field(default_factory=list)
    lamps: list[Lamp] = field(default_factory=list)

    def stand(self, name: str, shape: Shape) -> None:
        """Adds furniture. Its concept is its name without a number: `chair_01` is a chair."""
        self.furniture.append(Furniture(name, name.rstrip("_0123456789"), shape))
