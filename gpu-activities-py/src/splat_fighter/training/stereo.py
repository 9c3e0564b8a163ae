"""A coarse depth map for one view, by a plane sweep and semi-global matching (Hirschmüller).

Sparse points cluster on texture. These maps also place the plain walls and floors between them.
"""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from splat_fighter.capture import Camera, Capture

from .kernels.layout import Floats
from .photos import read_photo

GRID = 64
"""Cells on a depth map's long side."""
_MATCHING_SIDE = 3 * GRID
_PLANES = 56
_NEARER, _FARTHER = 2.5, 1.25
"""How far the planes go past the view's nearest and farthest points, as factors of depth."""

_PARTNERS = 4
_FEWEST_SHARED_POINTS = 8
_BEST_ANGLE = np.radians(8)

# Costs, in grey levels from 0 to 255.
_WORST_MATCH = 14.0
"""Caps the harm from a partner in which the cell is hidden."""
_OUTSIDE = 1e6
_OFF_POINT = 20.0
"""For a depth that contradicts a sparse point."""
_NEAR_BIAS = 0.4
"""Where nothing decides, far is safer: training adds a surface more easily than it clears fog."""
_SLOPE = 0.5
_JUMP, _JUMP_AT_EDGE = 30.0, 6.0
_EDGE_CONTRAST = 12.0
_DIRECTIONS = 4


class Stereo:
    def __init__(self, capture: Capture) -> None:
        self._capture = capture
        self._cameras = [view.camera.scaled(_MATCHING_SIDE) for view in capture.views]
        self._positions = np.array([camera.position for camera in self._cameras])
        self._photo = cache(lambda index: read_photo(capture.views[index], self._cameras[index]))

    def depth_map(self, index: int) -> Floats | None:
        """At the size of the camera scaled to `GRID`; None if no other view can be compared."""
        partners = self._partners(index)
        if not partners:
            return None
        view = self._capture.views[index]
        grid = view.camera.scaled(GRID)
        size = (grid.width, grid.height)
        pixels, depths = grid.project(self._capture.points[view.seen])
        pixels, depths = pixels[depths > 0], depths[depths > 0]
        near, far = np.percentile(depths, (1, 99))
        planes = np.geomspace(near / _NEARER, far * _FARTHER, _PLANES)

        costs = self._matching_costs(index, partners, planes, size)
        costs += np.linspace(_NEAR_BIAS, 0, _PLANES, dtype=np.float32)
        x, y = np.clip(pixels, 0, np.array(size) - 1).astype(int).T
        off_by = np.abs(np.log(planes / depths[:, None]))
        costs[y, x] += _OFF_POINT * np.minimum(off_by / 0.15, 1)

        colours = cv2.resize(self._photo(index), size, interpolation=cv2.INTER_AREA)
        guide = colours.astype(np.float32)
        # One round spreads evidence along rows and columns only, and leaves streaks.
        costs = _smoothed(_smoothed(costs, guide) / np.float32(2 * _DIRECTIONS), guide)
        weights = np.exp(-costs / 2)
        log_depths = np.sum(weights * np.log(planes), axis=2) / weights.sum(axis=2)
        return np.asarray(cv2.medianBlur(np.exp(log_depths).astype(np.float32), 3), np.float32)

    def _partners(self, index: int) -> list[int]:
        """Views that saw the same things from a useful angle, spread over the capture."""
        points, views = self._capture.points, self._capture.views
        seen = views[index].seen
        if len(seen) < _FEWEST_SHARED_POINTS:
            return []
        is_seen = np.zeros(len(points), bool)
        is_seen[seen] = True
        shared = np.array([np.count_nonzero(is_seen[view.seen]) for view in views])
        reach = np.median(np.linalg.norm(points[seen] - self._positions[index], axis=1))
        angles = np.linalg.norm(self._positions - self._positions[index], axis=1) / reach
        fitness = np.minimum(angles, _BEST_ANGLE) / np.maximum(angles, _BEST_ANGLE)
        scores = np.where(shared >= _FEWEST_SHARED_POINTS, shared * fitness, 0)
        best = np.argsort(-scores)[: 3 * _PARTNERS]
        return evenly(sorted(best[scores[best] > 0.2 * scores.max()].tolist()), _PARTNERS)

    def _texture(self, index: int) -> Floats:
        """Without most of the local brightness, which changes with the exposure."""
        photo = self._photo(index).astype(np.float32)
        return np.asarray(photo - 0.7 * cv2.blur(photo, (15, 15)), np.float32)

    def _matching_costs(
        self, index: int, partners: list[int], planes: NDArray[np.float64], size: tuple[int, int]
    ) -> Floats:
        """(height, width, planes): how unlike the partners look, were the cell at that depth."""
        camera, own = self._cameras[index], self._texture(index)
        to_rays = np.linalg.inv(_intrinsics(camera))
        total, witnesses = np.zeros((2, len(planes), size[1], size[0]), np.float32)
        for partner in partners:
            other, texture = self._cameras[partner], self._texture(partner)
            rotation = other.rotation @ camera.rotation.T
            shift = np.outer(other.translation - rotation @ camera.translation, (0, 0, 1))
            for plane, depth in enumerate(planes):
                warped = cv2.warpPerspective(
                    texture,
                    _intrinsics(other) @ (rotation + shift / depth) @ to_rays,
                    (camera.width, camera.height),
                    flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
                    borderValue=(_OUTSIDE,) * 3,
                )
                unlike = cv2.blur(
                    cv2.cvtColor(cv2.absdiff(warped, own), cv2.COLOR_RGB2GRAY), (3, 3)
                )
                cost = cv2.resize(unlike, size, interpolation=cv2.INTER_NEAREST_EXACT)
                inside = cost < 255
                total[plane] += np.minimum(cost, _WORST_MATCH) * inside
                witnesses[plane] += inside
        # A depth that no partner can see is neither better nor worse than the cell's usual.
        usual = np.median(np.where(witnesses > 0, total / np.maximum(witnesses, 1), 3), axis=0)
        costs = (total + usual / 2) / (witnesses + 1 / 2)
        return np.ascontiguousarray(costs.transpose(1, 2, 0), np.float32)


