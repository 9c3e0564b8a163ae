"""The level surfaces of a room whose heights are the same in most homes."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage, signal

from .scale import CEILING, FURNITURE_TOP, Cue
from .sightings import OPAQUE, Sighting
from .space import Array

# Lengths are in metres at a first guess of the scale, which may be a third out.
STEP = 0.01
HIGHEST = 5.0
FARTHEST = 4.5
PATCH = 0.08
TOPS = (0.25, 1.35)
LOWEST_CEILING = 1.7
SPREAD = 0.015
SMALLEST_TOP, SURE_TOP = 0.1, 0.4  # square metres
SMALLEST_CEILING, SURE_CEILING = 0.4, 1.5
MOST_TOPS = 3
LEVEL_ENOUGH = np.cos(np.radians(20))
REACH = 2
"""Pixels to either side, over which a surface's slope is measured."""


def height_cues(sightings: Sequence[Sighting]) -> list[Cue]:
    """Tables, seats and counters seen from above, and the ceiling seen from below."""
    points, is_below = (np.concatenate(part) for part in zip(*map(_level, sightings), strict=True))
    tops = [(h, area) for h, area in _slabs(points[is_below]) if TOPS[0] < h < TOPS[1]]
    ceilings = [(h, area) for h, area in _slabs(points[~is_below]) if h > LOWEST_CEILING]
    return [
        Cue(height, prior, min(area / sure, 1))
        for found, prior, smallest, sure in (
            (tops[:MOST_TOPS], FURNITURE_TOP, SMALLEST_TOP, SURE_TOP),
            (ceilings[:1], CEILING, SMALLEST_CEILING, SURE_CEILING),
        )
        for height, area in found
        if area >= smallest
    ]


def _level(sighting: Sighting) -> tuple[Array, Array]:
    """The points at which a picture shows a level surface, and whether each is below the eye."""
    camera, layers = sighting.camera, sighting.layers
    shows = (layers.alpha > OPAQUE) & (layers.depth < FARTHEST)
    pixels = np.indices(shows.shape)[::-1].reshape(2, -1).T + 0.5
    points = camera.unproject(pixels, np.where(shows, layers.depth, np.nan).ravel())
    points = points.reshape(*shows.shape, 3)
    inner, before, after = slice(REACH, -REACH), slice(-2 * REACH), slice(2 * REACH, None)
    normals = np.cross(
        points[inner, after] - points[inner, before], points[after, inner] - points[before, inner]
    )
    level = points[inner, inner][
        np.abs(normals[..., 1]) > LEVEL_ENOUGH * np.linalg.norm(normals, axis=2)
    ]
    return level, level[:, 1] < camera.position[1]


def _slabs(points: Array) -> list[tuple[float, float]]:
    """The heights at which many points lie, with the area that they cover. The largest first."""
    bins = np.arange(0, HIGHEST, STEP)
    density = ndimage.gaussian_filter1d(
        np.histogram(points[:, 1], bins)[0].astype(float), SPREAD / STEP
    )
    peaks, shape = signal.find_peaks(density, prominence=1, distance=8)
    slabs = []
    for peak, prominence in zip(peaks, shape["prominences"], strict=True):
        if prominence > density[peak] / 2:
            height = float(bins[peak] + STEP / 2)
            on_it = points[np.abs(points[:, 1] - height) < 2 * SPREAD]
            patches, counts = np.unique(on_it[:, [0, 2]] // PATCH, axis=0, return_counts=True)
            slabs.append((height, len(patches[counts > 2]) * PATCH**2))
    return sorted(slabs, key=lambda slab: -slab[1])
