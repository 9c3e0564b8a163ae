"""Splats that hang in the air: more pictures see past them than show them."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from splat_fighter.splats import Splats

from .sightings import OPAQUE, Sighting
from .space import Mask

# A splat is on a surface while its depth is within this share of the surface's, plus these metres.
ON_SURFACE = (0.06, 0.03)
OUTVOTED = 2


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
