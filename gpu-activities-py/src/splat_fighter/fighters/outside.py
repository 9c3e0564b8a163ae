"""Points on the outside of a mesh, whatever lies within it and however its triangles are wound."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from .raster import rasterise
from .skeleton import Floats, Indices
from .surface import area_vectors, unit

SIDE = 200
POINTS = 2500
DIRECTIONS = unit(np.array([it for it in product((-1.0, 0, 1), repeat=3) if np.abs(it).sum() % 2]))


@dataclass(frozen=True, eq=False)
class Outside:
    points: Floats
    normals: Floats

    def moved(self, transform: Floats) -> "Outside":
        """By a (4, 4) similarity."""
        turn = transform[:3, :3]
        return Outside(self.points @ turn.T + transform[:3, 3], unit(self.normals @ turn.T))


def outside_of(positions: Floats, triangles: Indices) -> Outside:
    """What cameras all round see of it."""
    used = positions[np.unique(triangles)]
    middle = (used.min(axis=0) + used.max(axis=0)) / 2
    scale = SIDE / np.linalg.norm(np.ptp(used, axis=0))
    points, normals = [], []
    for ahead in DIRECTIONS:
        axes = np.vstack([np.linalg.svd(ahead[None])[2][1:], ahead])
        seen = rasterise((positions - middle) @ axes.T * scale + SIDE / 2, triangles, (SIDE, SIDE))
        faces = unit(area_vectors(positions, triangles[seen.triangle[seen.covered]]))
        points.append(seen.spread(positions, triangles))
        normals.append(faces * -np.sign(faces @ ahead)[:, None])
    chosen = np.random.default_rng(0).permutation(sum(map(len, points)))[:POINTS]
    return Outside(np.vstack(points)[chosen], np.vstack(normals)[chosen])
