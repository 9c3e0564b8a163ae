"""A gain for each photo and colour, because a phone changes its exposure as it films."""

import numpy as np

from .kernels.layout import Floats

RATE = 0.02
RELUCTANCE = 0.1
"""A steady pull towards no gain. A few percent are more often shading than exposure."""
SOFTNESS = 0.01


def adjust_gains(log_gains: Floats, view: int, gradient_per_pixel: Floats) -> None:
    """`log_gains` is (views, 3). Its mean stays 0: the splats keep the capture's mean exposure."""
    pull = RELUCTANCE * np.tanh(log_gains[view] / SOFTNESS)
    log_gains[view] -= RATE * (gradient_per_pixel + pull)
    log_gains -= log_gains.mean(axis=0)
