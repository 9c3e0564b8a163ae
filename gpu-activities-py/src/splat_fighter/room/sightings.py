"""What the phone saw, drawn again from the splats.

Splats are only right from where they were filmed, so questions about the room are put to these
pictures rather than to the splats' own positions.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from splat_fighter.capture import Camera
from splat_fighter.contracts import CapturePose
from splat_fighter.splats import Floats, Splats
from splat_fighter.training import Layers, render_layers

from .space import Array, camera_at

MOST_SIGHTINGS = 64
OPAQUE = 0.6
NEAR = 0.2
DEPTH_TOLERANCE = 0.12
FAMILIAR_ANGLE = np.radians(40)
SHARP_WITHIN = 1.3
"""A thing looks sharp if it was filmed in a picture at most this many times as wide, in metres."""
GREY_APPEAL = 0.1
SCENERY_SHARE = 0.7
# A turn of one radian changes the picture about as much as a step of this many metres.
METRES_PER_RADIAN = 2


@dataclass(frozen=True, eq=False)
class Sighting:
    camera: Camera
    layers: Layers

    def locate(self, points: Array | Floats) -> tuple[NDArray[np.intp], Array, Array]:
        """The indices of the points in the picture, their pixels, and their depths."""
        camera = self.camera
        lens = np.array([[camera.fx, 0, camera.cx], [0, camera.fy, camera.cy], [0, 0, 1]])
        scaled = (lens @ camera.rotation).astype(points.dtype) @ points.T
        scaled += (lens @ camera.translation).astype(points.dtype)[:, None]
        x, y, depths = scaled
        # A hair inside the far edges, so that rounding cannot put a pixel on them.
        right, bottom = camera.width - 0.01, camera.height - 0.01
        framed = (x >= 0) & (x < right * depths) & (y >= 0) & (y < bottom * depths)
        which = np.flatnonzero(framed & (depths > NEAR))
        depths = depths[which].astype(np.float64)
        return which, np.column_stack([x[which] / depths, y[which] / depths]), depths

    def surface_depth(self, pixels: Array) -> Array:
        """NaN where nothing opaque shows."""
        column, row = pixels.astype(int).T
        opaque = self.layers.alpha[row, column] > OPAQUE
        return np.where(opaque, self.layers.depth[row, column], np.nan).astype(np.float64)

    def surface(self) -> Array:
        """(N, 3) the point that each opaque pixel shows."""
        row, column = np.nonzero(self.layers.alpha > OPAQUE)
        pixels = np.column_stack([column, row]) + 0.5
        return self.camera.unproject(pixels, self.layers.depth[row, column])


def sight(splats: Splats, camera: Camera) -> Sighting:
    return Sighting(camera, render_layers(splats, camera, NEAR))


def retrace(splats: Splats, path: Sequence[CapturePose], long_side: int) -> list[Sighting]:
    return [sight(splats, camera_at(pose, long_side)) for pose in spread_out(path, MOST_SIGHTINGS)]


def spread_out(path: Sequence[CapturePose], count: int) -> list[CapturePose]:
    """At most `count` poses, each as unlike the ones before it as can be."""
    traits = np.array([[*p.position, *np.multiply(p.forward, METRES_PER_RADIAN)] for p in path])
    unlikeness = np.full(len(path), np.inf)
    chosen = []
    for _ in range(min(count, len(path))):
        index = int(unlikeness.argmax())
        chosen.append(path[index])
        unlikeness = np.minimum(unlikeness, np.linalg.norm(traits - traits[index], axis=1))
    return chosen


def appeal(view: Sighting, sightings: Sequence[Sighting]) -> float:
    """High for a bright, busy picture of things that were filmed from about its direction
    and distance.
    """
    points = view.surface()
    towards_eye = _directions(points, view.camera.position)
    widths = _span(view.camera) * np.linalg.norm(points - view.camera.position, axis=1)
    strangeness = np.ones(len(points))
    likeness, sharpness = np.zeros((2, len(points)))
    for sighting in sightings:
        which, pixels, depths = sighting.locate(points)
        shown = np.abs(sighting.surface_depth(pixels) / depths - 1) < DEPTH_TOLERANCE
        which = which[shown]
        closeness = SHARP_WITHIN * widths[which] / (_span(sighting.camera) * depths[shown])
        sharpness[which] = np.maximum(sharpness[which], np.minimum(closeness, 1))
        towards_phone = _directions(points[which], sighting.camera.position)
        angle = np.arccos(np.clip((towards_phone * towards_eye[which]).sum(axis=1), -1, 1))
        alike = np.exp(-((angle / FAMILIAR_ANGLE) ** 2))
        strangeness[which] *= 1 - 0.5 * alike
        # Many pictures from one far-off direction are no better than a few.
        likeness[which] = np.maximum(likeness[which], alike)
    familiar = np.minimum(1 - strangeness, likeness) @ sharpness / view.layers.alpha.size
    # The bottom of the picture is floor, or whatever is too close to be seen well.
    scenery = view.layers.colour[: round(SCENERY_SHARE * view.camera.height)]
    detail = np.abs(np.gradient(scenery, axis=(0, 1))).mean()
    colourfulness = GREY_APPEAL + np.ptp(scenery, axis=2).mean()
    highlights = np.percentile(scenery, 98)
    return float(familiar * highlights * np.sqrt(detail * colourfulness))


def _span(camera: Camera) -> float:
    """The picture's long side in metres, one metre away."""
    return max(camera.width, camera.height) / camera.fx


def _directions(points: Array, eye: Array) -> Array:
    return np.asarray((eye - points) / np.linalg.norm(eye - points, axis=1, keepdims=True))
