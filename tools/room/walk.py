"""A hand-held walk: laps of an ellipse, filming across the room."""

from dataclasses import dataclass, replace

import numpy as np

from .paint import Array
from .shapes import rotation

FRAMES_PER_SECOND = 15


@dataclass(frozen=True)
class Grip:
    """How the phone is held at one point of the walk."""

    lap: float
    height: float
    pitch: float
    """Degrees above the horizon."""
    reach: float
    """The share of the ellipse's radius. Below zero, the phone is past the middle, facing out."""


@dataclass(frozen=True)
class Walk:
    seconds: int
    middle: tuple[float, float]
    radii: tuple[float, float]
    grips: tuple[Grip, ...]

    def at_height(self, height: float) -> "Walk":
        """The same walk, with the phone at one height throughout."""
        return replace(self, grips=tuple(replace(grip, height=height) for grip in self.grips))

    def _eased(self, laps: Array, values: list[float]) -> Array:
        numbers = np.arange(len(self.grips))
        whole, part = np.divmod(np.interp(laps, [grip.lap for grip in self.grips], numbers), 1)
        return np.asarray(np.interp(whole + part**2 * (3 - 2 * part), numbers, values))

    def poses(self) -> Array:
        """(frames, 4, 4) camera-to-room matrices. A camera looks along -z, with +y up."""
        random, grips = np.random.default_rng(1), self.grips
        time = np.arange(self.seconds * FRAMES_PER_SECOND) / FRAMES_PER_SECOND

        def sway(amount: float) -> Array:
            hertz, phase = random.uniform(0.15, 1.1, (4, 1)), random.uniform(0, 2 * np.pi, (4, 1))
            return np.asarray(amount * np.sin(2 * np.pi * hertz * time + phase).sum(axis=0) / 2)

        laps = grips[-1].lap * time / self.seconds
        heading = 2 * np.pi * laps - 0.35
        reach = np.interp(laps, [grip.lap for grip in grips], [grip.reach for grip in grips])
        poses = np.tile(np.eye(4), (len(time), 1, 1))
        poses[:, 0, 3] = self.middle[0] + self.radii[0] * reach * np.sin(heading) + sway(0.012)
        poses[:, 1, 3] = self._eased(laps, [grip.height for grip in grips]) + sway(0.012)
        poses[:, 2, 3] = self.middle[1] + self.radii[1] * reach * np.cos(heading) + sway(0.012)
        turns = np.degrees(heading) + sway(0.7)
        pitches = self._eased(laps, [grip.pitch for grip in grips]) + sway(0.7)
        angles = zip(turns, pitches, sway(1.2), strict=True)
        poses[:, :3, :3] = [rotation(*each) for each in angles]
        return poses


# Far walls from eye level, the floor and furniture from the hip, then each wall from close by.
WIDE_ROOM_GRIPS = (
    Grip(0.0, 1.6, -5, 1.0),
    Grip(0.95, 1.65, -6, 1.0),
    Grip(1.15, 1.2, -21, 0.85),
    Grip(1.95, 1.15, -21, 0.45),
    Grip(2.25, 1.45, -6, -0.1),
    Grip(3.2, 1.5, -4, -0.3),
)
