"""The parts of a trained floor that are already flat and solid, as patterned ones mostly are.

They are sharper than any paving, so they stay.
"""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from splat_fighter.capture import Camera
from splat_fighter.splats import Splats
from splat_fighter.training import render_layers

from .grid import Grid
from .space import Array, Mask, at_height

BAND = 0.04
"""Metres to either side of the floor's plane."""
DEEPEST = 0.3
"""A floor leans on a few large splats beneath it, which fill its gaps."""
FLOOR_HAZE = 0.025
"""Up to this height, splats are floor. Higher ones are cropped as the room is."""
SOLID = 0.65
HAZY = 0.1
FLAT_SHARE = 0.55
"""Of the splats up to `HAZY` from the plane, that a flat floor has within its own haze."""
NEIGHBOURHOOD = 0.15
SMALLEST_PATCH = 0.2
"""Half the width of the narrowest stretch that is worth keeping."""
PIXELS_PER_CELL = 3
ALTITUDE = 100.0


@dataclass(frozen=True, eq=False)
class SoundFloor:
    splats: Splats
    cells: Mask


def find_sound_floor(master: Splats, grid: Grid) -> SoundFloor:
    places, heights = master.positions[:, [0, 2]], master.positions[:, 1]

    def count_within(metres: float) -> Array:
        counts = grid.total(places, (np.abs(heights) < metres).astype(np.float64))
        return np.asarray(ndimage.gaussian_filter(counts, NEIGHBOURHOOD / grid.cell))

    alpha = render_layers(master.take(np.abs(heights) < BAND), _plan_camera(grid)).alpha
    cover = ndimage.uniform_filter(alpha, 3 * PIXELS_PER_CELL)
    good = cover[1::PIXELS_PER_CELL, 1::PIXELS_PER_CELL] > SOLID
    good &= count_within(FLOOR_HAZE) > FLAT_SHARE * count_within(HAZY)
    cells = ~grid.closed(~grid.closed(good, grid.cell), SMALLEST_PATCH)
    kept = grid.look_up(cells, places) & (heights > -DEEPEST) & (heights < FLOOR_HAZE)
    return SoundFloor(master.take(kept), cells)


def _plan_camera(grid: Grid) -> Camera:
    """From so high that the picture is a map, with a few pixels to each cell."""
    rows, columns = grid.shape
    middle = grid.corner + np.array([columns, rows]) * grid.cell / 2
    degrees = np.degrees(2 * np.arctan(rows * grid.cell / 2 / ALTITUDE))
    size = columns * PIXELS_PER_CELL, rows * PIXELS_PER_CELL
    return Camera.looking_at(
        at_height(middle, ALTITUDE), at_height(middle, 0), (0, 0, -1), degrees, *size
    )
