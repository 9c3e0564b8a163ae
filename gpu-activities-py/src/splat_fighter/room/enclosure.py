"""An upright box round a room, in line with its walls, standing on the floor."""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from scipy.spatial import KDTree

from splat_fighter.splats import Splats

from .grid import Places
from .space import Array

OUTLYING_PERCENT = 0.5
MARGIN = 0.5
LOWEST_CEILING = 2.4
LOWEST_CEILING_SHARE = 0.3
"""Of the shorter side: a hall is higher than a bedroom."""
TURNS = np.radians(np.arange(0, 90, 2))
WALL_THICKNESS = 0.1
MOST_SAMPLES = 20_000
# Shares of the way from the phone to the box: what is beyond the first ends up before the second.
SQUEEZE = (0.9, 0.98)


@dataclass(frozen=True, eq=False)
class Enclosure:
    axes: Array
    """(2, 2) a unit vector on the floor in each row."""
    low: Array
    high: Array
    """(2,) metres along those axes."""
    height: float

    def local(self, places: Places) -> Array:
        return np.asarray(places @ self.axes.T, np.float64)

    def corners(self) -> Array:
        """(4, 2) in order round the floor."""
        (left, near), (right, far) = self.low, self.high
        local = np.array([(left, near), (right, near), (right, far), (left, far)])
        return np.asarray(local @ self.axes)

    def footprint(self) -> shapely.Polygon:
        return shapely.Polygon(self.corners())


def enclose(room: Splats, also: Array) -> Enclosure:
    """Round nearly all of the room, and round every one of the (N, 3) points of `also`."""
    points = np.vstack([room.positions[:: len(room) // MOST_SAMPLES + 1], also])
    axes = max(map(_axes_at, TURNS), key=lambda axes: _bunching(points[:, [0, 2]] @ axes.T))

    def local(of: Array) -> Array:
        return np.column_stack([of[:, [0, 2]] @ axes.T, of[:, 1]])

    low, high = np.percentile(local(points), (OUTLYING_PERCENT, 100 - OUTLYING_PERCENT), axis=0)
    low = np.minimum(low, local(also).min(axis=0)) - MARGIN
    high = np.maximum(high, local(also).max(axis=0)) + MARGIN
    height = max(high[2], LOWEST_CEILING, LOWEST_CEILING_SHARE * (high - low)[:2].min())
    return Enclosure(axes, low[:2], high[:2], float(height))


def squeezed_into(box: Enclosure, room: Splats, phone: KDTree) -> Splats:
    """Brings the view from a window indoors. It looks the same from the phone's nearest place."""
    eyes = phone.data[phone.query(room.positions)[1]]
    rays = room.positions - eyes
    along, start = box.local(rays[:, [0, 2]]), box.local(eyes[:, [0, 2]])
    to_walls = along / (np.where(along > 0, box.high, box.low) - start)
    shares = np.maximum(to_walls.max(axis=1), rays[:, 1] / (box.height - eyes[:, 1]))
    first, last = SQUEEZE
    shares = np.maximum(shares, first)
    squeezed = first + (last - first) * (1 - first / shares)
    factors = (squeezed / shares)[:, None]
    moved = np.where(shares[:, None] > first, eyes + factors * rays, room.positions)
    log_scales = room.log_scales + np.log(factors).astype(np.float32)
    return replace(room, positions=moved.astype(np.float32), log_scales=log_scales)


def _axes_at(turn: float) -> Array:
    return np.array([(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))])


def _bunching(places: Array) -> float:
    """Greatest when the axes run along the walls, which then each fall into one bin."""
    bins = ((places - places.min(axis=0)) / WALL_THICKNESS).astype(np.intp)
    return float(sum(np.square(np.bincount(column)).sum() for column in bins.T))
