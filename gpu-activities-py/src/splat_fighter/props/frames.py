"""The few pictures in which props are looked for, and the way between their pixels and splats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from splat_fighter.capture import Camera, Capture
from splat_fighter.contracts import CapturePose
from splat_fighter.room.sightings import NEAR, Sighting
from splat_fighter.room.space import Array, Mask, camera_at
from splat_fighter.splats import Floats, Splats
from splat_fighter.training import pixel_shares, render

from .voxels import Indices, cells_of

PICTURE_SIDE = 800
MASK_SIDE = 480
FURNITURE_HEIGHTS = (0.15, 1.8)
PATCH = 0.2
"""Metres. Frames are chosen to show each such patch of furniture, from several sides."""
SIDES = 6
BEST_DISTANCE = 2.2
SEEN_AGAIN = 0.55
"""What a patch is still worth to the next frame that shows it from the same side."""

type Picture = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Shot:
    camera: Camera
    picture: Callable[[], Picture]


@dataclass(frozen=True, eq=False)
class Frame:
    number: int
    eye: Array
    picture: Picture
    shape: tuple[int, int]
    """Of masks, which are smaller than the picture."""
    shares: csc_array
    totals: Floats
    """For each splat, the pixels' worth of this frame that it makes."""

    def lift(self, mask: Mask) -> Floats:
        """For each splat, the pixels' worth of the mask that it makes."""
        return np.asarray(self.shares.T @ mask.ravel().astype(np.float32))

    def draw(self, splats: Indices) -> Mask:
        """The pixels that these splats make most of."""
        return np.asarray(self.shares[:, splats].sum(axis=1).reshape(self.shape) > 0.5)


def filmed_shots(capture: Capture, transform: Array) -> list[Shot]:
    def read(path: str, camera: Camera) -> Picture:
        picture = cv2.imread(path, cv2.IMREAD_COLOR_RGB)
        if picture is None:
            raise ValueError(f"{path} is no picture")
        small = camera.scaled(min(PICTURE_SIDE, max(camera.width, camera.height)))
        size = small.width, small.height
        return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)

    return [
        Shot(view.camera.moved(transform), partial(read, str(view.image), view.camera))
        for view in capture.views
    ]


def rendered_shots(splats: Splats, path: Sequence[CapturePose]) -> list[Shot]:
    """For splats that came without pictures."""

    def draw(camera: Camera) -> Picture:
        return np.round(255 * render(splats, camera, (0.5, 0.5, 0.5), NEAR)).astype(np.uint8)

    cameras = [camera_at(pose, PICTURE_SIDE) for pose in path]
    return [Shot(camera, partial(draw, camera)) for camera in cameras]


def most_telling(
    sightings: Sequence[Sighting], is_furniture: Callable[[Array], Mask], count: int
) -> list[int]:
    """Greedily, those that add most furniture, or most new sides of it, to the ones before."""
    keys, worths = [], []
    for sighting in sightings:
        points = sighting.surface()
        low, high = FURNITURE_HEIGHTS
        points = points[(points[:, 1] > low) & (points[:, 1] < high) & is_furniture(points)]
        x, _, z = (sighting.camera.position - points).T
        side = ((np.arctan2(z, x) + np.pi) * SIDES / (2 * np.pi)).astype(np.int64) % SIDES
        key, first = np.unique(cells_of(points, PATCH) * SIDES + side, return_index=True)
        keys.append(key)
        worths.append(np.minimum(BEST_DISTANCE / np.maximum(np.hypot(x, z)[first], NEAR), 1) ** 3)
    patches = np.unique(np.concatenate(keys))
    shown = [np.searchsorted(patches, key) for key in keys]
    wanted = np.ones(len(patches))
    chosen: list[int] = []
    for _ in range(min(count, len(sightings))):
        gains = np.array([wanted[own] @ worth for own, worth in zip(shown, worths, strict=True)])
        gains[chosen] = 0
        if not gains.any():
            break
        chosen.append(best := int(gains.argmax()))
        wanted[shown[best]] *= SEEN_AGAIN ** worths[best]
    return chosen


def frame_of(number: int, shot: Shot, splats: Splats) -> Frame:
    camera = shot.camera.scaled(MASK_SIDE)
    shares = pixel_shares(splats, camera, NEAR)
    totals = np.asarray(shares.sum(axis=0), np.float32)
    return Frame(
        number, camera.position, shot.picture(), (camera.height, camera.width), shares, totals
    )


def overlap(one: Mask, other: Mask) -> float:
    """Intersection over union."""
    return int(np.count_nonzero(one & other)) / max(int(np.count_nonzero(one | other)), 1)
