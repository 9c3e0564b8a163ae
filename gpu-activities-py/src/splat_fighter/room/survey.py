"""A plan of the room: where the floor is open, and where something stands on it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from .grid import Grid
from .sightings import Sighting
from .space import Array, Mask, at_height

PICTURE_SIDE = 256
CELL = 0.05
FARTHEST_FLOOR = 5.0
# A plain floor's splats settle this far off its plane, since nothing in the pictures pins them.
FLOOR_BAND = (-0.5, 0.2)
HEADROOM = 1.5
# Depth that changes faster than this from pixel to pixel is a blend of two surfaces.
STEEPEST_DEPTH = 0.04
LAYER = 0.1
FEWEST_WITNESSES = 2
SMALLEST_OBSTACLE = 0.015  # square metres
WIDEST_BLIND_SPOT = 0.5
FOOTSTEP = 0.3


@dataclass(frozen=True, eq=False)
class Survey:
    grid: Grid
    filmed: Mask
    """Floor that showed in the pictures."""
    blocked: Mask
    """Something stands here, or hangs lower than a head."""
    free: Mask
    """Filmed or walked on, and not blocked."""


def survey_floor(sightings: Sequence[Sighting]) -> Survey:
    walked = np.array([sighting.camera.position[[0, 2]] for sighting in sightings])
    grid = Grid.around(walked, FARTHEST_FLOOR, CELL)
    floor = at_height(grid.centres().reshape(-1, 2), 0)
    witnesses = np.zeros(grid.shape, int)
    for sighting in sightings:
        which, _, heights = heights_in_front(sighting, floor)
        witnesses.flat[which[(heights > FLOOR_BAND[0]) & (heights < FLOOR_BAND[1])]] += 1
    filmed = witnesses >= FEWEST_WITNESSES
    blocked = _obstacles(grid, sightings)
    known = filmed | grid.grown(grid.mark(walked), FOOTSTEP)
    return Survey(grid, filmed, blocked, grid.closed(known, WIDEST_BLIND_SPOT / 2) & ~blocked)


def heights_in_front(sighting: Sighting, floor: Array) -> tuple[NDArray[np.intp], Array, Array]:
    """The floor points in a picture, their pixels, and the height of what shows at each."""
    which, pixels, depths = sighting.locate(floor)
    near = depths < FARTHEST_FLOOR
    share_of_the_way = sighting.surface_depth(pixels[near]) / depths[near]
    return which[near], pixels[near], sighting.camera.position[1] * (1 - share_of_the_way)


def _obstacles(grid: Grid, sightings: Sequence[Sighting]) -> Mask:
    """Cells with a voxel that more pictures show as solid than see through."""
    solid = [_solid_voxels(grid, sighting) for sighting in sightings]
    voxels, witnesses = np.unique(np.vstack(solid), axis=0, return_counts=True)
    likely = witnesses >= FEWEST_WITNESSES
    points = (voxels[likely] + 0.5) * (CELL, LAYER, CELL) + at_height(grid.corner, 0)
    doubts = np.zeros(len(points))
    for sighting in sightings:
        which, pixels, depths = sighting.locate(points)
        doubts[which] += sighting.surface_depth(pixels) > 1.1 * depths + LAYER
    blocked = grid.mark(points[witnesses[likely] > doubts][:, [0, 2]])
    blobs, _ = ndimage.label(blocked, np.ones((3, 3)))
    big = np.bincount(blobs.ravel()) * CELL**2 >= SMALLEST_OBSTACLE
    return grid.closed(blocked & big[blobs], 2 * CELL)


def _solid_voxels(grid: Grid, sighting: Sighting) -> NDArray[np.intp]:
    log_depth = np.log(np.minimum(sighting.layers.depth, 1000))
    points = sighting.surface(np.hypot(*np.gradient(log_depth)) < STEEPEST_DEPTH)
    points = points[(points[:, 1] > FLOOR_BAND[1]) & (points[:, 1] < HEADROOM)]
    voxels = np.floor((points - at_height(grid.corner, 0)) / (CELL, LAYER, CELL)).astype(np.intp)
    return np.unique(voxels, axis=0)
