"""The loss on a picture's depth, which the photos alone leave free wherever the room is plain.

On the depth maps' coarse grid, it pulls towards the view's map and against bends. Nearness
(1 / depth) is linear across any plane, so a wall or a floor costs nothing, however it slopes.
"""

from typing import NamedTuple

import cv2
import numpy as np

from .kernels.layout import Floats
from .photos import Bytes

GAP_SOFTNESS = 0.1
"""Smaller gaps in log depth to the map are squared: the map is no more exact than this."""
BEND_SOFTNESS = 0.01
SHARP_BEND = 0.1
"""The cost of greater bends levels off, so that the edges of furniture stay sharp."""
EDGE_CONTRAST = 10.0
"""Grey levels. Bends are cheap where the photo has an edge."""
_HOLE_SHARE = 0.2


class Weights(NamedTuple):
    """For each pixel, beside the likeness loss."""

    depth_map: float
    flatness: float


def relief_gradient(
    nearness: Floats, grey: Bytes, grid: tuple[int, int], depths: Floats | None, weights: Weights
) -> Floats:
    """By each pixel's nearness. `grid` is the width and height of `depths`."""
    coarse = np.asarray(cv2.resize(nearness, grid, interpolation=cv2.INTER_AREA), np.float32)
    if not coarse.any():
        return np.zeros_like(nearness)
    # A hole has no nearness, and would get an endless gradient.
    coarse = np.maximum(coarse, _HOLE_SHARE * coarse.mean())
    guide = cv2.resize(grey, grid, interpolation=cv2.INTER_AREA).astype(np.float32)
    by_cell = cell_gradient(coarse, guide, depths, weights)
    height, width = nearness.shape
    return np.asarray(cv2.resize(by_cell, (width, height)), np.float32)


def cell_gradient(
    nearness: Floats, guide: Floats, depths: Floats | None, weights: Weights
) -> Floats:
    gradient = np.zeros_like(nearness)
    if depths is not None:
        gaps = np.nan_to_num(np.log(nearness * depths))
        gradient += weights.depth_map * gaps / np.hypot(gaps, GAP_SOFTNESS) / nearness
    for near, grey, total in ((nearness, guide, gradient), (nearness.T, guide.T, gradient.T)):
        level = (near[:-2] + 2 * near[1:-1] + near[2:]) / 4
        bends = (near[:-2] - 2 * near[1:-1] + near[2:]) / level
        sizes = np.hypot(bends, BEND_SOFTNESS)
        plainness = np.exp(-np.abs(np.diff(grey, 2, axis=0)) / EDGE_CONTRAST)
        pull = weights.flatness * plainness * bends / sizes / (1 + sizes / SHARP_BEND) / level
        total[:-2] += pull * (1 - bends / 4)
        total[1:-1] -= pull * (2 + bends / 2)
        total[2:] += pull * (1 - bends / 4)
    return gradient
