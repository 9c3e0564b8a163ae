"""A hand-held walk: three times round the room, back to the wall, filming across it."""

from dataclasses import dataclass

import numpy as np

from .paint import Array
from .shapes import rotation

WIDTH, HEIGHT = 960, 540
FOCAL_PIXELS = 580.0
FRAMES_PER_SECOND = 15
SECONDS = 33
LAPS = 3


@dataclass(frozen=True)
class Grip:
    lap: float
    height: float
    pitch: float
    """Degrees above the horizon."""


# Walls from eye level, the floor from the chest, then furniture from a crouch.
GRIPS = (
    Grip(0.0, 1.55, -7),
    Grip(0.3, 1.62, -3),
    Grip(0.9, 1.62, -2),
    Grip(1.2, 1.45, -33),
    Grip(1.95, 1.42, -35),
    Grip(2.25, 1.02, -15),
    Grip(2.8, 0.98, -13),
    Grip(3.0, 1.2, -8),
)


def _eased(laps: Array, values: list[float]) -> Array:
    index = np.interp(laps, [grip.lap for grip in GRIPS], np.arange(len(GRIPS)))
    whole, part = np.divmod(index, 1)
    return np.asarray(np.interp(whole + part**2 * (3 - 2 * part), np.arange(len(GRIPS)), values))


def walk() -> Array:
    """(frames, 4, 4) camera-to-world matrices. A camera looks along -z, with +y up."""
    random = np.random.default_rng(1)
    time = np.arange(SECONDS * FRAMES_PER_SECOND) / FRAMES_PER_SECOND

    def sway(amount: float) -> Array:
        hertz, phase = random.uniform(0.15, 1.1, (4, 1)), random.uniform(0, 2 * np.pi, (4, 1))
        return np.asarray(amount * np.sin(2 * np.pi * hertz * time + phase).sum(axis=0) / 2)

    laps = LAPS * time / SECONDS
    heading = 2 * np.pi * laps - 0.35
    reach = 1 - 0.06 * laps
    poses = np.tile(np.eye(4), (len(time), 1, 1))
    poses[:, 0, 3] = 1.5 * reach * np.sin(heading) + sway(0.012)
    poses[:, 1, 3] = _eased(laps, [grip.height for grip in GRIPS]) + sway(0.012)
    poses[:, 2, 3] = 0.25 + 0.85 * reach * np.cos(heading) + sway(0.012)
    turns = np.degrees(heading) + sway(0.7)
    pitches = _eased(laps, [grip.pitch for grip in GRIPS]) + sway(0.7)
    poses[:, :3, :3] = [rotation(*angles) for angles in zip(turns, pitches, sway(1.2), strict=True)]
    return poses
