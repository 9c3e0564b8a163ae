"""A picture of the splats so far, for somebody who waits."""

import math
import time
from pathlib import Path

import cv2
import numpy as np

from splat_fighter.capture import Capture, View

from .kernels.layout import Floats
from .rasteriser import Rasteriser

LONG_SIDE = 640
INTERVAL_SECONDS = 3.0
_QUALITY = 85
_BACKGROUND = (0.06, 0.06, 0.08)
_GRID = 12


def overview(capture: Capture) -> View:
    """The view that shows most of the room: it has points all over its picture, and far ones."""

    def shown(view: View) -> float:
        camera = view.camera.scaled(_GRID)
        pixels, depths = camera.project(capture.points[view.seen])
        cells = len(np.unique(pixels.astype(int), axis=0))
        return cells * float(np.median(depths)) if cells else 0.0

    return max(capture.views, key=shown)


def write_preview(path: Path, picture: Floats) -> None:
    """`picture` is (height, width, 3) sRGB from 0 to 1. A reader never finds half a file."""
    octets = np.round(255 * np.clip(picture[..., ::-1], 0, 1)).astype(np.uint8)
    _, jpeg = cv2.imencode(".jpg", octets, (cv2.IMWRITE_JPEG_QUALITY, _QUALITY))
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(jpeg.tobytes())
    partial.replace(path)


class Preview:
    def __init__(self, path: Path, capture: Capture, rasteriser: Rasteriser, near: float) -> None:
        self._path, self._rasteriser, self._near = path, rasteriser, near
        self._camera = overview(capture).camera.scaled(LONG_SIDE)
        self._written_at = -math.inf

    def is_due(self) -> bool:
        return time.monotonic() - self._written_at >= INTERVAL_SECONDS

    def write(self, table: Floats) -> None:
        drawing = self._rasteriser.draw(table, self._camera, _BACKGROUND, self._near)
        write_preview(self._path, drawing.colours.transpose(1, 2, 0))
        self._written_at = time.monotonic()
