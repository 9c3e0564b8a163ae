"""Splats that hang in the air: pictures see past them, or they are attached to nothing."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from splat_fighter.splats import Splats

from .shapes import axes_of
from .sightings import OPAQUE, Sighting
from .space import Mask

# A splat is on a surface while its depth is within this share of the surface's, plus these metres.
ON_SURFACE = (0.06, 0.03)
OUTVOTED = 2
VOXEL = 0.15
GROUNDED_BELOW = 0.25
SCRAP_SHARE = 0.004
"""Of all the splats. More than this is a thing, even if nobody filmed what holds it up."""
SCRAP_VOXELS = 80
RIM_SIGMAS = (-1.5, -0.75, 0.75, 1.5)


def find_floaters(splats: Splats, sightings: Sequence[Sighting]) -> Mask:
    seen, seen_through = np.zeros((2, len(splats)))
    for sighting in sightings:
        layers = sighting.layers
        which, pixels, depths = sighting.locate(splats.positions)
        column, row = pixels.astype(np.intp).T
        # At an outline a pixel's depth is a blend of both sides, so its neighbours have a say.
        surface = np.where(layers.alpha > OPAQUE, layers.depth, 0)
        slack = ON_SURFACE[0] * depths + ON_SURFACE[1]
        before = depths + slack < ndimage.minimum_filter(surface, 3)[row, column]
        seen[which] += ~before & (depths - slack < ndimage.maximum_filter(surface, 3)[row, column])
        seen_through[which] += before
    return seen_through > np.maximum(OUTVOTED * seen, 1)


def find_scraps(splats: Splats) -> Mask:
    """Small groups that touch neither the floor nor anything else."""
    if not len(splats):
        return np.zeros(0, bool)
    # A plain wall is a few large splats, whose centres are far apart and whose rims touch.
    large = np.flatnonzero(splats.scales.max(axis=1) > VOXEL / 3)
    arms = axes_of(splats.take(large)).transpose(2, 0, 1) * splats.scales[large].T[..., None]
    rims = splats.positions[large] + np.multiply.outer(RIM_SIGMAS, arms)
    points = np.vstack([splats.positions, rims.reshape(-1, 3)])
    voxels, owners = np.unique(np.floor(points / VOXEL), axis=0, return_inverse=True)
    owners, of_rims = owners[: len(splats)], owners[len(splats) :]
    touching = KDTree(voxels).query_pairs(1, p=np.inf, output_type="ndarray").T
    joined = np.hstack([touching, [np.resize(owners[large], len(of_rims)), of_rims]])
    links = coo_array((np.ones(joined.shape[1]), tuple(joined)), shape=(len(voxels),) * 2)
    group_of_voxel = connected_components(links, directed=False)[1]
    groups = group_of_voxel[owners]
    grounded = np.bincount(groups, splats.positions[:, 1] < GROUNDED_BELOW) > 0
    few = np.bincount(groups) < SCRAP_SHARE * len(splats)
    small = np.bincount(group_of_voxel) < SCRAP_VOXELS
    return np.asarray((few & small & ~grounded)[groups])
