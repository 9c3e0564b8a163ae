"""Which way is up in a capture.

People hold a phone without much roll, which narrows the answer to a band of directions: a small
one if they turned, a long one if they didn't. The room's upright edges pick one out of that band.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from scipy.spatial import KDTree

from splat_fighter.capture import View

from .space import Array, sphere

EDGE_VIEWS = 24
SHORTEST_EDGE = 0.04  # of the picture's long side
FEWEST_UPRIGHT_EDGES = 20
CANDIDATES = 30_000  # about 1.2° apart
ROLL_ALLOWANCE = np.radians(10)
# Less than a right angle in all, so that the room's level edges never pass for upright ones.
PITCH_RANGE = np.radians([-65, 20])
EDGE_TOLERANCES = np.radians([2, 1.5, 1, 1, 0.7, 0.7, 0.7])
DOUBT_BY_EDGES, DOUBT_AS_HELD = np.radians([0.5, 3])
LONG_WALK = 4.0
"""Times a point's usual distance from the path. Over less, a raised hand passes for a slope."""
STEEPEST_WALK = np.radians(3.5)


class Up(NamedTuple):
    direction: Array
    """A unit vector against gravity, in the capture's space."""
    doubt: float
    """Radians that it is likely to be off by."""


def find_up(views: Sequence[View]) -> Up:
    rights, downs, forwards = np.stack([view.camera.rotation for view in views], axis=1)
    held = _up_as_held(rights, downs)
    planes, lengths = _edge_planes(views)

    ups = sphere(CANDIDATES)
    pitch = np.arcsin(ups @ forwards.mean(axis=0))
    plausible = (
        (_roll(ups, rights) < _roll(held[None], rights) + ROLL_ALLOWANCE)
        & (ups @ downs.mean(axis=0) < 0)
        & (pitch > PITCH_RANGE[0])
        & (pitch < PITCH_RANGE[1])
    )
    candidates = np.vstack([held, ups[plausible]])
    votes = [lengths @ _agreement(planes, up, EDGE_TOLERANCES[0]) for up in candidates]
    up: Array = candidates[np.argmax(votes)]

    for tolerance in EDGE_TOLERANCES:
        agreement = _agreement(planes, up, tolerance)
        if agreement.sum() < FEWEST_UPRIGHT_EDGES:
            return Up(held, DOUBT_AS_HELD)
        scatter = (planes.T * lengths * agreement) @ planes
        refined = np.linalg.eigh(scatter).eigenvectors[:, 0]
        up = refined * np.sign(refined @ up)
    return Up(up, DOUBT_BY_EDGES)


def checked_by_walk(up: Up, cameras: Array, points: Array) -> Up:
    """A long walk is level. Where it seems to climb, edges were misread or the model is bent."""
    reach = np.median(KDTree(cameras).query(points)[0]) if len(points) else np.inf
    offsets = cameras - cameras.mean(axis=0)
    heights = offsets @ up.direction
    places = offsets - np.outer(heights, up.direction)
    axes = np.linalg.eigh(places.T @ places).eigenvectors.T
    slope = np.zeros(3)
    for axis in axes[np.ptp(places @ axes.T, axis=0) > LONG_WALK * reach]:
        slope += axis * np.polyfit(places @ axis, heights, 1)[0]
    if np.linalg.norm(slope) < STEEPEST_WALK:
        return up
    level = up.direction - slope
    return Up(level / np.linalg.norm(level), DOUBT_AS_HELD)


def _up_as_held(rights: Array, downs: Array) -> Array:
    """At right angles to every picture's rows. Where that leaves a choice, the pictures' own up."""
    tie_break = 0.002 * np.eye(3)
    up = np.linalg.solve(rights.T @ rights / len(rights) + tie_break, -downs.mean(axis=0))
    return np.asarray(up / np.linalg.norm(up))


def _roll(ups: Array, rights: Array) -> Array:
    return np.asarray(np.arcsin(np.abs(ups @ rights.T).mean(axis=1)))


def _agreement(planes: Array, up: Array, tolerance: float) -> Array:
    return np.exp(-0.5 * (planes @ up / tolerance) ** 2)


def _edge_planes(views: Sequence[View]) -> tuple[Array, Array]:
    """For each straight edge, the normal of the plane through it and its camera, and its length.

    An upright edge's plane contains the vertical, wherever the camera stands.
    """
    detector = cv2.createLineSegmentDetector()
    normals = [np.empty((0, 3))]
    for view in views[:: -(-len(views) // EDGE_VIEWS)]:
        picture = cv2.imread(str(view.image), cv2.IMREAD_GRAYSCALE)
        if picture is None:
            raise FileNotFoundError(view.image)
        found = detector.detect(picture)[0]
        if found is None:
            continue
        ends = found.reshape(-1, 2, 2) + 0.5
        long = np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1) > SHORTEST_EDGE * max(picture.shape)
        pixels = ends[long].reshape(-1, 2)
        rays = view.camera.unproject(pixels, np.ones(len(pixels))) - view.camera.position
        rays /= np.linalg.norm(rays, axis=1, keepdims=True)
        normals.append(np.cross(rays[0::2], rays[1::2]))
    planes = np.vstack(normals)
    lengths = np.linalg.norm(planes, axis=1)
    return planes / lengths[:, None], lengths
