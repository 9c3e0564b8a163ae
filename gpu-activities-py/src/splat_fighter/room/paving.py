"""A flat, solid floor of splats, painted with what the phone saw of the real one.

A trained floor is a haze some centimetres deep that looks right only from above. From the fight
camera it is full of holes, and feet sink into it.
"""

from collections.abc import Iterable

import cv2
import numpy as np
import shapely
from scipy.special import logit

from splat_fighter.splats import Splats

from .grid import Grid
from .sightings import Sighting
from .space import Array, Mask, at_height
from .survey import FLOOR_BAND, Survey, heights_in_front

FINEST_TILE = 0.008
MOST_TEXELS = 1_500_000
LEVELS = 5
APRON_FADE = 1.2
LAP = 0.07
# In tiles. At this size, neighbours overlap enough to let through about 1% of what is behind.
TILE_SPREAD = 0.73
THICKNESS = 0.0005
OPACITY = 0.99
FLAT_ENOUGH = 0.05
DOUBTFUL_RIM = 0.08
FAINTEST_DETAIL = 0.01


def pave(
    sightings: Iterable[Sighting], survey: Survey, solid: shapely.Polygon, sound: Mask, budget: int
) -> Splats:
    """At most `budget` splats: opaque on `solid`, and fading around it.

    They lap a little under the survey's `sound` cells, which need none.
    """
    places = shapely.get_coordinates(solid)
    area = np.prod(np.ptp(places, axis=0) + 2 * APRON_FADE)
    # The largest tiles alone must leave most of the budget for detail.
    texel_count = min(MOST_TEXELS, budget * 4 ** (LEVELS - 1) / 3)
    cell = max(FINEST_TILE, float(np.sqrt(area / texel_count)))
    grid = Grid.around(places, APRON_FADE, cell, multiple=2 ** (LEVELS - 1))
    texels = grid.centres().reshape(-1, 2)

    def resampled(marks: Mask) -> Mask:
        return survey.grid.look_up(marks, texels).reshape(grid.shape)

    colours, seen = _mosaic(sightings, grid, resampled(survey.filmed))
    opacity = np.clip(1 - grid.distance_to(grid.covered_by(solid)) / APRON_FADE, 0, 1) ** 3
    opacity *= np.clip(2 - grid.distance_to(~resampled(sound)) / LAP, 0, 1)
    # The rim of what was seen is mostly the feet of whatever hid the rest.
    trust = np.minimum(grid.distance_to(~seen) / DOUBTFUL_RIM, 1) ** 2
    return _tiles(grid, push_pull(colours, trust), opacity, budget)


def _mosaic(sightings: Iterable[Sighting], grid: Grid, wanted: Mask) -> tuple[Array, Mask]:
    """The floor from above, each spot mostly from the pictures that show it largest."""
    floor = at_height(grid.centres()[wanted], 0)
    sums, weights = np.zeros((len(floor), 3)), np.zeros(len(floor))
    for sighting in sightings:
        camera, layers = sighting.camera, sighting.layers
        which, pixels, heights = heights_in_front(sighting, floor)
        is_floor = (heights > FLOOR_BAND[0]) & (heights < FLOOR_BAND[1] / 2)
        which, pixels, heights = which[is_floor], pixels[is_floor], heights[is_floor]
        share = pixels / (camera.width, camera.height)
        weight = (
            np.linalg.norm(floor[which] - camera.position, axis=1) ** -6
            * (np.exp(-((heights / FLAT_ENOUGH) ** 2)) + 0.01)
            * (share * (1 - share)).prod(axis=1)
        )
        column, row = pixels.astype(int).T
        sums[which] += (weight / layers.alpha[row, column])[:, None] * layers.colour[row, column]
        weights[which] += weight
    colours, seen = np.zeros((*grid.shape, 3)), wanted.copy()
    colours[wanted] = sums / np.maximum(weights, 1e-30)[:, None]
    seen[wanted] = weights > 0
    return np.clip(colours, 0, 1), seen


def _resized(picture: Array, shape: tuple[int, ...]) -> Array:
    method = cv2.INTER_AREA if shape[0] < picture.shape[0] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(picture, (shape[1], shape[0]), interpolation=method))


def push_pull(colours: Array, known: Array) -> Array:
    """Push-pull: gaps take their colour from ever coarser copies. `known` is from 0 to 1."""
    if min(known.shape) < 4:
        mean = np.average(colours, axis=(0, 1), weights=known + 1e-9)
        return np.broadcast_to(mean, colours.shape).copy()
    half = (known.shape[0] // 2, known.shape[1] // 2)
    weight = _resized(known, half)
    coarse = _resized(colours * known[..., None], half) / np.maximum(weight, 1e-9)[..., None]
    filling = _resized(push_pull(coarse, np.minimum(1.3 * weight, 1)), known.shape)
    return colours * known[..., None] + filling * (1 - known[..., None])


def _tiles(grid: Grid, colours: Array, opacity: Array, budget: int) -> Splats:
    """A quadtree: a tile is split in four where that shows most, until the budget is spent."""
    shapes = [(grid.shape[0] >> level, grid.shape[1] >> level) for level in range(LEVELS)]
    pyramid = [_resized(colours, shape) for shape in shapes]
    gains = [np.zeros(grid.shape)]
    for level in range(1, LEVELS):
        lost = pyramid[level - 1] - _resized(pyramid[level], shapes[level - 1])
        detail = np.sqrt(_resized((lost**2).sum(axis=2), shapes[level]))
        gain = np.where(detail > FAINTEST_DETAIL, detail * 2**level, 0)
        rows, columns = shapes[level]
        of_children = gains[-1].reshape(rows, 2, columns, 2).max(axis=(1, 3))
        # A big tile would smear over small neighbours, so detail splits those around it too.
        gains.append(np.maximum(of_children, cv2.dilate(gain, np.ones((3, 3)))))

    present = _resized(opacity, shapes[-1]) > 0.01
    ranked = np.sort(np.concatenate([gain.ravel() for gain in gains[1:]]))[::-1]
    threshold = ranked[np.clip((budget - present.sum()) // 3, 0, len(ranked) - 1)]
    parts = []
    for level in reversed(range(LEVELS)):
        split = present & (gains[level] > threshold)
        tiles, cell = present & ~split, grid.cell * 2**level
        places = Grid(grid.corner, cell, shapes[level]).centres()[tiles]
        opacities = _resized(opacity, shapes[level])[tiles]
        parts.append(discs(places, cell, pyramid[level][tiles], opacities))
        present = split.repeat(2, axis=0).repeat(2, axis=1)
    return Splats.concatenate(parts)


def discs(places: Array, cell: float, colours: Array, opacities: Array) -> Splats:
    scales = np.array([TILE_SPREAD * cell, THICKNESS, TILE_SPREAD * cell], np.float32)
    return Splats(
        positions=at_height(places, 0).astype(np.float32),
        log_scales=np.tile(np.log(scales), (len(places), 1)),
        rotations=np.tile(np.array([1, 0, 0, 0], np.float32), (len(places), 1)),
        opacity_logits=logit(np.clip(opacities, 0.01, OPACITY)).astype(np.float32),
        colours=colours.astype(np.float32),
    )
