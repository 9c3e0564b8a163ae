"""The kernels' slow, plain twins, in NumPy and double precision.

They take complex numbers too, and branch only on real parts. So a tiny imaginary step in one input
gives an exact derivative (Squire and Trapp), and no gradient is written by hand a second time.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from splat_fighter.capture import Camera

from . import relief
from .kernels import likeness, thickness
from .kernels.layout import (
    BLUR,
    CLIP,
    COLOUR,
    CUTOFF,
    LOG_SCALE,
    MAX_OPACITY,
    MIN_OPACITY,
    OPACITY_LOGIT,
    POSITION,
    ROTATION,
)

type Numbers = NDArray[Any]
"""Real or complex."""

_STEP = 1e-30
_DISTANCE_BITS = 17
"""The significant bits by which splats are sorted. Closer ties keep the table's order."""


def draw(table: Numbers, camera: Camera, background: ArrayLike, near: float) -> Numbers:
    """Red, green, blue, nearness, its square, and the background's share: (6, height, width)."""
    table = table.astype(np.result_type(table, np.float64))
    picture = np.zeros((5, camera.height, camera.width), table.dtype)
    clear = np.ones((camera.height, camera.width), table.dtype)
    size = np.array([camera.width, camera.height])
    local = table[:, POSITION] @ camera.rotation.T + camera.translation
    fractions, exponents = np.frexp(np.linalg.norm(local.real, axis=1))
    distances = np.ldexp(np.floor(fractions * 2**_DISTANCE_BITS), exponents)
    for index in np.argsort(distances, kind="stable"):
        row, (x, y, z) = table[index], local[index]
        if z.real <= near:
            continue
        centre = np.array([camera.fx * x / z + camera.cx, camera.fy * y / z + camera.cy])
        if np.any(np.abs(centre.real - size / 2) >= CLIP * size / 2):
            continue
        jacobian = np.array([[1, 0, -x / z], [0, 1, -y / z]]) * [[camera.fx], [camera.fy]] / z
        axes = jacobian @ camera.rotation @ _rotation(row[ROTATION]) * np.exp(row[LOG_SCALE])
        sharp = axes @ axes.T
        blurred = sharp + BLUR * np.eye(2)
        opacity = 1 / (1 + np.exp(-row[OPACITY_LOGIT]))
        opacity = opacity if opacity.real < MAX_OPACITY else MAX_OPACITY
        opacity = opacity * np.sqrt(_determinant(sharp) / _determinant(blurred))
        if opacity.real <= MIN_OPACITY:
            continue

        reach = np.sqrt(CUTOFF * blurred.real.diagonal())
        left, top = np.clip(np.floor(centre.real - reach), 0, size).astype(int)
        right, bottom = np.clip(np.ceil(centre.real + reach), 0, size).astype(int)
        dx = np.arange(left, right) + 0.5 - centre[0]
        dy = np.arange(top, bottom)[:, None] + 0.5 - centre[1]
        squared = blurred[1, 1] * dx**2 - 2 * blurred[0, 1] * dx * dy + blurred[0, 0] * dy**2
        squared /= _determinant(blurred)
        alpha = np.where(squared.real < CUTOFF, opacity * np.exp(-squared / 2), 0)
        colour = row[COLOUR] - row[COLOUR].real + np.clip(row[COLOUR].real, 0, 1)
        paint = np.append(colour, [1 / z, 1 / z**2])
        picture[:, top:bottom, left:right] += (
            paint[:, None, None] * alpha * clear[top:bottom, left:right]
        )
        clear[top:bottom, left:right] *= 1 - alpha
    picture[:3] += np.reshape(background, (3, 1, 1)) * clear
    return np.concatenate([picture, clear[None]])


def likeness_loss(picture: Numbers, photo: Numbers) -> Any:
    """Both are (3, height, width), from 0 to 1."""
    mean_x, mean_y = _blurred(picture), _blurred(photo)
    variances = _blurred(picture**2) - mean_x**2 + _blurred(photo**2) - mean_y**2
    covariance = _blurred(picture * photo) - mean_x * mean_y
    ssim = (
        (2 * mean_x * mean_y + likeness.MEANS_FLOOR)
        / (mean_x**2 + mean_y**2 + likeness.MEANS_FLOOR)
        * (2 * covariance + likeness.VARIANCES_FLOOR)
        / (variances + likeness.VARIANCES_FLOOR)
    )
    soft_l1 = np.sqrt((picture - photo) ** 2 + likeness.SOFTNESS**2) - likeness.SOFTNESS
    return np.sum((1 - likeness.SSIM_SHARE) * soft_l1 + likeness.SSIM_SHARE * (1 - ssim))


def thickness_loss(picture: Numbers) -> Any:
    """Of all six planes."""
    nearness, squared, clear = picture[3:, 1 - picture[5].real > thickness.LEAST_ALPHA]
    mean = nearness / (1 - clear)
    variance = squared / (1 - clear) - mean**2
    sizes = np.sqrt(variance / mean**2 + thickness.SOFTNESS**2)
    return np.sum(thickness.LEVELS_OFF * np.log(1 + sizes / thickness.LEVELS_OFF))


def relief_loss(nearness: Numbers, guide: Numbers, depths: Numbers, weights: relief.Weights) -> Any:
    """All three are (height, width) on the coarse grid."""
    known = np.isfinite(depths)
    gaps = np.log(nearness[known] * depths[known])
    loss = weights.depth_map * np.sum(np.sqrt(gaps**2 + relief.GAP_SOFTNESS**2))
    for near, grey in ((nearness, guide), (nearness.T, guide.T)):
        bends = np.diff(near, 2, axis=0) / ((near[:-2] + 2 * near[1:-1] + near[2:]) / 4)
        sizes = np.sqrt(bends**2 + relief.BEND_SOFTNESS**2)
        costs = relief.SHARP_BEND * np.log(1 + sizes / relief.SHARP_BEND)
        plainness = np.exp(-np.abs(np.diff(grey, 2, axis=0)) / relief.EDGE_CONTRAST)
        loss += weights.flatness * np.sum(plainness * costs)
    return loss


def gradient(function: Callable[[Numbers], Any], at: Numbers) -> NDArray[np.float64]:
    """Of a function that returns one number. It is called once for each element of `at`."""
    result = np.empty(at.shape)
    for index in np.ndindex(at.shape):
        stepped = at.astype(np.complex128)
        stepped[index] += _STEP * 1j
        result[index] = function(stepped).imag / _STEP
    return result


def _rotation(quaternion: Numbers) -> Numbers:
    w, x, y, z = quaternion / np.sqrt(np.sum(quaternion**2))
    return np.array(
        [
            [1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)],
            [2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)],
            [2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)],
        ]
    )


def _determinant(matrix: Numbers) -> Any:
    return matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0]


def _blurred(planes: Numbers) -> Numbers:
    _, height, width = planes.shape
    padded = np.pad(planes, ((0, 0), (likeness.RADIUS,) * 2, (likeness.RADIUS,) * 2))
    window = likeness.WINDOW.astype(np.float64)
    down = np.sum([weight * padded[:, tap : tap + height] for tap, weight in enumerate(window)], 0)
    return np.asarray(
        np.sum([weight * down[:, :, tap : tap + width] for tap, weight in enumerate(window)], 0)
    )
