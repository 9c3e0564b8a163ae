"""A surface for the sides of a prop that nobody filmed, which show once it tumbles."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage
from scipy.spatial import Delaunay, KDTree
from scipy.special import logit

from splat_fighter.capture import Camera
from splat_fighter.contracts import CapturePose
from splat_fighter.room.shapes import shaped
from splat_fighter.room.sightings import sight, spread_out
from splat_fighter.room.space import UP, Array, Mask, camera_at
from splat_fighter.splats import Splats

from .footprint import Footprint
from .voxels import one_per_cell

CELLS_ACROSS = 40
FINEST_CELL = 0.012
MOST_WITNESSES = 24
PICTURE_SIDE = 128
SOLID_OPACITY = 0.25
SEEN_THROUGH = 0.08
"""Of the pictures. A cell that more of them show empty is air."""
BOXY = 0.45
"""Of its hull. A prop that fills less has legs or leaves, and gets only a thin backing."""
BACKING_CELLS = 2
LONGEST_SPLAT = 0.07
"""Of the prop's size. A longer one is a spike, seen from anywhere but where it was filmed."""
COLOUR_NEIGHBOURS = 5
SHADE = 0.9


def with_skin(prop: Splats, footprint: Footprint, path: Sequence[CapturePose]) -> Splats:
    solid = prop.take(prop.opacities > SOLID_OPACITY)
    if len(solid) < COLOUR_NEIGHBOURS:
        return prop
    low, high = solid.positions.min(axis=0), solid.positions.max(axis=0)
    size = max(float(np.linalg.norm(high - low)), CELLS_ACROSS * FINEST_CELL / 4)
    prop = replace(prop, log_scales=np.minimum(prop.log_scales, np.log(LONGEST_SPLAT * size)))
    cell = max(size / CELLS_ACROSS, FINEST_CELL)
    low[1] = min(low[1], cell / 2)
    shape = np.ceil((high - low) / cell).astype(int) + 3
    centres = low - cell + cell * np.indices(tuple(shape)).reshape(3, -1).T

    inside = _in_hull(solid, centres, cell)
    hull_cells = inside.sum()
    inside[inside] = _hidden_by(prop, centres[inside], path, (low + high) / 2, size, cell)
    gaps = np.asarray(KDTree(solid.positions).query(centres)[0])
    if inside.sum() < BOXY * hull_cells:
        inside &= gaps < BACKING_CELLS * cell
    body = inside.reshape(shape)
    rind = (body & ~ndimage.binary_erosion(body)).ravel()
    slopes = np.gradient(ndimage.gaussian_filter(body.astype(float), 1))
    normals = np.stack(list(slopes), axis=-1).reshape(-1, 3)[rind]
    skin = _discs(centres[rind], normals, cell, _colours(solid, centres[rind], footprint, cell))
    return Splats.concatenate([prop, skin])


def _in_hull(solid: Splats, points: Array, cell: float) -> Mask:
    """Furniture reaches down to the floor, also where that was out of sight."""
    corners = solid.positions[one_per_cell(solid.positions, 2 * cell)].astype(np.float64)
    dropped = corners * (1, 0, 1)
    # Joggled, so that a flat prop has a hull too.
    hull = Delaunay(
        np.vstack([corners, dropped, dropped[:1] + cell * np.eye(3)]), qhull_options="QJ"
    )
    return np.asarray(hull.find_simplex(points) >= 0)


def _hidden_by(
    prop: Splats,
    points: Array,
    path: Sequence[CapturePose],
    middle: Array,
    size: float,
    cell: float,
) -> Mask:
    """Space carving: behind the prop's own surface, from wherever the phone saw it."""

    def saw_it(pose: CapturePose) -> bool:
        camera = camera_at(pose, PICTURE_SIDE)
        (pixel,), (depth,) = camera.project([middle])
        return bool(
            depth > size / 2 and (pixel > 0).all() and (pixel < (camera.width, camera.height)).all()
        )

    poses = spread_out(list(filter(saw_it, path)) or path, MOST_WITNESSES)
    empty = np.zeros(len(points))
    for pose in poses:
        distance = np.linalg.norm(middle - pose.position)
        degrees = np.degrees(2 * np.arctan(0.7 * size / max(distance, 1e-3)))
        camera = Camera.looking_at(pose.position, middle, UP, degrees, PICTURE_SIDE, PICTURE_SIDE)
        sighting = sight(prop, camera)
        which, pixels, depths = sighting.locate(points)
        empty[which[~(sighting.surface_depth(pixels) < depths - cell / 2)]] += 1
    return np.asarray(empty <= SEEN_THROUGH * len(poses))


def _colours(solid: Splats, points: Array, footprint: Footprint, cell: float) -> Array:
    """A side that is missing takes after the opposite one: furniture is mostly symmetric."""
    middle = np.insert(footprint.ends.mean(axis=0), 1, footprint.height / 2)
    tree = KDTree(solid.positions)
    mirrors = [points, *(middle + (points - middle) * flip for flip in ((-1, 1, -1), (1, -1, 1)))]
    found = [tree.query(mirrored, COLOUR_NEIGHBOURS) for mirrored in mirrors]
    gaps = np.array([np.asarray(distances)[:, 0] for distances, _ in found])
    gaps[1:] += 2 * cell
    nearest = np.array([indices for _, indices in found])[
        gaps.argmin(axis=0), np.arange(len(points))
    ]
    weights = solid.opacities[nearest][..., None]
    return np.asarray(SHADE * (solid.colours[nearest] * weights).sum(axis=1) / weights.sum(axis=1))


def _discs(points: Array, normals: Array, cell: float, colours: Array) -> Splats:
    """Where the normal is zero, as in a sheet one cell thick, a disc is a ball."""
    units = normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 0.05)
    covariances = (0.6 * cell) ** 2 * (np.eye(3) - 0.85 * units[:, :, None] * units[:, None, :])
    log_scales, rotations = shaped(covariances)
    opacities = np.full(len(points), logit(0.95), np.float32)
    return Splats(
        points.astype(np.float32), log_scales, rotations, opacities, colours.astype(np.float32)
    )
