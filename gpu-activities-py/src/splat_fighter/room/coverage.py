"""From which sides each part of a room was filmed, so that the game can fade it from the others.

What the phone saw from one side only is a heap of shreds from behind. For each cell of a plan, the
doubt in its looks is `base + lean · d`, where d is the unit vector from there to the camera.
`game/view/room/coverage.ts` reads the plan as `faded_from` does.
"""

import base64
from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from splat_fighter.contracts import COVERAGE_CELLS, MOST_DOUBT, Coverage, FloorPoint
from splat_fighter.splats import Floats, Splats

from .enclosure import Enclosure
from .shapes import faded
from .sightings import OPAQUE, Sighting
from .space import Array, smoothstep

FLOOR_THICKNESS = 0.04

BEARINGS = np.radians(np.arange(0, 360, 30))
FADES_BETWEEN = np.radians([42, 72])
"""From the nearest bearing that a thing was filmed from."""
CREDIT, NARROW = 4.0, np.radians(70)
"""What was filmed from a wide arc has a true shape, and so holds farther beyond the arc's ends: by
`CREDIT` times what its mean gap is under `NARROW`, which is the mean gap of a 40° arc."""
HIDDEN_BEYOND = 1.15
MOST_SAMPLES = 30_000
SMOOTHING = 0.18
INSET = 0.02
"""Metres. It keeps the backdrop, which looks right from anywhere, out of the plan."""


def measure_coverage(room: Splats, box: Enclosure, sightings: Sequence[Sighting]) -> Coverage:
    points = room.positions[room.positions[:, 1] > FLOOR_THICKNESS]
    points = points[:: len(points) // MOST_SAMPLES + 1]
    gaps = _gaps(points, sightings)
    seen = np.isfinite(gaps[:, 0])
    points, gaps = points[seen], gaps[seen]
    credit = CREDIT * np.maximum(NARROW - gaps.mean(axis=1, keepdims=True), 0)
    doubts = (gaps - credit - FADES_BETWEEN[0]) / np.ptp(FADES_BETWEEN)
    harmonics = np.array([np.ones(len(BEARINGS)), 2 * np.cos(BEARINGS), 2 * np.sin(BEARINGS)])

    low, size = box.low + INSET, box.high - box.low - 2 * INSET
    plan = _averaged((box.local(points[:, [0, 2]]) - low) / size, doubts @ harmonics.T, size)
    levels = np.round(255 * np.clip((plan / len(BEARINGS) / MOST_DOUBT + 1) / 2, 0, 1))
    corner, across, down = (
        FloorPoint(x=x, z=z) for x, z in np.round([low @ box.axes, *(size[:, None] * box.axes)], 4)
    )
    return Coverage(
        corner=corner,
        across=across,
        down=down,
        height=round(box.height - INSET, 4),
        doubts=base64.b64encode(levels.astype(np.uint8).tobytes()).decode(),
    )


def faded_from(eye: Array, splats: Splats, coverage: Coverage | None) -> Splats:
    """The splats as the game shows them to a camera there."""
    if coverage is None:
        return splats
    corner, across, down = ((p.x, p.z) for p in (coverage.corner, coverage.across, coverage.down))
    places, heights = splats.positions[:, [0, 2]], splats.positions[:, 1]
    shares = (places - corner) @ np.linalg.inv([across, down])
    levels = np.frombuffer(base64.b64decode(coverage.doubts), np.uint8).reshape(
        COVERAGE_CELLS, COVERAGE_CELLS, 3
    )
    base, lean_x, lean_z = (
        ndimage.map_coordinates(
            layer, COVERAGE_CELLS * shares.T[::-1] - 0.5, order=1, mode="nearest"
        )
        for layer in MOST_DOUBT * (levels.transpose(2, 0, 1) / 127.5 - 1)
    )
    x, z = (eye[[0, 2]] - places).T
    doubts = base + (lean_x * x + lean_z * z) / np.maximum(np.hypot(x, z), 1e-6)
    inside = (np.abs(shares - 0.5) < 0.5).all(axis=1) & (heights < coverage.height)
    # Squared, since splats lie many deep.
    kept = (1 - smoothstep(0, 1, doubts)) ** 2
    return faded(splats, np.where(inside & (heights > FLOOR_THICKNESS), kept, 1))


def _gaps(points: Floats, sightings: Sequence[Sighting]) -> Array:
    """(points, BEARINGS) radians to the nearest bearing from which the point showed, or NaN."""
    outwards = np.array([np.cos(BEARINGS), np.sin(BEARINGS)])
    closest = np.full((len(points), len(BEARINGS)), np.nan)
    for sighting in sightings:
        layers = sighting.layers
        which, pixels, depths = sighting.locate(points)
        column, row = pixels.astype(np.intp).T
        surface = ndimage.maximum_filter(np.where(layers.alpha > OPAQUE, layers.depth, np.inf), 3)
        which = which[depths < HIDDEN_BEYOND * surface[row, column]]
        rays = (sighting.camera.position - points[which])[:, [0, 2]]
        rays /= np.maximum(np.linalg.norm(rays, axis=1, keepdims=True), 1e-6)
        closest[which] = np.fmax(closest[which], rays @ outwards)
    return np.asarray(np.arccos(np.clip(closest, -1, 1)))


def _averaged(shares: Array, values: Array, size: Array) -> Array:
    """(rows, columns, 3) the mean of the values near each cell. An empty one takes a wider mean."""
    column, row = np.clip(shares * COVERAGE_CELLS, 0, COVERAGE_CELLS - 1).astype(np.intp).T
    sums = np.zeros((COVERAGE_CELLS, COVERAGE_CELLS, 4))
    np.add.at(sums, (row, column), np.column_stack([values, np.ones(len(values))]))
    sigmas = np.append(SMOOTHING * COVERAGE_CELLS / size[::-1], 0)
    sums = ndimage.gaussian_filter(sums, sigmas) + 0.01 * ndimage.gaussian_filter(sums, 4 * sigmas)
    return np.asarray(sums[..., :3] / np.maximum(sums[..., 3:], 1e-12))
