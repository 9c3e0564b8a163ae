"""Triangle meshes, as the stages hand them on."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .skeleton import Floats, Indices

type Picture = NDArray[np.uint8]


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def area_vectors(positions: Floats, triangles: Indices) -> Floats:
    """Each triangle's normal, as long as its area."""
    a, b, c = positions[triangles].transpose(1, 0, 2)
    return np.asarray(np.cross(b - a, c - a) / 2)


@dataclass(frozen=True, eq=False)
class Net:
    """How a mesh's vertices hang together, and lie in its texture. Each is in some triangle."""

    triangles: Indices
    texture_triangles: Indices
    texture_places: Floats
    """From 0 to 1, across and down."""

    def normals(self, positions: Floats) -> Floats:
        return unit(self._corners @ area_vectors(positions, self.triangles))

    def areas(self, positions: Floats) -> Floats:
        """Each vertex's share of the surface."""
        areas = np.linalg.norm(area_vectors(positions, self.triangles), axis=1)
        return np.asarray(self._corners @ areas / 3)

    @cached_property
    def edges(self) -> Indices:
        pairs = self.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
        return np.unique(np.sort(pairs, axis=1), axis=0)

    @cached_property
    def laplacian(self) -> sparse.csr_array:
        signs, rows = np.tile((1.0, -1.0), len(self.edges)), np.arange(len(self.edges)).repeat(2)
        differences = sparse.csr_array((signs, (rows, self.edges.ravel())))
        return sparse.csr_array(differences.T @ differences)

    @cached_property
    def _corners(self) -> sparse.csr_array:
        triangles = np.arange(len(self.triangles)).repeat(3)
        return sparse.csr_array((np.ones(len(triangles)), (self.triangles.ravel(), triangles)))

    def blurred(self, values: Floats, rounds: int) -> Floats:
        """(vertices, n) values, averaged over each vertex's triangles."""
        counts = 3 * self._corners.sum(axis=1)[:, None]
        for _ in range(rounds):
            values = self._corners @ (self._corners.T @ values) / counts
        return values


@dataclass(frozen=True, eq=False)
class Surface(Net):
    positions: Floats
    texture: Picture | None
    """RGB. None for a shape that came without any colour."""

    @staticmethod
    def read(path: Path) -> "Surface":
        """As Blender's last step writes it."""
        with np.load(path) as file:
            used, triangles = np.unique(file["triangles"], return_inverse=True)
            places, corners = np.unique(file["corners"], axis=0, return_inverse=True)
            return Surface(
                triangles.reshape(-1, 3),
                corners.reshape(-1, 3),
                places.astype(np.float64).clip(0, 1),
                file["positions"][used].astype(np.float64),
                file.get("texture"),
            )
