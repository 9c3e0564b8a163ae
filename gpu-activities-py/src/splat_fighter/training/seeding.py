"""The first splats: small discs on the sparse points, and on the surfaces between them."""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from splat_fighter.capture import Capture
from splat_fighter.splats import Splats

from .depth_maps import SAME_SURFACE, DepthMaps, votes
from .kernels.layout import Floats
from .photos import read_photo

FEWEST_SEEDS = 4
_SHAPE = (0.2, 0.7, 0.7)
"""A seed's scales, normal first, as shares of the gap to its nearest neighbours."""
_PLANE_NEIGHBOURS = 24


def seed_splats(
    capture: Capture, maps: DepthMaps, most: int, random: np.random.Generator
) -> Splats:
    points, colours = _surface_points(capture, maps, random)
    kept = random.permutation(len(points))[:most]
    points, colours = points[kept], colours[kept]

    tree = KDTree(points)
    distances, neighbours = tree.query(points, range(1, min(_PLANE_NEIGHBOURS, len(points)) + 1))
    gaps = np.asarray(distances)[:, 1:FEWEST_SEEDS].mean(axis=1, keepdims=True)
    patches = points[neighbours]
    patches -= patches.mean(axis=1, keepdims=True)
    axes = np.linalg.eigh(np.einsum("nki,nkj->nij", patches, patches)).eigenvectors
    axes[:, :, 0] = np.cross(axes[:, :, 1], axes[:, :, 2])
    seeds = Splats(
        positions=points.astype(np.float32),
        log_scales=np.log(np.maximum(gaps, 0.01 * gaps.mean()) * _SHAPE),
        rotations=Rotation.from_matrix(axes).as_quat(scalar_first=True).astype(np.float32),
        opacity_logits=np.zeros(len(points), np.float32),
        colours=colours,
    )
    # The tree's order puts neighbours next to each other, so that they share vectors and chunks.
    return seeds.take(tree.indices)


def _surface_points(
    capture: Capture, maps: DepthMaps, random: np.random.Generator
) -> tuple[NDArray[np.float64], Floats]:
    """The sparse points, then a point for each map's cell that has none near its depth yet."""
    agree, see_through = votes(maps, capture.points)
    solid = see_through <= 2 * agree
    if np.count_nonzero(solid) < FEWEST_SEEDS:
        solid[:] = True
    points, colours = capture.points[solid], capture.colours[solid]
    for index in random.permutation(list(maps)):
        depth_map = maps[index]
        hits = depth_map.hits(points)
        near = np.abs(hits.gaps) < 2 * SAME_SURFACE
        bare = np.isfinite(depth_map.depths)
        bare[hits.rows[near], hits.columns[near]] = False
        photo = read_photo(capture.views[index], depth_map.camera)
        points = np.concatenate([points, depth_map.points(bare)])
        colours = np.concatenate([colours, photo[bare].astype(np.float32) / 255])
    return points, colours
