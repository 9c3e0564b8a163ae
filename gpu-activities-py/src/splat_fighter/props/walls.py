"""The room's walls, as planes, from the points that the phone saw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from splat_fighter.room.sightings import Sighting
from splat_fighter.room.space import UP, Array, Mask
from splat_fighter.splats import Floats

from .voxels import one_per_cell

CELL = 0.05
BEARINGS = np.radians(np.arange(0, 180, 1.0))
THICKNESS = 0.06
LOWEST, HIGHEST = 0.15, 2.6
ABOVE_FURNITURE = 1.1
LEAST_AREA = 0.8
LEAST_HEIGHT = 1.0
WIDEST_GAP = 1.2
"""A door or a window does not end a wall."""
MOST_TRIES = 24
OVERRUN = 0.4
"""A wall goes on a little past where it was seen: furniture hides its ends."""
BEHIND = (0.15, 0.9)
MOST_BEHIND = 0.35
"""Of a plane's own area. With more than that just behind it, it is the front of a cupboard."""


@dataclass(frozen=True, eq=False)
class Wall:
    foot: Array
    """Where one end meets the floor."""
    axes: Array
    """(3, 3) rows: along the wall, up it, and out into the room."""
    length: float

    def local(self, points: Array | Floats) -> Array:
        return np.asarray((points - self.foot) @ self.axes.T)

    def faces(self, local: Array) -> Mask:
        return np.asarray((local[:, 0] > -OVERRUN) & (local[:, 0] < self.length + OVERRUN))


def find_walls(sightings: Sequence[Sighting]) -> list[Wall]:
    surfaces = [sighting.surface() for sighting in sightings]
    points = np.vstack(surfaces)
    eyes = np.repeat([s.camera.position for s in sightings], list(map(len, surfaces)), axis=0)
    kept = one_per_cell(points, CELL)
    kept = kept[(points[kept, 1] > LOWEST) & (points[kept, 1] < HIGHEST)]
    points, eyes = points[kept], eyes[kept]

    walls, left = [], np.ones(len(points), bool)
    for _ in range(MOST_TRIES):
        if left.sum() * CELL**2 < LEAST_AREA:
            break
        on_it = np.flatnonzero(left)[_densest_stretch(points[left])]
        left[on_it] = False
        if len(on_it) * CELL**2 < LEAST_AREA:
            continue
        wall = _fitted(points[on_it], eyes[on_it].mean(axis=0))
        local = wall.local(points)
        facing = wall.faces(local)
        left &= ~(facing & (np.abs(local[:, 2]) < 1.5 * THICKNESS))
        behind = facing & (-local[:, 2] > BEHIND[0]) & (-local[:, 2] < BEHIND[1])
        low, high = np.percentile(points[on_it, 1], (2, 98))
        is_tall = high - low > LEAST_HEIGHT and high > ABOVE_FURNITURE
        if is_tall and behind.sum() < MOST_BEHIND * len(on_it):
            walls.append(wall)
    return walls


def distance_from(walls: Sequence[Wall], points: Array | Floats, depth: float = 0.45) -> Array:
    """Metres out from the nearest wall, or behind it. What is beyond `depth` is another room."""
    distances = np.full(len(points), np.inf)
    for wall in walls:
        local = wall.local(points)
        near = wall.faces(local) & (local[:, 2] > -depth)
        distances[near] = np.minimum(distances[near], local[near, 2])
    return distances


def _densest_stretch(points: Array) -> Mask:
    """The points of the upright plane that holds most, along its longest unbroken run."""
    places = points[:, [0, 2]]
    weights = np.where(points[:, 1] > ABOVE_FURNITURE, 1.0, 0.4)
    sample = slice(None, None, len(points) // 8000 + 1)

    def best_at(bearing: float) -> tuple[float, float, float]:
        offsets = places[sample] @ (np.cos(bearing), np.sin(bearing))
        bins = ((offsets - offsets.min()) / (THICKNESS / 2)).astype(np.intp)
        counts = np.convolve(np.bincount(bins, weights[sample]), (1, 2, 1))[1:-1]
        return counts.max(), bearing, offsets.min() + (counts.argmax() + 0.5) * THICKNESS / 2

    _, bearing, offset = max(map(best_at, BEARINGS))
    near = np.abs(places @ (np.cos(bearing), np.sin(bearing)) - offset) < THICKNESS
    along = places @ (-np.sin(bearing), np.cos(bearing))
    ordered = np.sort(along[near])
    run = max(np.split(ordered, np.flatnonzero(np.diff(ordered) > WIDEST_GAP) + 1), key=len)
    return np.asarray(near & (along >= run[0]) & (along <= run[-1]))


def _fitted(points: Array, eye: Array) -> Wall:
    middle = points.mean(axis=0)
    out = np.linalg.eigh(np.cov(points.T))[1][:, 0]
    # A strip says nothing of a lean, and a real wall has hardly any.
    out[1] = np.clip(out[1], -0.05, 0.05)
    out *= np.sign(out @ (eye - middle)) / (np.linalg.norm(out) or 1)
    along = np.cross(UP, out)
    along /= np.linalg.norm(along) or 1
    up = np.cross(out, along)
    start, end = np.percentile((points - middle) @ along, (0.5, 99.5))
    foot = middle + start * along - middle[1] / (up[1] or 1) * up
    return Wall(foot, np.array([along, up, out]), float(end - start))
