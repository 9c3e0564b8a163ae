"""Continues a pattern that repeats, such as wallpaper, bricks or tiles, exactly in step."""

import numpy as np
from scipy import ndimage
from scipy.signal import fftconvolve

from splat_fighter.room.space import Array, Mask
from splat_fighter.splats import Floats

SHORTEST_REPEAT = 8
LEAST_OVERLAP = 1200
"""Texels."""
LEAST_CORRELATION = 0.55
MOST_REPEATS = 40


def repeated(pattern: Floats, known: Mask, gap: Mask) -> tuple[Floats, Mask]:
    """With the gap filled wherever a whole repeat away is known, and which texels those are."""
    total, weight = np.zeros(pattern.shape), np.zeros(known.shape)
    for shift, correlation in _repeats(pattern.mean(axis=2), known):
        say = correlation**4 * ndimage.shift(known, shift, order=0)
        total += say[..., None] * ndimage.shift(pattern, (*shift, 0), order=0)
        weight += say
    filled = gap & (weight > 0)
    result = pattern.copy()
    result[filled] = total[filled] / weight[filled, None]
    return result, filled


def _repeats(values: Floats, known: Mask) -> list[tuple[tuple[int, int], float]]:
    """The shifts at which the known part is most like itself."""

    def correlate(one: Array, other: Array) -> Array:
        return np.asarray(fftconvolve(one, other[::-1, ::-1]))

    mask, values = known.astype(np.float64), values * known
    energy = correlate(np.square(values, dtype=np.float64), mask)
    likeness = 2 * correlate(values.astype(np.float64), values.astype(np.float64))
    likeness /= np.maximum(energy + energy[::-1, ::-1], 1e-6)
    shifts = np.indices(likeness.shape) - (np.array(known.shape) - 1)[:, None, None]
    peaks = (
        (likeness == ndimage.maximum_filter(likeness, 5))
        & (likeness > LEAST_CORRELATION)
        & (correlate(mask, mask) > LEAST_OVERLAP)
        & (np.hypot(*shifts) >= SHORTEST_REPEAT)
    )
    best = np.argsort(-likeness[peaks])[:MOST_REPEATS]
    return [
        ((rows, columns), float(likeness[peaks][index]))
        for index, (rows, columns) in zip(best, shifts[:, peaks].T[best].tolist(), strict=True)
    ]
