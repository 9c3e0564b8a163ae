"""Photographs a room: in its baked light, as depths, or as a mask of its furniture."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from .mesh import join
from .paint import Array, Picture
from .raster import Floats, Indices, find_nearest, shade
from .room import Room

SAMPLES_ACROSS_A_PIXEL = 2
WHITE = np.full((1, 1, 3), 255, np.uint8)
_LEVELS = np.linspace(0, 1, 2**16)
TO_SRGB = np.round(
    255 * np.where(_LEVELS < 0.0031308, 12.92 * _LEVELS, 1.055 * _LEVELS ** (1 / 2.4) - 0.055)
).astype(np.uint8)


@dataclass(frozen=True)
class Lens:
    """In pixels, with the principal point in the middle."""

    width: int
    height: int
    focal: float

    def scaled(self, factor: float) -> "Lens":
        return Lens(round(self.width * factor), round(self.height * factor), self.focal * factor)


PHONE = Lens(960, 540, 580.0)


class Photographer:
    """A pose is a camera-to-room matrix. The camera looks along -z, with +y up."""

    def __init__(self, room: Room, light: Array) -> None:
        patches = room.patches()
        mesh = join(patches)
        self._vertices = mesh.vertices
        self._triangles = mesh.quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3).astype(np.int32)
        self._looks = np.hstack([mesh.albedo * light, mesh.coordinates]).astype(np.float32)

        pictures = [WHITE if picture is None else picture for picture in mesh.pictures]
        self._texels = np.vstack([picture[::-1].reshape(-1, 3) for picture in pictures])
        rows, columns = np.array([picture.shape[:2] for picture in pictures]).T
        table = np.column_stack([np.cumsum(rows * columns) - rows * columns, columns, rows])
        self._pictures = table[mesh.picture_of_quad.repeat(2)].astype(np.int32)

        owners = {id(p): n for n, piece in enumerate(room.furniture, 1) for p in piece.shape}
        numbers = np.array([owners.get(id(patch), 0) for patch in patches], np.uint8)
        self._mask_numbers = numbers[mesh.patch_of_quad.repeat(2)]

    def _sight(self, pose: Array, lens: Lens) -> tuple[Floats, Indices, Floats]:
        column, row = (lens.width - 1) / 2, (lens.height - 1) / 2
        projection = np.array([[lens.focal, 0, -column], [0, -lens.focal, -row], [0, 0, -1]])
        points = (self._vertices - pose[:3, 3]) @ (pose[:3, :3] @ projection.T)
        points = points.astype(np.float32)
        nearest = np.full((lens.height, lens.width), -1, np.int32)
        nearness = np.zeros(nearest.shape, np.float32)
        find_nearest(points, self._triangles, nearest, nearness)
        return points, nearest, nearness

    def picture(self, pose: Array, lens: Lens = PHONE) -> Picture:
        points, nearest, _ = self._sight(pose, lens.scaled(SAMPLES_ACROSS_A_PIXEL))
        linear = np.zeros((*nearest.shape, 3), np.float32)
        shade(points, self._triangles, self._looks, self._pictures, self._texels, nearest, linear)
        pixels = cv2.resize(linear, (lens.width, lens.height), interpolation=cv2.INTER_AREA)
        return np.asarray(TO_SRGB.take((pixels.clip(0, 1) * (len(TO_SRGB) - 1)).astype(np.uint16)))

    def closest(self, pose: Array, lens: Lens) -> float:
        """The depth of the nearest thing in the picture."""
        return float(1 / self._sight(pose, lens)[2].max())

    def mask(self, pose: Array, lens: Lens = PHONE) -> NDArray[np.uint8]:
        """Each pixel's piece of furniture, counted from 1; all else is 0."""
        nearest = self._sight(pose, lens)[1]
        return np.where(nearest < 0, 0, self._mask_numbers[nearest]).astype(np.uint8)
