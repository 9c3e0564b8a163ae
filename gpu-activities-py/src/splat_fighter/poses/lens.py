"""The focal length that a set of fundamental matrices implies.

With the right lens, each becomes an essential matrix, whose two singular values are equal
(Mendonça and Cipolla's criterion). Trying every focal length cannot stick in a local minimum, as
COLMAP's view-graph calibration does on stabilised phone video.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

FOCAL_LENGTHS = np.geomspace(0.2, 2.5, 250)
"""In long sides of the picture."""
USUAL_FOCAL = 0.8
"""A phone's main camera."""
PULL_TO_USUAL = 0.02
"""Decides only where the matches say nothing, as when a camera slides without turning."""
OUTLIER_SCALE = 0.01


def implied_focal_length(
    fundamentals: Sequence[NDArray[np.float64]], width: int, height: int
) -> float:
    """In pixels, for pictures that share a lens centred on them."""
    long_side = max(width, height)
    if not fundamentals:
        return USUAL_FOCAL * long_side
    stacked = np.array(fundamentals)

    def cost(focal: float) -> float:
        pixels = focal * long_side
        lens = np.array([[pixels, 0, width / 2], [0, pixels, height / 2], [0, 0, 1]])
        values = np.linalg.svd(lens.T @ stacked @ lens, compute_uv=False)
        unequal = 1 - values[:, 1] / values[:, 0]
        unusual = PULL_TO_USUAL * np.log(focal / USUAL_FOCAL) ** 2
        return float(np.log1p((unequal / OUTLIER_SCALE) ** 2).mean() + unusual)

    return float(min(FOCAL_LENGTHS, key=cost)) * long_side
