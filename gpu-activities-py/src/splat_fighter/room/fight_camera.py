"""The game's side-on camera and its cutaway (game/view/), near enough to judge an arena by."""

import numpy as np
import shapely
from scipy import ndimage

from splat_fighter.capture import Camera
from splat_fighter.splats import Splats

from .grid import Grid
from .space import UP, Array, at_height
from .survey import surface_areas

# Metres at life size. All shrink with the fighters.
DISTANCE = 3.5
HEIGHT = 1.5
AIM_HEIGHT = 0.97
VERTICAL_FOV_DEGREES = 45

HALF_WIDTH = 2.3
FRAMING_HEIGHT = 0.4
CELL = 0.1
# Nearness is the share of the way from the fighters to the camera.
TALLEST_BY_NEARNESS = ((0.0, 0.4, 0.72, 0.85), (0.95, 1.15, 1.15, 0.0))
FRAMING_NEARNESS = 0.47
FLOOR_THICKNESS = 0.02


def fight_camera(middle: Array, right: Array, scale: float, width: int) -> Camera:
    """Looks at a place on the floor, with the unit vector `right` running across the screen."""
    eye = at_height(middle + DISTANCE * scale * np.array([-right[1], right[0]]), HEIGHT * scale)
    aim = at_height(middle, AIM_HEIGHT * scale)
    return Camera.looking_at(eye, aim, UP, VERTICAL_FOV_DEGREES, width, width * 9 // 16)


class Cutaway:
    """Removes whole things from between the camera and the fighters, by how tall they stand."""

    def __init__(self, splats: Splats, stage: shapely.Polygon, scale: float) -> None:
        self._splats, self._scale = splats, scale
        grid = Grid.around(shapely.get_coordinates(stage), DISTANCE * scale, CELL * scale)
        places, heights = splats.positions[:, [0, 2]], splats.positions[:, 1] / scale
        areas, tops = surface_areas(splats) / scale**2, np.zeros(grid.shape)
        for bottom in np.arange(CELL, HEIGHT, CELL):
            layer = (heights >= bottom) & (heights < bottom + CELL)
            tops[grid.total(places[layer], areas[layer]) > CELL**2] = bottom + CELL
        self._grid, self._top_map = grid, ndimage.maximum_filter(tops, 3)
        self._tops = np.maximum(heights, grid.look_up(self._top_map, places))
        self._standing = splats.positions[:, 1] > FLOOR_THICKNESS

    def facing(self, middle: Array, right: Array) -> Splats:
        x, z = (self._splats.positions[:, [0, 2]] - middle).T
        aside, ahead = x * right[0] + z * right[1], z * right[0] - x * right[1]
        nearness = ahead / (DISTANCE * self._scale)
        too_tall = self._tops > np.interp(nearness, *TALLEST_BY_NEARNESS)
        # What runs along the screen's edge, back to the fighters' line, frames them and stays.
        frames = (
            (np.abs(aside) > HALF_WIDTH * self._scale * (1 - nearness))
            & (self._grid.look_up(self._top_map, middle + np.outer(aside, right)) > FRAMING_HEIGHT)
            & (nearness < FRAMING_NEARNESS)
        )
        return self._splats.take(~(self._standing & (nearness > 0.08) & too_tall & ~frames))
