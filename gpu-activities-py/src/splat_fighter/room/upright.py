"""Which of a splat's six square directions is up.

Every cue is a logarithm of odds, and they are added. Only the last depends on the file's axes.
"""

import numpy as np

from splat_fighter.splats import Splats

from .grain import Grain
from .space import Array

BOX_PERCENTILES = (2, 98)
CELLS = 20
ENDS = 3  # layers of cells, for the floor or the ceiling
FULL_CELL_PERCENTILE = 75

LOWNESS = 2.0
CLUTTER, INNER_CLUTTER, FULLER_END, BRIGHTNESS = 2.0, 1.0, 0.5, 2.0
SUREST_SENSE = 1.5
# COLMAP's up is about -y, glTF's is +y, and Blender's and nerfstudio's is +z.
USUAL_UPS = np.array([[0, -1, 0], [0, 1, 0], [0, 0, 1]])
USUAL_ODDS = np.array([0.4, 0.2, 0.2])


def box_of(points: Array, weights: Array) -> tuple[Array, Array]:
    """The corners of the box that holds all but the strays."""
    low, high = np.percentile(
        points, BOX_PERCENTILES, axis=0, weights=weights, method="inverted_cdf"
    )
    # A wall or a floor on its own has no thickness.
    return low, np.maximum(high, low + 1e-3 * np.max(high - low) + 1e-12)


def odds_of_up(splats: Splats, grain: Grain, axes: Array) -> tuple[Array, Array]:
    """The six directions (6, 3), and the log odds that each is up."""
    points, opacities = splats.positions @ axes.T, splats.opacities.astype(np.float64)
    low, high = box_of(points, opacities)
    # Level edges and walls face many ways, but upright edges and level surfaces all agree.
    # And rooms are lower than they are wide.
    axis_odds = (
        np.log(grain.needles.crowding(axes) + 1)
        + np.log(grain.normals.crowding(axes) + 1)
        - LOWNESS * np.log(high - low)
    )

    bounds = list(zip(low, high, strict=True))
    mass = np.histogramdd(points, CELLS, bounds, weights=opacities)[0]
    light = np.histogramdd(points, CELLS, bounds, weights=opacities * _greys(splats))[0]
    senses = [_sense(np.moveaxis(mass, axis, 0), np.moveaxis(light, axis, 0)) for axis in range(3)]
    sense_odds = SUREST_SENSE * np.tanh(np.divide(senses, SUREST_SENSE))

    ups = np.vstack([axes, -axes])
    usual = np.maximum(ups @ USUAL_UPS.T, 0) ** 4 @ USUAL_ODDS
    return ups, np.concatenate([axis_odds + sense_odds, axis_odds - sense_odds]) + usual


def _sense(mass: Array, light: Array) -> float:
    """Positive if the first layer of cells is the floor.

    Things stand on the floor, most plainly away from the walls. Floors are filmed more than
    ceilings, and light comes from above.
    """
    filled = np.minimum(mass / np.percentile(mass[mass > 0], FULL_CELL_PERCENTILE), 1)
    half, inner = CELLS // 2, slice(ENDS, -ENDS)

    def lower_to_upper(cells: Array, layers: slice) -> float:
        ratio = (cells[layers].sum() + 5) / (cells[::-1][layers].sum() + 5)
        return float(np.clip(np.log(ratio), -1.5, 1.5))

    return (
        CLUTTER * lower_to_upper(filled, slice(ENDS, half))
        + INNER_CLUTTER * lower_to_upper(filled[:, inner, inner], slice(ENDS, half))
        + FULLER_END * lower_to_upper(filled, slice(ENDS))
        + BRIGHTNESS * (lower_to_upper(mass, slice(half)) - lower_to_upper(light, slice(half)))
    )


def _greys(splats: Splats) -> Array:
    return np.asarray(np.clip(splats.colours, 0.05, 1).mean(axis=1), np.float64)
