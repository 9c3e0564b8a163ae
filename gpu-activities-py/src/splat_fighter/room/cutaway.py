"""The game's cutaway (game/view/room/), so that a picture made here shows what a player sees."""

import numpy as np
import shapely
from scipy import ndimage

from splat_fighter.splats import Splats

from .fight_camera import DISTANCE, HEIGHT
from .grid import Grid
from .shapes import faded, surface_areas
from .space import Array, smoothstep

# Metres at life size. All shrink with the fighters.
MARGIN = 3.5
LAYER = 0.1
SURVEY_HEIGHT = 2.0
LOW_FURNITURE = 1.15
CLUTTER = 0.35
HIDDEN_BELOW = 0.95
HALF_WIDTH = 2.2
FLOOR_THICKNESS = 0.06
NEIGHBOURHOOD = 0.5

CELLS = 128
SOLID_COVER = 0.5
STANDS_ALONE = 0.25


class Cutaway:
    """Removes whole things from between the camera and the fighters, by how tall they stand."""

    def __init__(self, splats: Splats, stage: shapely.Polygon, scale: float) -> None:
        self._splats, self._scale = splats, scale
        corners = shapely.get_coordinates(stage) / scale
        cell = float(np.sqrt(np.prod(np.ptp(corners, axis=0) + 2 * MARGIN))) / CELLS
        self._grid = grid = Grid.around(corners, MARGIN, cell)
        self._places, heights = splats.positions[:, [0, 2]] / scale, splats.positions[:, 1] / scale

        areas, tops = surface_areas(splats) / scale**2, np.zeros(grid.shape)
        for bottom in np.arange(0, SURVEY_HEIGHT, LAYER):
            layer = (heights >= max(bottom, FLOOR_THICKNESS)) & (heights < bottom + LAYER)
            cover = grid.total(self._places[layer], areas[layer])
            tops[cover > SOLID_COVER * LAYER * cell] = bottom + LAYER
        self._top_map = ndimage.maximum_filter(tops, 3)

        own = np.maximum(heights, grid.look_up(self._top_map, self._places))
        self._stands = np.minimum(heights, own / 3) >= FLOOR_THICKNESS
        group = grid.look_up(_grouped_with_tall(self._top_map, cell), self._places)
        self._tops = np.max([own, group, heights + 2 * splats.scales.max(axis=1) / scale], axis=0)

    def facing(self, middle: Array, right: Array) -> Splats:
        middle = middle / self._scale
        x, z = (self._places - middle).T
        ahead = z * right[0] - x * right[1]
        near = np.flatnonzero(self._stands & (ahead > 0))
        aside, ahead = x[near] * right[0] + z[near] * right[1], ahead[near]
        nearness = ahead / DISTANCE

        allowed = np.minimum(HIDDEN_BELOW + (HEIGHT - HIDDEN_BELOW) * nearness, LOW_FURNITURE)
        allowed *= 1 - smoothstep(0.72, 0.85, nearness)
        too_tall = smoothstep(-0.03, 0.03, self._tops[near] - allowed)
        # What runs along the screen's edge, back to the fighters' line, frames them and stays.
        on_line = self._grid.look_up(self._top_map, middle + np.outer(aside, right))
        frames = (
            smoothstep(0, 0.3, np.abs(aside) - HALF_WIDTH * (1 - nearness))
            * smoothstep(0.2, 0.6, on_line)
            * (1 - smoothstep(0.4, 0.55, nearness))
        )
        kept = np.ones(len(self._splats))
        kept[near] -= smoothstep(0.15, 0.4, ahead) * too_tall * (1 - frames)
        return faded(self._splats, kept)


def _grouped_with_tall(tops: Array, cell: float) -> Array:
    """Raises whatever huddles beside a tall thing to that thing's height."""
    steps = np.arange(-int(NEIGHBOURHOOD / cell), int(NEIGHBOURHOOD / cell) + 1) * cell
    disc = np.hypot(steps, steps[:, None]) <= NEIGHBOURHOOD
    grouped = ndimage.maximum_filter(tops, footprint=disc)
    pieces, _ = ndimage.label((tops > CLUTTER) & (tops <= LOW_FURNITURE))
    clear = np.bincount(pieces.ravel(), (grouped <= LOW_FURNITURE).ravel())
    alone = clear >= STANDS_ALONE * np.bincount(pieces.ravel())
    return np.where(alone[pieces] & (pieces > 0), tops, grouped)
