"""What a prop covers of the floor."""

from dataclasses import dataclass

import numpy as np
import shapely

from splat_fighter.room.grid import Places
from splat_fighter.room.shapes import surface_areas
from splat_fighter.room.space import Array
from splat_fighter.splats import Floats, Splats

TURNS = np.radians(np.arange(0, 180, 5))
STRAY_PERCENT = 1.5
LARGEST_SAY = 0.002
"""Square metres. A few broad splats must not outvote the many that draw an edge."""
NARROWEST = 0.05


@dataclass(frozen=True, eq=False)
class Footprint:
    """All that lies within `radius` of the line between two ends."""

    ends: Array
    radius: float
    height: float

    def region(self, margin: float = 0) -> shapely.Polygon:
        return shapely.LineString(self.ends).buffer(self.radius + margin, quad_segs=4)


def extent(values: Array | Floats, weights: Array | Floats) -> Array:
    """(2, ...) the least and the most of each column, without strays."""
    percents = STRAY_PERCENT, 100 - STRAY_PERCENT
    return np.asarray(
        np.percentile(values, percents, axis=0, weights=weights + 1e-9, method="inverted_cdf")
    )


def long_axis(places: Places, weights: Array | Floats) -> Array:
    """Unit vector along the longer side of the smallest rectangle round the places."""
    axes = np.column_stack([np.cos(TURNS), np.sin(TURNS)])
    low, high = extent(places @ axes.T, weights)
    lengths = high - low
    widths = np.roll(lengths, len(TURNS) // 2)
    return np.asarray(axes[np.where(lengths >= widths, lengths * widths, np.inf).argmin()])


def footprint_of(prop: Splats) -> Footprint:
    places, weights = prop.positions[:, [0, 2]], _says(prop)
    axis = long_axis(places, weights)
    axes = np.array([axis, (-axis[1], axis[0])])
    low, high = extent(places @ axes.T, weights)
    length, width = np.maximum(high - low, NARROWEST)
    middle = (low + high) / 2 @ axes
    ends = middle + np.outer((-0.5, 0.5), axis) * (length - width)
    height = max(extent(prop.positions[:, 1], weights)[1], NARROWEST)
    return Footprint(ends, float(width / 2), float(height))


def skyline_of(prop: Splats, along: Array, cuts: Array) -> Array:
    """The prop's height between each two cuts. `along` is where its splats are among those."""
    parts, weights = np.digitize(along, cuts[1:-1]), _says(prop)
    heights = np.zeros(len(cuts) - 1)
    for part in np.unique(parts):
        heights[part] = extent(prop.positions[parts == part, 1], weights[parts == part])[1]
    return heights


def _says(prop: Splats) -> Array:
    return np.asarray(np.minimum(surface_areas(prop), LARGEST_SAY))
