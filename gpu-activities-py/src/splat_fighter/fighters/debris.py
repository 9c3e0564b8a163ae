"""What is in a model besides the person: a slab of ground, and islands. Up is not yet known."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from .skeleton import Floats, Indices, Mask
from .surface import area_vectors, unit

LEVEL = 0.9
"""The cosine from which a triangle counts as lying flat."""
SLAB_AREA = 0.06
"""Of the height squared, top and underside together. Two soles have a quarter of that."""
SLAB_LAYER, SLAB_REACH, SLAB_CUT = 0.03, 0.2, 0.003
"""Of the height: how uneven a slab may be, how high, and how far over it the feet are cut off."""
SLAB_BREADTH = 0.06
"""Of the height: its spread in its narrowest direction. Outstretched arms have less."""
SLENDER = 0.65
"""Whoever stands on a slab is at least this tall, against their width."""
CELL = 0.012
"""Of the person's size. Parts within two of these belong together."""
TWIN = 0.5
SAMPLES = 150_000


@dataclass(frozen=True, eq=False)
class Slab:
    up: Floats
    top: float


def _spread(values: Floats, areas: Floats, share: float = 0.01) -> Floats:
    """The lowest and the highest, but for a small share of the area at each end."""
    return np.asarray(np.quantile(values, (share, 1 - share), weights=areas, method="inverted_cdf"))


def find_slab(positions: Floats, triangles: Indices) -> Slab | None:
    vectors = area_vectors(positions, triangles)
    areas, normals = np.linalg.norm(vectors, axis=1), unit(vectors)
    centres = positions[triangles].mean(axis=1)
    commonest = np.linalg.eigh(normals.T @ vectors)[1][:, -1]
    for axis in (*np.eye(3), commonest):
        is_flat = np.abs(normals @ axis) > LEVEL
        if not areas[~is_flat].any():
            continue
        across = np.linalg.svd(axis[None])[2][1:]
        for up in (axis, -axis):
            heights = centres @ up
            low, high = _spread(heights[~is_flat], areas[~is_flat])
            size = high - low
            is_upper = heights > low + SLAB_REACH * size
            if not areas[is_upper].any():
                continue
            width = max(np.ptp(_spread(centres[is_upper] @ it, areas[is_upper])) for it in across)
            if size < SLENDER * width:
                continue
            ground = is_flat & ~is_upper
            top = _top_of(heights[ground], areas[ground], size)
            if top is None:
                continue
            ground &= (heights <= top) & (heights > top - 2 * SLAB_LAYER * size)
            corners = positions[triangles[ground]].reshape(-1, 3) @ across.T
            spreads = np.cov(corners.T, aweights=areas[ground].repeat(3), bias=True)
            if np.linalg.eigvalsh(spreads)[0] > (SLAB_BREADTH * size) ** 2:
                return Slab(up, top + SLAB_CUT * size)
    return None


def _top_of(heights: Floats, areas: Floats, size: float) -> float | None:
    """Of the highest layer that has a slab's area."""
    order = np.argsort(heights)
    heights, areas = heights[order], areas[order]
    below = np.concatenate([[0], np.cumsum(areas)])
    ends = np.searchsorted(heights, heights + SLAB_LAYER * size, side="right")
    starts = np.flatnonzero(below[ends] - below[:-1] > SLAB_AREA * size**2)
    if len(starts) == 0:
        return None
    layer = slice(starts[-1], ends[starts[-1]])
    middle, most = _spread(heights[layer], areas[layer], 0.5)[0], 0.84
    upper = _spread(heights[layer], areas[layer], 1 - most)[1]
    # The insteps are in the layer too, so its top is judged from its own roughness.
    return float(middle + 2 * (upper - middle))


def find_debris(positions: Floats, triangles: Indices, slab: Slab | None) -> tuple[Mask, int]:
    """The triangles that are wholly in the slab, or do not hang together with the largest part.

    Also returns how many parts are about as large as that.
    """
    corners = positions[triangles]
    is_debris = np.zeros(len(triangles), bool)
    if slab:
        is_debris = (corners @ slab.up).max(axis=1) <= slab.top
    corners = corners[~is_debris]
    areas = np.linalg.norm(area_vectors(positions, triangles[~is_debris]), axis=1)
    centres = corners.mean(axis=1)
    size = max(np.ptp(_spread(along, areas, 0.05)) for along in centres.T)

    random = np.random.default_rng(0)
    chosen = random.choice(len(areas), SAMPLES, p=areas / areas.sum())
    scattered = np.einsum("nc,ncx->nx", random.dirichlet((1, 1, 1), SAMPLES), corners[chosen])
    points = np.floor(np.vstack([centres, scattered]) / (CELL * size))
    cells, cell_of = np.unique(points, axis=0, return_inverse=True)
    pairs = KDTree(cells).query_pairs(2.1, output_type="ndarray")
    links = sparse.coo_array((np.ones(len(pairs)), tuple(pairs.T)), shape=(len(cells),) * 2)
    parts = connected_components(links, directed=False)[1][cell_of[: len(centres)]]
    sizes = np.bincount(parts, areas)
    is_debris[~is_debris] = parts != sizes.argmax()
    return is_debris, int((sizes > TWIN * sizes.max()).sum())
