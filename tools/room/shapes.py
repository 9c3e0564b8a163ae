"""Solids, each a list of curved grids.

Light is baked into the grids' vertices, so even flat faces are finely divided.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from .paint import Array, Paint

type Point = tuple[float, float, float]

VERTEX_SPACING = 0.035


@dataclass(frozen=True, eq=False)
class Patch:
    """A (rows, columns, 3) grid. From the front, columns run right and rows run up."""

    points: Array
    paint: Paint


type Shape = list[Patch]


def rotation(turn: float = 0, tip: float = 0, roll: float = 0) -> Array:
    """Degrees about z (roll), then x (tip), then y (turn)."""
    cy, cx, cz = np.cos(np.radians([turn, tip, roll]))
    sy, sx, sz = np.sin(np.radians([turn, tip, roll]))
    matrix: Array = (
        np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
        @ np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
        @ np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    )
    return matrix


def place(shape: Shape, at: Point, turn: float = 0, tip: float = 0, roll: float = 0) -> Shape:
    matrix = rotation(turn, tip, roll)
    return [replace(patch, points=patch.points @ matrix.T + at) for patch in shape]


def stretch(shape: Shape, factors: Point) -> Shape:
    return [replace(patch, points=patch.points * factors) for patch in shape]


def steps(start: float, end: float, spacing: float = VERTEX_SPACING) -> Array:
    return np.linspace(start, end, max(2, round(abs(end - start) / spacing) + 1))


def sheet(width: float, height: float, paint: Paint, spacing: float = VERTEX_SPACING) -> Shape:
    """An upright rectangle, centred on the origin and facing +z."""
    x, y = np.meshgrid(
        steps(-width / 2, width / 2, spacing), steps(-height / 2, height / 2, spacing)
    )
    return [Patch(np.dstack([x, y, np.zeros_like(x)]), paint)]


def normals(patch: Patch) -> Array:
    normal = np.cross(np.gradient(patch.points, axis=1), np.gradient(patch.points, axis=0))
    return np.asarray(normal / (np.linalg.norm(normal, axis=2, keepdims=True) + 1e-12))


def two_sided(patch: Patch, thickness: float = 0.002) -> Shape:
    return [patch, replace(patch, points=(patch.points - thickness * normals(patch))[:, ::-1])]


def box(size: Point, paint: Paint, at: Point = (0, 0, 0), radius: float = 0.004) -> Shape:
    """A box with rounded edges. `at` is the middle of its underside."""
    half = np.array(size) / 2
    radius = min(radius, 0.98 * half.min())
    core = half - radius
    bend = radius * np.tan(np.linspace(0, np.pi / 4, 4 if radius > 0.015 else 2)[1:])
    ticks = [np.concatenate([-c - bend[::-1], steps(-c, c, 0.05), c + bend]) for c in core]
    faces = []
    for out, across, up, handed in ((2, 0, 1, 1), (0, 2, 1, -1), (1, 0, 2, -1)):
        for side in (1, -1):
            points = np.empty((len(ticks[up]), len(ticks[across]), 3))
            points[..., across], points[..., up] = np.meshgrid(
                side * handed * ticks[across], ticks[up]
            )
            points[..., out] = side * half[out]
            inner = np.clip(points, -core, core)
            away = points - inner
            points = inner + radius * away / np.linalg.norm(away, axis=2, keepdims=True)
            faces.append(Patch(points + at + (0, half[1], 0), paint))
    return faces


def _divided(corners: Array) -> Array:
    pieces = [
        np.linspace(a, b, max(1, round(float(np.linalg.norm(b - a)) / VERTEX_SPACING)), False)
        for a, b in pairwise(corners)
    ]
    return np.vstack([*pieces, corners[-1:]])


def lathe(profile: Sequence[tuple[float, float]], paint: Paint, at: Point = (0, 0, 0)) -> Shape:
    """Turns (radius, height) pairs about the vertical. Going up, the outside is visible."""
    radius, height = _divided(np.array(profile, dtype=float)).T
    angle = np.linspace(0, 2 * np.pi, int(np.clip(radius.max() * 220, 10, 48)))
    radius = np.maximum(radius, 1e-4)[:, None]
    x, z = radius * np.sin(angle), radius * np.cos(angle)
    return [Patch(np.dstack([x, np.broadcast_to(height[:, None], x.shape), z]) + at, paint)]


def ball(radius: float, paint: Paint, at: Point = (0, 0, 0)) -> Shape:
    angles = np.linspace(0, np.pi, 13 if radius > 0.03 else 6)
    return lathe([(radius * np.sin(a), -radius * np.cos(a)) for a in angles], paint, at)


def drum(radius: float, height: float, paint: Paint, at: Point = (0, 0, 0)) -> Shape:
    return [
        *lathe([(0, 0), (radius, 0)], paint, at),
        *lathe([(radius, 0), (radius, height)], paint, at),
        *lathe([(radius, height), (0, height)], paint, at),
    ]


def tube(path: Sequence[Point] | Array, radius: float, paint: Paint) -> Shape:
    centres = _divided(np.array(path, dtype=float))
    along = np.gradient(centres, axis=0)
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    first = np.cross(along, np.eye(3)[np.abs(along).max(axis=0).argmin()])
    first /= np.linalg.norm(first, axis=1, keepdims=True)
    second = np.cross(along, first)
    angle = np.linspace(0, 2 * np.pi, 9 if radius > 0.005 else 5)[None, :, None]
    ring = first[:, None] * np.cos(angle) + second[:, None] * np.sin(angle)
    return [Patch(centres[:, None] + radius * ring, paint)]


def cushion(width: float, height: float, depth: float, paint: Paint) -> Shape:
    """A pillow standing on its edge, centred on the origin and facing +z."""
    u, v = np.meshgrid(*[np.sin(np.linspace(-np.pi / 2, np.pi / 2, 19))] * 2)
    bulge = np.sqrt((1 - u**2) * (1 - v**2)) ** 0.8
    x, y = u * width / 2 * (0.92 + 0.08 * v**2), v * height / 2 * (0.92 + 0.08 * u**2)
    front = [Patch(np.dstack([x, y, bulge * depth / 2]), paint)]
    return front + place(front, (0, 0, 0), turn=180)
