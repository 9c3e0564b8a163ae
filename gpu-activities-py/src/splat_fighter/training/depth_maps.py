"""The views' coarse depth maps, checked against each other."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from splat_fighter.capture import Camera, Capture
from splat_fighter.progress import Progress

from .kernels.layout import Floats
from .stereo import GRID, Stereo, evenly

SAME_SURFACE = 0.1
"""Depths agree when their logarithms differ by less."""


class Hits(NamedTuple):
    """Where points fall in a depth map."""

    inside: NDArray[np.bool_]
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    gaps: NDArray[np.float64]
    """The logarithm of the map's depth over the point's: positive in front of the surface."""


@dataclass(frozen=True)
class DepthMap:
    camera: Camera
    depths: Floats
    """(height, width), with NaN where the depth is unknown."""

    def hits(self, points: NDArray[np.float64]) -> Hits:
        pixels, depths = self.camera.project(points)
        x, y = pixels.T
        inside = (depths > 0) & (x >= 0) & (y >= 0)
        inside &= (x < self.camera.width) & (y < self.camera.height)
        rows, columns = y[inside].astype(np.intp), x[inside].astype(np.intp)
        return Hits(inside, rows, columns, np.log(self.depths[rows, columns] / depths[inside]))

    def points(self, cells: NDArray[np.bool_]) -> NDArray[np.float64]:
        rows, columns = np.nonzero(cells)
        return self.camera.unproject(np.column_stack([columns, rows]) + 0.5, self.depths[cells])


type DepthMaps = dict[int, DepthMap]
"""By the view's index. Not every view has one."""


def depth_map_of(capture: Capture, index: int, depths: Floats) -> DepthMap:
    return DepthMap(capture.views[index].camera.scaled(GRID), depths)


def measure_depths(capture: Capture, most: int, progress: Progress) -> DepthMaps:
    """For at most so many views. Cells that other views see through are left unknown."""
    stereo = Stereo(capture)
    chosen = evenly(list(range(len(capture.views))), most)
    raw: DepthMaps = {}
    for number, index in enumerate(chosen):
        progress(number / len(chosen))
        depths = stereo.depth_map(index)
        if depths is not None:
            raw[index] = depth_map_of(capture, index, depths)

    checked: DepthMaps = {}
    for index, own in raw.items():
        agree, see_through = votes(raw, own.points(np.isfinite(own.depths)))
        trusted = (agree > 2 * see_through).reshape(own.depths.shape)
        checked[index] = DepthMap(own.camera, np.where(trusted, own.depths, np.float32(np.nan)))
    return checked


def votes(maps: DepthMaps, points: NDArray[np.float64]) -> NDArray[np.int32]:
    """(2, points): how many maps have a surface at each point, and how many see through it."""
    counts = np.zeros((2, len(points)), np.int32)
    for depth_map in maps.values():
        hits = depth_map.hits(points)
        counts[0, hits.inside] += np.abs(hits.gaps) < SAME_SURFACE
        counts[1, hits.inside] += hits.gaps > 2 * SAME_SURFACE
    return counts
