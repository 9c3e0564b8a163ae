"""Parts limbs that have grown together, as they do in scanned and generated meshes."""

from dataclasses import replace

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from .skeleton import Indices, Mask
from .surface import Surface

SIDES = [0, 1, 1, 2, 2, 0]


def without_webs(surface: Surface, is_web: Mask, limbs: Indices) -> tuple[Surface, Indices]:
    """Takes those triangles out, and closes each limb's wound with a fan.

    Also returns, for each vertex, the old one that it is, or one on the rim of its fan.
    """
    count = len(surface.positions)
    edges = surface.triangles[is_web][:, SIDES].reshape(-1, 2)
    places = surface.texture_triangles[is_web][:, SIDES].reshape(-1, 2)
    is_rim = limbs[edges[:, 0]] == limbs[edges[:, 1]]
    edges, places = edges[is_rim], places[is_rim]

    links = sparse.coo_array((np.ones(len(edges)), tuple(edges.T)), shape=(count, count))
    rims = connected_components(links, directed=False)[1][edges[:, 0]]
    _, firsts, wounds = np.unique(rims, return_index=True, return_inverse=True)
    middles = np.zeros((len(firsts), 3))
    np.add.at(middles, wounds, surface.positions[edges[:, 0]] / np.bincount(wounds)[wounds, None])

    triangles = np.vstack([surface.triangles[~is_web], np.column_stack([edges, count + wounds])])
    used, triangles = np.unique(triangles, return_inverse=True)
    parted = replace(
        surface,
        positions=np.vstack([surface.positions, middles])[used],
        triangles=triangles.reshape(-1, 3),
        texture_triangles=np.vstack([surface.texture_triangles[~is_web], places[:, [0, 1, 0]]]),
    )
    return parted, np.concatenate([np.arange(count), edges[firsts, 0]])[used]
