"""From which side a splat was filmed. That side is detailed, and the other is a blur."""

from collections.abc import Iterable

import cv2
import numpy as np

from splat_fighter.capture import Camera
from splat_fighter.splats import Splats
from splat_fighter.training import render_layers

from .space import UP, Array, sphere
from .upright import box_of

DIRECTIONS = sphere(8)
SOLID = 0.9
CLEARLY_OUTSIDE = 2.0
CLEARLY_UPSIDE_DOWN = 0.75


def is_lone_object(splats: Splats) -> bool:
    """A room is filmed from within, and a thing from all round."""
    middle, size = _extent(splats)
    outside = [_camera(middle + 1.3 * size * way, middle, 50, 256) for way in DIRECTIONS]
    inside = [_camera(middle, middle + way, 90, 128) for way in DIRECTIONS]
    return _looks(splats, outside, size)[0] > CLEARLY_OUTSIDE * _looks(splats, inside, size)[0]


def up_of_object(splats: Splats) -> Array:
    """Such files have y upright, mostly pointing down. An underside is dark and blurred."""
    middle, size = _extent(splats)

    def appeal(up: Array) -> float:
        around = np.array([(1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1)]) + 1.2 * up
        cameras = [_camera(middle + size * way, middle, 50, 200) for way in around]
        return float(np.prod(_looks(splats, cameras, size)))

    return UP if appeal(-UP) < CLEARLY_UPSIDE_DOWN * appeal(UP) else -UP


def _extent(splats: Splats) -> tuple[Array, float]:
    low, high = box_of(splats.positions.astype(np.float64), splats.opacities.astype(np.float64))
    return (low + high) / 2, float(np.linalg.norm(high - low))


def _camera(eye: Array, target: Array, degrees: float, side: int) -> Camera:
    return Camera.looking_at(eye, target, (0.01, 1, 0.02), degrees, side, side)


def _looks(splats: Splats, cameras: Iterable[Camera], size: float) -> tuple[float, float]:
    """The mean detail and brightness of what is solid in these pictures, outlines aside."""
    totals = np.array([0.0, 0.0, 1.0])
    for camera in cameras:
        layers = render_layers(splats, camera, 0.02 * size)
        solid = cv2.erode((layers.alpha > SOLID).astype(np.uint8), np.ones((3, 3))) > 0
        grey = layers.colour.mean(axis=2) / np.maximum(layers.alpha, SOLID)
        totals += np.abs(cv2.Laplacian(grey, -1))[solid].sum(), grey[solid].sum(), solid.sum()
    return totals[0] / totals[2], totals[1] / totals[2]
