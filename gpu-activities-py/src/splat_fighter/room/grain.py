"""The directions that a splat's room is built along, with no camera to help.

Training stretches splats into needles along edges and flattens them into discs on surfaces, and
rooms are mostly square. So needles, and the normals of discs, crowd round three axes.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from splat_fighter.splats import Splats

from .shapes import axes_of
from .space import Array, sphere

# Ratios between a splat's sizes. Its direction counts for nothing at the first, fully at the last.
STRETCH = (1.5, 6.0)
MOST_DIRECTIONS = 20_000
VOTERS = 4000
CANDIDATES = 1500  # about 3.7° apart, on half a sphere
FIRST_AXES = 12
TURNS = np.radians(np.arange(0, 90, 3))
ROUGH_TOLERANCE = np.radians(6)
TOLERANCE = np.radians(4)
FINE_TOLERANCES = np.radians([6, 5, 4, 3, 3, 2.5, 2.5, 2.5])


@dataclass(frozen=True, eq=False)
class Directions:
    vectors: Array
    """(N, 3) unit vectors, whose sense means nothing. The weightiest come first."""
    weights: Array

    def crowding(self, axes: Array, tolerance: float = TOLERANCE) -> Array:
        """How many times more lie along each of the axes (M, 3) than would by chance."""
        along = _agreement(axes @ self.vectors.T, tolerance) @ self.weights / tolerance**2
        # One imaginary direction at chance keeps a handful of real ones from deciding.
        return np.asarray((along + 1) / (self.weights.sum() + 1))


@dataclass(frozen=True, eq=False)
class Grain:
    needles: Directions
    normals: Directions
    both: Directions


def grain_of(splats: Splats) -> Grain:
    axes, order, each = axes_of(splats), np.argsort(splats.log_scales), np.arange(len(splats))
    ratios = np.diff(np.sort(splats.log_scales)).T
    flat, long = np.interp(ratios, np.log(STRETCH), (0, 1))
    vectors = np.stack([axes[each, :, order[:, 2]], axes[each, :, order[:, 0]]])
    weights = np.stack([long, flat * (1 - long)]) * splats.opacities
    return Grain(
        needles=_weightiest(vectors[0], weights[0]),
        normals=_weightiest(vectors[1], weights[1]),
        both=_weightiest(vectors.reshape(-1, 3), weights.ravel()),
    )


def find_axes(grain: Grain) -> Array:
    """(3, 3) a rotation whose rows are the room's axes, in no particular order or sense."""
    vectors, weights = grain.both.vectors, grain.both.weights
    few = slice(None, None, -(-len(weights) // VOTERS))
    voters = Directions(vectors[few], weights[few])
    candidates = sphere(2 * CANDIDATES)[:CANDIDATES]
    firsts = candidates[np.argsort(-voters.crowding(candidates, ROUGH_TOLERANCE))[:FIRST_AXES]]
    frames = np.vstack([_frames_around(axis) for axis in firsts])
    votes = voters.crowding(frames.reshape(-1, 3), ROUGH_TOLERANCE).reshape(-1, 3).sum(axis=1)
    frame: Array = frames[votes.argmax()]

    for tolerance in FINE_TOLERANCES:
        cosines = frame @ vectors.T
        pulls = (np.sign(cosines) * _agreement(cosines, tolerance) * weights) @ vectors
        left, _, right = np.linalg.svd(pulls + 1e-9 * frame)
        frame = left @ right
    return frame


def _weightiest(vectors: Array, weights: Array) -> Directions:
    order = np.argsort(-weights, kind="stable")[:MOST_DIRECTIONS]
    return Directions(vectors[order], weights[order])


def _frames_around(axis: Array) -> Array:
    start = Rotation.align_vectors(axis, (1, 0, 0))[0]
    return np.asarray((Rotation.from_rotvec(np.outer(TURNS, axis)) * start).inv().as_matrix())


def _agreement(cosines: Array, tolerance: float) -> Array:
    return np.asarray(np.exp((np.abs(cosines) - 1) / tolerance**2))