def evenly(items: list[int], most: int) -> list[int]:
    picks = np.linspace(0, len(items) - 1, min(len(items), most))
    return [items[round(pick)] for pick in picks]


def _intrinsics(camera: Camera) -> NDArray[np.float64]:
    """OpenCV has pixel centres at whole numbers."""
    return np.array([[camera.fx, 0, camera.cx - 0.5], [0, camera.fy, camera.cy - 0.5], [0, 0, 1]])


def _smoothed(costs: Floats, guide: Floats) -> Floats:
    """The cheapest paths into each cell and plane from the four sides, less the cell's best."""
    total = np.zeros_like(costs)
    for axis in (0, 1):
        for step in (1, -1):
            _add_paths(*(array.swapaxes(0, axis)[::step] for array in (costs, guide, total)))
    return np.asarray(total - total.min(axis=2, keepdims=True), np.float32)


def _add_paths(costs: Floats, guide: Floats, total: Floats) -> None:
    contrasts = np.abs(np.diff(guide, axis=0)).mean(axis=2, keepdims=True)
    jumps = _JUMP_AT_EDGE + (_JUMP - _JUMP_AT_EDGE) * np.exp(-contrasts / _EDGE_CONTRAST)
    path = costs[0]
    total[0] += path
    for row in range(1, len(costs)):
        path = path - path.min(axis=1, keepdims=True)
        best = np.minimum(path, jumps[row - 1])
        for apart in (1, 2):
            slope = _SLOPE * apart**2
            best[:, apart:] = np.minimum(best[:, apart:], path[:, :-apart] + slope)
            best[:, :-apart] = np.minimum(best[:, :-apart], path[:, apart:] + slope)
        path = costs[row] + best
        total[row] += path
