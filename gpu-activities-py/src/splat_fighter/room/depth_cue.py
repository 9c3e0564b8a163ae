"""The length of a metre in a capture, from a model that judges depth in single pictures."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from splat_fighter.capture import Camera, Capture, View
from splat_fighter.splats import Floats
from splat_fighter.training.photos import camera_within, read_photo

from .space import Array

type DepthModel = Callable[[Sequence[NDArray[np.uint8]]], Sequence[Floats] | None]
"""Metres for each pixel of each picture, or None if it cannot be run."""

VIEWS = 6
PICTURE_SIDE = 960
HALF_FIELD = np.tan(np.radians(30)) * np.array([1, 3 / 4])
"""Such a model is not told the lens, so wider pictures are cropped to an ordinary one."""
FEWEST_POINTS = 20
LEAST_CORRELATION = 0.7
MOST_SCATTER = 0.15
"""Of the logarithm of the ratio of the two depths, within one picture."""


def units_per_metre(capture: Capture, model: DepthModel) -> float | None:
    """None unless, in most pictures, the model gets the shape of the sparse points right."""
    stretches = np.array_split(np.arange(len(capture.views)), min(VIEWS, len(capture.views)))
    views = [max((capture.views[i] for i in s), key=lambda v: len(v.seen)) for s in stretches]
    cameras, pictures = zip(*map(_cropped, views), strict=True)
    depth_maps = model(pictures)
    if depth_maps is None:
        return None
    logs = [
        _log_ratio(capture.points[view.seen], camera, metres)
        for view, camera, metres in zip(views, cameras, depth_maps, strict=True)
    ]
    agreeing = [log for log in logs if log is not None]
    return float(np.exp(np.median(agreeing))) if 2 * len(agreeing) >= len(views) else None


def _cropped(view: View) -> tuple[Camera, NDArray[np.uint8]]:
    camera = camera_within(view, PICTURE_SIDE)
    size = np.array([camera.width, camera.height])
    left, top = np.maximum(size / 2 - HALF_FIELD * (camera.fx, camera.fy), 0).astype(int).tolist()
    picture = read_photo(view, camera)[top : camera.height - top, left : camera.width - left]
    height, width, _ = picture.shape
    cx, cy = camera.cx - left, camera.cy - top
    return replace(camera, cx=cx, cy=cy, width=width, height=height), picture


def _log_ratio(points: Array, camera: Camera, metres: Floats) -> float | None:
    pixels, depths = camera.project(points)
    inside = (depths > 0) & ((pixels >= 0) & (pixels < (camera.width, camera.height))).all(axis=1)
    column, row = pixels[inside].astype(np.intp).T
    judged = metres[row, column]
    usable = np.isfinite(judged) & (judged > 0)
    solved, judged = np.log(depths[inside][usable]), np.log(judged[usable])
    if len(judged) < FEWEST_POINTS or min(solved.std(), judged.std()) < 1e-3:
        return None
    middle = float(np.median(solved - judged))
    scatter = np.median(np.abs(solved - judged - middle))
    agrees = scatter < MOST_SCATTER and np.corrcoef(solved, judged)[0, 1] > LEAST_CORRELATION
    return middle if agrees else None
