"""Arena space: metres, +y up, the floor at y = 0. A place on the floor is (x, z)."""

import numpy as np
from numpy.typing import NDArray

from splat_fighter.capture import Camera
from splat_fighter.contracts import ArenaPlay, CapturePose, Vector
from splat_fighter.refusal import Refusal

type Array = NDArray[np.float64]
type Mask = NDArray[np.bool_]

UP = np.array([0.0, 1.0, 0.0])


def no_floor() -> Refusal:
    return Refusal(
        "no-floor",
        "The video shows no floor to stand on.",
        "Film again with the phone tilted down a little, so that open floor fills the lower part "
        "of the picture as you walk.",
    )


def vector(values: Array) -> Vector:
    x, y, z = np.round(values, 4).tolist()
    return x, y, z


def at_height(places: Array, height: float) -> Array:
    """(..., 2) places on the floor to (..., 3) points."""
    return np.insert(places, 1, height, axis=-1)


def camera_at(pose: CapturePose, long_side: int) -> Camera:
    """The camera that filmed from a pose, without whatever roll it had."""
    spans = np.tan(np.radians(pose.field_of_view) / 2)
    width, height = np.round(long_side * spans / spans.max()).astype(int).tolist()
    target = np.add(pose.position, pose.forward)
    # Leaning the up vector keeps a camera that points straight down well defined.
    up = np.array([0, 1, 1e-6])
    return Camera.looking_at(pose.position, target, up, pose.field_of_view[1], width, height)


def spawn_places(play: ArenaPlay) -> Array:
    return np.array([(spawn.x, spawn.z) for spawn in play.spawns])
