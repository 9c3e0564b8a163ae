"""Points in cubic cells: thinning them, and telling which hang together."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from splat_fighter.room.space import Array
from splat_fighter.splats import Floats

type Indices = NDArray[np.intp]

_BITS = 20


def cells_of(points: Array | Floats, cell: float) -> NDArray[np.int64]:
    """A number for each point's cell, the same in every call."""
    x, y, z = (np.floor(points / cell).astype(np.int64) & ((1 << _BITS) - 1)).T
    return np.asarray(x << 2 * _BITS | y << _BITS | z)


def one_per_cell(points: Array | Floats, cell: float) -> Indices:
    return np.unique(cells_of(points, cell), return_index=True)[1]


def components(points: Array | Floats, gap: float) -> Indices:
    """A label for each point. Those with the same label are linked by steps of about `gap`."""
    _, first, cell_of = np.unique(cells_of(points, gap / 2), return_index=True, return_inverse=True)
    links = KDTree(points[first]).query_pairs(gap, output_type="ndarray")
    graph = coo_array((np.ones(len(links), bool), tuple(links.T)), shape=(len(first),) * 2)
    return np.asarray(connected_components(graph, directed=False)[1][cell_of], np.intp)
