"""The wisps that stay in the air when a prop has gone."""

from collections.abc import Sequence

import numpy as np
import shapely
from scipy.spatial import KDTree

from splat_fighter.room.space import Array, Mask
from splat_fighter.splats import Splats

from .footprint import Footprint
from .voxels import components

OFF_THE_SHELL = 0.04
HAUNTED, SURROUNDINGS = 0.2, 0.45
"""Metres round a prop."""
SOLID_OPACITY = 0.4
GAP = 0.07
UPRIGHT = 3.0
"""Times as far, upwards: a table's leg is a few long splats."""
FEWEST_OUTSIDE = 20
"""Solid splats that a neighbour has in the surroundings."""


def find_ghosts(room: Splats, from_shell: Array, footprints: Sequence[Footprint]) -> Mask:
    """What lies where a prop stood, and is no part of a neighbour that goes on beyond it."""
    places, heights = room.positions[:, [0, 2]], room.positions[:, 1]

    def within(margin: float) -> Mask:
        inside = [
            shapely.contains_xy(it.region(margin), places) & (heights < it.height + margin)
            for it in footprints
        ]
        return np.asarray(np.any(inside, axis=0) & (from_shell > OFF_THE_SHELL))

    haunted = within(HAUNTED)
    solid = np.flatnonzero(within(SURROUNDINGS) & (room.opacities > SOLID_OPACITY))
    if len(solid) == 0:
        return haunted
    labels = components(room.positions[solid] / (1, UPRIGHT, 1), GAP)
    anchored = solid[np.bincount(labels, ~haunted[solid])[labels] >= FEWEST_OUTSIDE]
    gaps, _ = KDTree(room.positions[anchored]).query(room.positions[haunted])
    haunted[haunted] = gaps > GAP
    return haunted
