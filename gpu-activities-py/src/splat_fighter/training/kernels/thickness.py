"""The loss on how far apart in depth the splats are that make one pixel.

Fog can match every photo, and falls apart as soon as the camera leaves the path. After the
distortion loss of Barron et al. (Mip-NeRF 360), but from two moments, which blend as colours do.
"""

from .compiling import kernel
from .lanes import claim, load, maximum, sqrt, store, where
from .layout import CLEAR_PLANE, NEARNESS_PLANE, ROW, SQUARED_PLANE, TILE, Floats, Longs

SOFTNESS = 0.02
"""A thickness, as a share of the depth, below which the cost is squared."""
LEVELS_OFF = 0.2
"""The cost of a greater thickness levels off: at the edge of furniture, it is real."""
LEAST_ALPHA = 0.5


@kernel
def thin_rows(queue: Longs, picture: Floats, weight: float, gradient: Floats) -> None:
    """Fills the gradient's planes for nearness, its square and the background's share."""
    _, height, width = picture.shape
    while True:
        top = claim(queue) * TILE
        if top >= height:
            return
        for row in range(top, top + TILE):
            for column in range(0, width, ROW):
                alpha = 1.0 - load(picture, CLEAR_PLANE, row, column)
                nearness = load(picture, NEARNESS_PLANE, row, column)
                squared = load(picture, SQUARED_PLANE, row, column)
                # 1 more than the variance of nearness over the square of its mean.
                ratio = alpha * squared / (nearness * nearness)
                size = sqrt(maximum(ratio - 1.0, 0.0) + SOFTNESS * SOFTNESS)
                by_log_ratio = weight * ratio / (2.0 * size * (1.0 + size / LEVELS_OFF))
                covered = (alpha > LEAST_ALPHA) & (nearness > 0.0)
                by_nearness = where(covered, -2.0 * by_log_ratio / nearness, 0.0)
                by_squared = where(covered, by_log_ratio / squared, 0.0)
                by_clear = where(covered, -by_log_ratio / alpha, 0.0)
                store(by_nearness, gradient, NEARNESS_PLANE, row, column)
                store(by_squared, gradient, SQUARED_PLANE, row, column)
                store(by_clear, gradient, CLEAR_PLANE, row, column)
