"""A gain for each photo and colour, because a phone changes its exposure as it films."""

import numpy as np

from .kernels.layout import Floats
from .photos import Bytes
from .rasteriser import Drawing

RATE = 0.02
RELUCTANCE = 0.1
"""A steady pull towards no gain. A few percent are more often shading than exposure."""
SOFTNESS = 0.01
_SOLID = 0.9
_DARKEST = 1.0
"""Added to both sums of brightness, so that a black or empty picture has no gain."""


def fitted_log_gains(drawing: Drawing, photo: Bytes) -> Floats:
    """(3,) how much brighter a photo is than its drawing over black, where that is solid."""
    solid = drawing.alpha > _SOLID
    taken = photo[:, :, : drawing.lens.width][:, solid].sum(axis=1) / 255
    drawn = (drawing.colours / np.maximum(drawing.alpha, _SOLID))[:, solid].sum(axis=1)
    return np.asarray(np.log((taken + _DARKEST) / (drawn + _DARKEST)), np.float32)


def adjust_gains(log_gains: Floats, view: int, gradient_per_pixel: Floats) -> None:
    """`log_gains` is (views, 3). Its mean stays 0: the splats keep the capture's mean exposure."""
    pull = RELUCTANCE * np.tanh(log_gains[view] / SOFTNESS)
    log_gains[view] -= RATE * (gradient_per_pixel + pull)
    log_gains -= log_gains.mean(axis=0)
