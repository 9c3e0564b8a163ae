"""Joins patches into one mesh, as Blender and the rasteriser both take it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .paint import Array, Picture, linear
from .shapes import Patch, Shape


@dataclass(frozen=True)
class Mesh:
    """Its vertices are the patches', in order."""

    vertices: Array
    albedo: Array
    coordinates: Array
    """Each vertex's place in its picture, from the bottom left. Beyond 0 to 1, it is mirrored."""
    quads: NDArray[np.int_]
    patch_of_quad: NDArray[np.int_]
    pictures: list[Picture | None]
    picture_of_quad: NDArray[np.int_]


def _quads(patch: Patch, first: int) -> NDArray[np.int_]:
    rows, columns = patch.points.shape[:2]
    at = first + np.arange(rows * columns).reshape(rows, columns)
    return np.dstack([at[:-1, :-1], at[:-1, 1:], at[1:, 1:], at[1:, :-1]]).reshape(-1, 4)


def _texture_coordinates(patch: Patch, random: np.random.Generator) -> Array:
    """By length along the surface, so that uneven grids don't distort their picture."""
    across, up = (
        np.append(0, np.linalg.norm(np.diff(patch.points, axis=a), axis=2).mean(1 - a).cumsum())
        for a in (1, 0)
    )
    if patch.paint.repeat is None:
        return np.dstack(np.meshgrid(across / across[-1], up / up[-1])).reshape(-1, 2)
    metres = np.dstack(np.meshgrid(across, up)).reshape(-1, 2)
    along_the_grain = metres if across[-1] > up[-1] else metres[:, ::-1]
    return np.asarray(along_the_grain / patch.paint.repeat + random.random(2))


def vertices_of(shape: Shape) -> Array:
    return np.vstack([patch.points.reshape(-1, 3) for patch in shape])


def join(shape: Shape) -> Mesh:
    sizes = [patch.points.size // 3 for patch in shape]
    firsts = np.cumsum([0, *sizes[:-1]])
    quads = [_quads(patch, first) for patch, first in zip(shape, firsts, strict=True)]
    patch_of_quad = np.repeat(np.arange(len(shape)), [len(each) for each in quads])
    pictures = {id(patch.paint.picture): patch.paint.picture for patch in shape}
    slots = {key: slot for slot, key in enumerate(pictures)}
    random = np.random.default_rng(0)
    return Mesh(
        vertices=vertices_of(shape),
        albedo=np.repeat([linear(p.paint.colour) * (p.paint.glow or 1) for p in shape], sizes, 0),
        coordinates=np.vstack([_texture_coordinates(patch, random) for patch in shape]),
        quads=np.vstack(quads),
        patch_of_quad=patch_of_quad,
        pictures=list(pictures.values()),
        picture_of_quad=np.array([slots[id(p.paint.picture)] for p in shape])[patch_of_quad],
    )
