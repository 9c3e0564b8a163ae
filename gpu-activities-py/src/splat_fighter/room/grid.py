"""Square cells on the floor. A map is an array with a row for each z and a column for each x."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from .space import Array, Mask

type Places = NDArray[np.float32] | NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Grid:
    corner: Array
    cell: float
    shape: tuple[int, int]

    @staticmethod
    def around(places: Array, margin: float, cell: float, multiple: int = 1) -> "Grid":
        """Its sides are a multiple of `multiple` cells."""
        low, high = places.min(axis=0) - margin, places.max(axis=0) + margin
        columns, rows = (np.ceil((high - low) / cell / multiple).astype(int) * multiple).tolist()
        return Grid(low, cell, (rows, columns))

    def centres(self) -> Array:
        """(rows, columns, 2)"""
        return np.asarray(
            self.corner + (np.indices(self.shape)[::-1].transpose(1, 2, 0) + 0.5) * self.cell
        )

    def _cells(self, places: Places) -> tuple[Mask, NDArray[np.intp]]:
        column, row = np.floor((places - self.corner) / self.cell).astype(np.intp).T
        inside = (row >= 0) & (row < self.shape[0]) & (column >= 0) & (column < self.shape[1])
        return inside, (row * self.shape[1] + column)[inside]

    def mark(self, places: Array) -> Mask:
        """The map of the cells that hold any of these (N, 2) places."""
        return self.total(places, np.ones(len(places))) > 0

    def total(self, places: Places, weights: Array) -> Array:
        """The map of the sum of the weights in each cell."""
        inside, cells = self._cells(places)
        sums = np.bincount(cells, weights[inside], self.shape[0] * self.shape[1])
        return sums.reshape(self.shape).astype(np.float64)

    def look_up[T: np.generic](self, values: NDArray[T], places: Places) -> NDArray[T]:
        """Zero, or False, outside the grid."""
        inside, cells = self._cells(places)
        found = np.zeros(len(places), values.dtype)
        found[inside] = values.ravel()[cells]
        return found

    def distance_to(self, marks: Mask) -> Array:
        """Metres from each cell to the nearest marked one."""
        cells = cv2.distanceTransform((~marks).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        return cells.astype(np.float64) * self.cell

    def grown(self, marks: Mask, metres: float) -> Mask:
        return self.distance_to(marks) <= metres + 1e-6

    def closed(self, marks: Mask, metres: float) -> Mask:
        """With the gaps filled that are less than twice `metres` wide."""
        return ~self.grown(~self.grown(marks, metres), metres)

    def region(self, marks: Mask) -> shapely.Geometry:
        rows, columns = np.nonzero(np.diff(marks, axis=1, prepend=False, append=False))
        runs = shapely.box(columns[0::2], rows[0::2], columns[1::2], rows[1::2] + 1)
        cells = shapely.union_all(runs).simplify(0.75)
        return shapely.transform(cells, lambda corners: self.corner + corners * self.cell)

    def covered_by(self, region: shapely.Geometry) -> Mask:
        shapely.prepare(region)
        return np.asarray(shapely.contains_xy(region, *self.centres().transpose(2, 0, 1)))
