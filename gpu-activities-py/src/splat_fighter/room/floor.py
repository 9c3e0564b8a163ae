"""The floor's plane among a room's points.

The biggest level surface is often a bed or a table, and a plain carpet has no points at all. So
the floor is sought where the room ends: the lowest slab of points, or else the furniture's feet.
"""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree

from .space import UP, Array, no_floor

# As shares of the reach: the usual distance from a point to the nearest camera.
LONELY = 0.15
VOXEL = 0.02
SHALLOWEST_DROP = 0.1
# As shares of the drop from the cameras to the room's bottom.
SLAB = 0.012
ABOVE_SLAB = (0.04, 0.12)

NEIGHBOURS = 5
FEWEST_POINTS = 30
BOTTOM_PERCENTILE = 1
# Reflections, and what shows through windows, can put this many points under the floor.
MOST_UNDER_FLOOR = 0.05
SLAB_CONTRAST = 1.8
FEWEST_IN_SLAB = 15
# A long walk's model warps by this share of the drop. More points do not average that out.
WARP = 0.02


@dataclass(frozen=True)
class Plane:
    normal: Array
    point: Array


def find_floor(points: Array, cameras: Array, doubt: float) -> Plane:
    """Points (N, 3) and camera positions (M, 3) at any scale, with +y within `doubt` of up."""
    if len(points) < FEWEST_POINTS:
        raise no_floor()
    reach = float(np.median(KDTree(cameras).query(points)[0]))
    points = _evenly_spread(points, reach)
    if len(points) < FEWEST_POINTS:
        raise no_floor()
    bottom = float(np.percentile(points[:, 1], BOTTOM_PERCENTILE))
    drop = float(np.median(cameras[:, 1])) - bottom
    if drop < SHALLOWEST_DROP * reach:
        raise no_floor()
    height = _lowest_slab(points[:, 1], bottom, drop)
    if height is None:
        return Plane(UP, np.array([0, bottom, 0]))
    return fit_slab(points, height, drop, doubt)


def _evenly_spread(points: Array, reach: float) -> Array:
    """Without strays, and thinned, so that a patterned cushion counts no more than its size."""
    spacing = np.asarray(KDTree(points).query(points, NEIGHBOURS + 1)[0])[:, -1]
    points = points[spacing < LONELY * reach]
    voxels = np.floor(points / (VOXEL * reach))
    return points[np.unique(voxels, axis=0, return_index=True)[1]]


def _lowest_slab(heights: Array, bottom: float, drop: float) -> float | None:
    step = SLAB / 4
    levels = np.arange(-0.1, 1, step)
    counts = np.histogram((heights - bottom) / drop, levels)[0]
    density = gaussian_filter1d(counts.astype(float), SLAB / step)
    under = np.cumsum(counts) / len(heights)
    near, far = (round(share / step) for share in ABOVE_SLAB)
    for index in range(near, len(density) - far):
        if under[index - near] > MOST_UNDER_FLOOR:
            break
        around = slice(index - near, index + near)
        if (
            density[index] == density[around].max()
            and density[index] > SLAB_CONTRAST * density[index + near : index + far].mean()
            and counts[around].sum() >= max(FEWEST_IN_SLAB, 0.01 * len(heights))
        ):
            return float(bottom + (levels[index] + step / 2) * drop)
    return None


def fit_slab(points: Array, height: float, drop: float, doubt: float) -> Plane:
    """Reweighted least squares from a level start. A small patch of floor stays about level."""
    centre = points[np.abs(points[:, 1] - height) < 3 * SLAB * drop].mean(axis=0)
    x, y, z = ((points - centre) / drop).T
    terms = np.column_stack([x, z, np.ones_like(x)])
    reluctance = np.diag([1, 1, 1e-9]) * (WARP / doubt) ** 2
    fit = np.zeros(3)
    for tolerance in np.geomspace(2 * SLAB, SLAB / 2, 8):
        weighted = terms.T * np.exp(-0.5 * ((y - terms @ fit) / tolerance) ** 2)
        fit = np.linalg.solve(weighted @ terms + weighted[2].sum() * reluctance, weighted @ y)
    normal = np.array([-fit[0], 1, -fit[1]])
    return Plane(normal / np.linalg.norm(normal), centre + fit[2] * drop * UP)
