"""The board along the foot of the walls. Furniture hides most of it, so all walls are asked."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from splat_fighter.room.space import Array

from .surfaces import Surface, Witness, look

HEIGHTS = np.arange(0.005, 0.26, 0.01)
LOWEST = 0.04
STEP = 0.03
EDGE_ROWS = 2
LEAST_CONTRAST = 0.04
LEAST_LENGTH = 0.4
BRIGHTER = 65
"""The percentile of its colours that is taken. Most of what was seen of it lay in shadow."""


@dataclass(frozen=True, eq=False)
class Skirting:
    height: float
    colours: Array
    """At each of `HEIGHTS`, up to its own."""

    def colours_at(self, heights: Array) -> Array:
        own = HEIGHTS[: len(self.colours)]
        return np.column_stack([np.interp(heights, own, channel) for channel in self.colours.T])


def find_skirting(walls: Sequence[Surface], witnesses: Sequence[Witness]) -> Skirting | None:
    """It ends at the height at which the colour changes most, along most of what was seen."""
    columns = [np.empty((0, len(HEIGHTS), 3))]
    for wall in walls:
        along = np.arange(wall.extent.bounds[0], wall.extent.bounds[2], STEP)
        places = np.stack(np.meshgrid(along, -HEIGHTS, indexing="ij"), axis=-1)
        colours, seen, _ = look(wall, wall.points(places.reshape(-1, 2)), witnesses)
        whole = seen.reshape(places.shape[:2]).all(axis=1)
        columns.append(colours.reshape(len(along), len(HEIGHTS), 3)[whole])
    strips = np.concatenate(columns)
    if len(strips) * STEP < LEAST_LENGTH:
        return None
    changes = np.abs(strips[:, 2 * EDGE_ROWS :] - strips[:, : -2 * EDGE_ROWS]).mean(axis=2)
    contrast = np.median(changes, axis=0) * (HEIGHTS[EDGE_ROWS:-EDGE_ROWS] > LOWEST)
    if contrast.max() < LEAST_CONTRAST:
        return None
    top = int(contrast.argmax()) + EDGE_ROWS
    return Skirting(
        float(HEIGHTS[top : top + 2].mean()), np.percentile(strips[:, :top], BRIGHTER, axis=0)
    )
