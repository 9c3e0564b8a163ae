"""A capture's pictures at the size of the moment, in bounded memory."""

import cv2
import numpy as np
from numpy.typing import NDArray

from splat_fighter.capture import Camera, View

from .kernels.layout import TILE

type Bytes = NDArray[np.uint8]

MEMORY_BYTES = 1 << 30
"""Pictures beyond this much are decoded again at each use."""


def camera_within(view: View, long_side: int) -> Camera:
    """The view's camera, made smaller where its picture is larger."""
    camera = view.camera
    return camera.scaled(min(long_side, max(camera.width, camera.height)))


def read_photo(view: View, camera: Camera) -> Bytes:
    """(height, width, 3) sRGB, at the size of `camera`."""
    encoded = np.fromfile(view.image, np.uint8)
    flags = cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION
    photo = cv2.imdecode(encoded, flags) if len(encoded) else None
    if photo is None:
        raise ValueError(f"{view.image.name} is not a picture")
    size = (camera.width, camera.height)
    return np.asarray(cv2.resize(photo, size, interpolation=cv2.INTER_AREA), np.uint8)


def planes_of(photo: Bytes) -> Bytes:
    """(3, height, width) with the width rounded up to whole tiles, as the loss takes it."""
    planes = np.pad(photo.transpose(2, 0, 1), ((0, 0), (0, 0), (0, -photo.shape[1] % TILE)))
    return np.ascontiguousarray(planes)


class Photos:
    """Keeps one size at a time: training never returns to a smaller one."""

    def __init__(self, views: list[View], memory_bytes: int = MEMORY_BYTES) -> None:
        self._views = views
        self._memory_bytes = memory_bytes
        self._long_side = 0
        self._kept: dict[int, tuple[Camera, Bytes]] = {}
        self.kept_bytes = 0

    def at(self, index: int, long_side: int) -> tuple[Camera, Bytes]:
        if long_side != self._long_side:
            self._long_side, self._kept, self.kept_bytes = long_side, {}, 0
        if index in self._kept:
            return self._kept[index]
        camera = camera_within(self._views[index], long_side)
        planes = planes_of(read_photo(self._views[index], camera))
        if self.kept_bytes + planes.nbytes <= self._memory_bytes:
            self._kept[index] = camera, planes
            self.kept_bytes += planes.nbytes
        return camera, planes
