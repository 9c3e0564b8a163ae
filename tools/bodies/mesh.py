"""Skinned triangle meshes, and the few operations that tailoring needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.spatial import KDTree

type Floats = NDArray[np.float64]
type Indices = NDArray[np.int64]
type Mask = NDArray[np.bool_]


def unit(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-12)


def dot(a: Floats, b: Floats) -> Floats:
    return np.asarray(np.sum(a * b, axis=-1), dtype=np.float64)


def ramp(values: Floats, start: float, end: float) -> Floats:
    """Rises smoothly from 0 at `start` to 1 at `end`, which may be the smaller."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def linear_colour(srgb: str) -> Floats:
    """Linear RGB of a colour written as `#rrggbb`."""
    channels = np.array(list(bytes.fromhex(srgb[1:]))) / 255
    linear = np.where(channels < 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear)


@dataclass(frozen=True)
class Mesh:
    positions: Floats
    """(V, 3)"""
    triangles: Indices
    """(T, 3), anticlockwise from outside"""
    weights: Floats
    """(V, bones)"""
    colours: Floats
    """(V, 3), linear; multiplies the material's colour"""

    @classmethod
    def join(cls, meshes: Sequence[Self]) -> Self:
        starts = np.cumsum([0, *(len(mesh.positions) for mesh in meshes)])
        return cls(
            np.vstack([mesh.positions for mesh in meshes]),
            np.vstack([mesh.triangles + starts[i] for i, mesh in enumerate(meshes)]),
            np.vstack([mesh.weights for mesh in meshes]),
            np.vstack([mesh.colours for mesh in meshes]),
        )

    def moved(self, positions: Floats) -> Self:
        return replace(self, positions=positions)

    def shaded(self, brightness: Floats) -> Self:
        return replace(self, colours=self.colours * brightness[:, None])

    def tinted(self, colours: Floats) -> Self:
        return replace(self, colours=self.colours * colours)

    def painted(self, colour: Floats, cover: Floats) -> Self:
        return replace(self, colours=self.colours + (colour - self.colours) * cover[:, None])

    def mirrored(self, bone_across: Indices) -> Self:
        """The same on the body's other side; `bone_across` maps each bone to its twin."""
        return replace(
            self,
            positions=self.positions * [-1, 1, 1],
            triangles=self.triangles[:, ::-1],
            weights=self.weights[:, bone_across],
        )

    def only(self, triangles: Mask) -> Self:
        """The chosen triangles, without the vertices that they leave unused."""
        used, renumbered = np.unique(self.triangles[triangles], return_inverse=True)
        return type(self)(
            self.positions[used], renumbered.reshape(-1, 3), self.weights[used], self.colours[used]
        )

    def welded(self, distance: float) -> Self:
        """With vertices that lie within `distance` of each other made one."""
        pairs = KDTree(self.positions).query_pairs(distance, output_type="ndarray")
        survivors = np.arange(len(self.positions))
        np.minimum.at(survivors, pairs[:, 1], pairs[:, 0])
        corners = survivors[self.triangles]
        whole = (corners != np.roll(corners, 1, axis=1)).all(axis=1)
        return replace(self, triangles=corners).only(np.asarray(whole))

    def normals(self) -> Floats:
        a, b, c = self.positions[self.triangles].transpose(1, 0, 2)
        sums = np.zeros_like(self.positions)
        np.add.at(sums, self.triangles, np.cross(b - a, c - a)[:, None])
        return unit(sums)

    def edges(self) -> Indices:
        """(3T, 2), each in its triangle's direction."""
        return self.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)

    def border(self) -> Indices:
        """The edges that only one triangle has."""
        edges = self.edges()
        _, first, counts = np.unique(
            np.sort(edges, axis=1), axis=0, return_index=True, return_counts=True
        )
        return np.asarray(edges[first[counts == 1]])

    def neighbours(self) -> sparse.csr_array[np.float64]:
        """The matrix that replaces each vertex's value with the mean of its neighbours'."""
        count = len(self.positions)
        start, end = np.vstack([self.edges(), self.edges()[:, ::-1]]).T
        shares = 1 / np.bincount(start, minlength=count)[start]
        return sparse.csr_array((shares, (start, end)), shape=(count, count))

    def blurred(self, values: Floats, passes: int) -> Floats:
        neighbours = self.neighbours()
        for _ in range(passes):
            values = (values + neighbours @ values) / 2
        return values

    def hollowness(self, passes: int) -> Floats:
        """How far, in metres, each vertex lies below the surface around it."""
        return dot(self.blurred(self.positions, passes) - self.positions, self.normals())


def _cut_along(mesh: Mesh, fields: Floats, field: Floats) -> tuple[Mesh, Floats]:
    inside = field > 0
    crossings: dict[tuple[int, int], int] = {}
    triangles: list[list[int]] = []
    for corners in mesh.triangles[inside[mesh.triangles].any(axis=1)].tolist():
        polygon: list[int] = []
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            if inside[start]:
                polygon.append(start)
            if inside[start] != inside[end]:
                edge = (min(start, end), max(start, end))
                polygon.append(crossings.setdefault(edge, len(field) + len(crossings)))
        triangles += [[polygon[0], *polygon[i : i + 2]] for i in range(1, len(polygon) - 1)]

    starts, ends = np.array(list(crossings), dtype=np.int64).reshape(-1, 2).T
    share = (field[starts] / (field[starts] - field[ends]))[:, None]
    used, renumbered = np.unique(np.array(triangles, dtype=np.int64), return_inverse=True)

    def carry(values: Floats) -> Floats:
        crossed = values[starts] + (values[ends] - values[starts]) * share
        return np.asarray(np.vstack([values, crossed])[used])

    part = Mesh(
        carry(mesh.positions), renumbered.reshape(-1, 3), carry(mesh.weights), carry(mesh.colours)
    )
    return part, carry(fields.T).T


def cut(mesh: Mesh, fields: Floats) -> tuple[Mesh, Floats]:
    """The part of the mesh where all the (K, V) fields are positive, and their values on that part.

    Triangles are split where each field crosses zero, so that edges, corners and narrow bands are
    clean however coarse the mesh. One field may be given as (V,).
    """
    values = np.atleast_2d(fields)
    for index in range(len(values)):
        mesh, values = _cut_along(mesh, values, values[index])
    return mesh, values
