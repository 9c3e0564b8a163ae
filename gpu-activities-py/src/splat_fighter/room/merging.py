"""Fewer splats for the same room. Dropping the small ones would open holes, so neighbours merge.

A merged splat has the mean and covariance of its parts, weighted by their opaque areas (Kerbl et
al., "A Hierarchical 3D Gaussian Representation for Real-Time Rendering of Very Large Datasets").
"""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit

from splat_fighter.splats import Floats, Splats

from .shapes import axes_of, shaped, surface_areas
from .space import Array

# Cells double in size each time that the distance from the middle doubles beyond this, in metres.
EVEN_WITHIN = 3.0
CELL_RANGE = (0.001, 2.0)
SEARCH_STEPS = 8
# A splat that is this large for its cell stays as it is.
LARGEST_PART = 1.0
# The parts' areas add up, but gaussians side by side cover less than one as large as them all.
SWELLING = 1.2
BATCH = 250_000
_CELL_BITS = 19


def merged(splats: Splats, count: int, middle: Array) -> Splats:
    """At most `count` splats, finest near the point `middle`."""
    if len(splats) <= count:
        return splats
    groups = _groups(splats, count, middle)
    is_alone = np.bincount(groups)[groups] == 1
    _, groups = np.unique(groups[~is_alone], return_inverse=True)
    fewer = Splats.concatenate([splats.take(is_alone), _blended(splats.take(~is_alone), groups)])
    return fewer.take(np.sort(np.argsort(-surface_areas(fewer))[:count]))


def _groups(splats: Splats, count: int, middle: Array) -> NDArray[np.intp]:
    """Each splat's group, in the finest cells that leave no more than `count` groups."""
    offsets = splats.positions - middle.astype(np.float32)
    shells = np.log2(np.maximum(np.abs(offsets).max(axis=1) / EVEN_WITHIN, 0.5)).astype(np.int64)
    shrinking = np.exp2(-shells).astype(np.float32)
    offsets, sizes = offsets * shrinking[:, None], splats.scales.max(axis=1) * shrinking

    fine, coarse = CELL_RANGE
    for _ in range(SEARCH_STEPS):
        cell = float(np.sqrt(fine * coarse))
        found = np.count_nonzero(np.diff(np.sort(_keys(offsets, sizes, shells, cell)))) + 1
        fine, coarse = (fine, cell) if found <= count else (cell, coarse)
    return np.unique(_keys(offsets, sizes, shells, coarse), return_inverse=True)[1]


def _keys(
    offsets: Floats, sizes: Floats, shells: NDArray[np.int64], cell: float
) -> NDArray[np.int64]:
    keys = shells.copy()
    for axis in offsets.T:
        keys = (keys << _CELL_BITS) + np.floor(axis / cell).astype(np.int64) + 2 ** (_CELL_BITS - 1)
    large = np.flatnonzero(sizes > LARGEST_PART * cell)
    keys[large] = -1 - large
    return keys


def _blended(parts: Splats, groups: NDArray[np.intp]) -> Splats:
    areas = surface_areas(parts) + 1e-20
    totals = np.bincount(groups, areas)
    shares = areas / totals[groups]

    def mean(values: Floats) -> Array:
        return np.column_stack([np.bincount(groups, shares * column) for column in values.T])

    centres = mean(parts.positions)
    covariances = np.zeros((len(totals), 3, 3))
    for start in range(0, len(parts), BATCH):
        batch = np.arange(start, min(start + BATCH, len(parts)))
        some, owners = parts.take(batch), groups[batch]
        apart = SWELLING * (some.positions - centres[owners])
        arms = np.dstack([axes_of(some) * some.scales[:, None, :], apart])
        for i, j in combinations_with_replacement(range(3), 2):
            moments = shares[batch] * (arms[:, i] * arms[:, j]).sum(axis=1)
            covariances[:, j, i] += np.bincount(owners, moments, len(totals))

    log_scales, rotations = shaped(covariances)
    whole_areas = 2 * np.pi * np.exp(np.sort(log_scales, axis=1)[:, 1:].sum(axis=1))
    opacities = np.clip(totals / whole_areas, 0.005, 0.99)
    return Splats(
        positions=centres.astype(np.float32),
        log_scales=log_scales,
        rotations=rotations,
        opacity_logits=logit(opacities).astype(np.float32),
        colours=mean(parts.colours).astype(np.float32),
    )
