"""Draws unlit triangles. Cycles gives the same picture, for ten times the work."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

type Floats = NDArray[np.float32]
type Indices = NDArray[np.int32]
type Vector = tuple[float, float, float]

NEAR = 0.02
_SHADES = np.arange(1022) / 1020
TO_LINEAR = np.where(_SHADES < 0.04045, _SHADES / 12.92, ((_SHADES + 0.055) / 1.055) ** 2.4)
"""By four times the sRGB value."""


@njit(inline="always")
def _edge(points: Floats, start: int, end: int) -> Vector:
    """The plane through the eye and two points, as a linear function of (column, row, 1)."""
    ax, ay, az = np.float64(points[start, 0]), np.float64(points[start, 1]), points[start, 2]
    bx, by, bz = np.float64(points[end, 0]), np.float64(points[end, 1]), points[end, 2]
    return float(ay * bz - az * by), float(az * bx - ax * bz), float(ax * by - ay * bx)


@njit(inline="always")
def _at(edge: Vector, column: float, row: float) -> float:
    return edge[0] * column + edge[1] * row + edge[2]


@njit(inline="always")
def _span(points: Floats, a: int, b: int, c: int, axis: int, size: int) -> tuple[int, int]:
    """The pixels along one axis that a triangle may cover."""
    low, high = np.inf, -np.inf
    for start, end in ((a, b), (b, c), (c, a)):
        depth, next_depth = points[start, 2], points[end, 2]
        if depth >= NEAR:
            place = points[start, axis] / depth
            low, high = min(low, place), max(high, place)
        if (depth >= NEAR) != (next_depth >= NEAR):
            share = (NEAR - depth) / (next_depth - depth)
            place = (points[start, axis] * (1 - share) + points[end, axis] * share) / NEAR
            low, high = min(low, place), max(high, place)
    return int(np.ceil(max(low - 0.01, 0))), int(np.floor(min(high + 0.01, size - 1))) + 1


@njit(cache=True, error_model="numpy")
def find_nearest(points: Floats, triangles: Indices, nearest: Indices, nearness: Floats) -> None:
    """Fills in each pixel's triangle and inverse depth. A point is depth times (column, row, 1)."""
    for index in range(len(triangles)):
        a, b, c = triangles[index, 0], triangles[index, 1], triangles[index, 2]
        if max(points[a, 2], points[b, 2], points[c, 2]) < NEAR:
            continue
        left, right = _span(points, a, b, c, 0, nearest.shape[1])
        if left >= right:
            continue
        top, bottom = _span(points, a, b, c, 1, nearest.shape[0])
        bc, ca, ab = _edge(points, b, c), _edge(points, c, a), _edge(points, a, b)
        scale = 1 / (bc[0] * points[a, 0] + bc[1] * points[a, 1] + bc[2] * points[a, 2])
        for row in range(top, bottom):
            for column in range(left, right):
                u, v = scale * _at(bc, column, row), scale * _at(ca, column, row)
                w = scale * _at(ab, column, row)
                if min(u, v, w) >= 0 and nearness[row, column] < u + v + w < 1 / NEAR:
                    nearness[row, column], nearest[row, column] = u + v + w, index


@njit(inline="always")
def _texel(coordinate: float, size: int) -> tuple[int, int, float]:
    """The two texels round a coordinate of a mirrored picture, and the second one's share."""
    mirrored = abs(coordinate - 2 * np.floor(coordinate / 2 + 0.5))
    place = min(max(mirrored * size - 0.5, 0.0), size - 1.0)
    return int(place), min(int(place) + 1, size - 1), place - int(place)


@njit(cache=True, error_model="numpy", fastmath=True)
def shade(
    points: Floats,
    triangles: Indices,
    looks: Floats,
    pictures: Indices,
    texels: NDArray[np.uint8],
    nearest: Indices,
    linear: Floats,
) -> None:
    """Fills in each pixel's linear colour.

    `looks` has each vertex's colour and texture coordinates. `pictures` has each triangle's first
    texel, columns and rows.
    """
    for row in range(nearest.shape[0]):
        for column in range(nearest.shape[1]):
            index = nearest[row, column]
            if index < 0:
                continue
            a, b, c = triangles[index, 0], triangles[index, 1], triangles[index, 2]
            u, v = _at(_edge(points, b, c), column, row), _at(_edge(points, c, a), column, row)
            w = _at(_edge(points, a, b), column, row)
            scale = 1 / (u + v + w)
            u, v, w = u * scale, v * scale, w * scale
            first, columns, rows = pictures[index, 0], pictures[index, 1], pictures[index, 2]
            x0, x1, across = _texel(u * looks[a, 3] + v * looks[b, 3] + w * looks[c, 3], columns)
            y0, y1, up = _texel(u * looks[a, 4] + v * looks[b, 4] + w * looks[c, 4], rows)
            y0, y1 = first + y0 * columns, first + y1 * columns
            for band in range(3):
                lower = texels[y0 + x0, band] * (1 - across) + texels[y0 + x1, band] * across
                upper = texels[y1 + x0, band] * (1 - across) + texels[y1 + x1, band] * across
                tint = u * looks[a, band] + v * looks[b, band] + w * looks[c, band]
                value = lower * (1 - up) + upper * up
                linear[row, column, band] = tint * TO_LINEAR[int(4 * value + 0.5)]
