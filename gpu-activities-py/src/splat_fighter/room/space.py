"""Arena space: metres, +y up, the floor at y = 0. A place on the floor is (x, z)."""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from splat_fighter.capture import Camera
from splat_fighter.contracts import ArenaPlay, CapturePose, Vector
from splat_fighter.refusal import Refusal

type Array = NDArray[np.float64]
type Mask = NDArray[np.bool_]

UP = np.array([0.0, 1.0, 0.0])


def no_floor() -> Refusal:
    return Refusal(
        "no-floor",
        "There is no open floor to stand on in it.",
        "Film the room with the phone tilted down a little, so that open floor fills the lower "
        "part of the picture as you walk.",
    )


def vector(values: Array) -> Vector:
    x, y, z = np.round(values, 4).tolist()
    return x, y, z


def turn_up(up: Array) -> Array:
    """(3, 3) the least rotation that brings a direction to +y."""
    return np.asarray(Rotation.align_vectors(UP, up)[0].as_matrix())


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


def sphere(count: int) -> Array:
    """Evenly spread unit vectors, from +y to -y: a Fibonacci lattice."""
    y = 1 - (2 * np.arange(count) + 1) / count
    angle = np.pi * (3 - np.sqrt(5)) * np.arange(count)
    radius = np.sqrt(1 - y**2)
    return np.column_stack([radius * np.cos(angle), y, radius * np.sin(angle)])


def smoothstep(low: float, high: float, values: NDArray[np.floating]) -> Array:
    """From 0 at `low` to 1 at `high`, as in GLSL."""
    share = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float64)
