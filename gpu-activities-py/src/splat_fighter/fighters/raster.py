"""Which triangle each pixel shows."""

from dataclasses import dataclass

import numba
import numpy as np

from .skeleton import Floats, Indices, Mask


@dataclass(frozen=True, eq=False)
class Raster:
    triangle: Indices
    """(height, width), or -1."""
    shares: Floats
    """(height, width, 3) of its corners."""
    depth: Floats
    """Infinite where nothing is."""

    @property
    def covered(self) -> Mask:
        return self.triangle >= 0

    def spread(self, values: Floats, triangles: Indices) -> Floats:
        """(vertices, n) values at the covered pixels."""
        corners, shares = triangles[self.triangle[self.covered]], self.shares[self.covered]
        return np.asarray(sum(values[corners[:, n]] * shares[:, n, None] for n in range(3)))


def rasterise(points: Floats, triangles: Indices, shape: tuple[int, int]) -> Raster:
    """Points are across and down, with pixels' centres at whole numbers, and then their depth."""
    raster = Raster(np.full(shape, -1), np.zeros((*shape, 3)), np.full(shape, np.inf))
    _fill(points[triangles], raster.triangle, raster.shares, raster.depth)
    return raster


@numba.njit(cache=True)
def _fill(corners: Floats, triangle: Indices, shares: Floats, depth: Floats) -> None:
    height, width = depth.shape
    for index in range(len(corners)):
        (ax, ay, az), (bx, by, bz), (cx, cy, cz) = (
            corners[index, 0],
            corners[index, 1],
            corners[index, 2],
        )
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        if area == 0:
            continue
        for y in range(max(int(min(ay, by, cy)), 0), min(int(max(ay, by, cy)) + 1, height)):
            for x in range(max(int(min(ax, bx, cx)), 0), min(int(max(ax, bx, cx)) + 1, width)):
                b = ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area
                c = ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area
                z = az + b * (bz - az) + c * (cz - az)
                if min(b, c, 1 - b - c) >= -1e-9 and z < depth[y, x]:
                    depth[y, x], triangle[y, x] = z, index
                    shares[y, x, 0], shares[y, x, 1], shares[y, x, 2] = 1 - b - c, b, c
