"""What changes as the budget is spent. `done` runs from 0 to 1."""

import math

import numpy as np

from .kernels.descent import Rules
from .kernels.layout import COLOUR, LOG_SCALE, OPACITY_LOGIT, POSITION, ROTATION, ROW

SIZES = ((0.0, 1 / 4), (0.06, 1 / 2), (0.3, 1.0))
"""From this much done on, this share of the final picture size."""
SMALLEST_SIDE = 64
GROWTH_ENDS = 0.6
REFINEMENT_ENDS = 0.85
REFINEMENTS = 40

# Learning rates at the start and at the end.
POSITION_RATES = (6e-4, 1e-5)
SCALE_RATES = (1e-2, 3e-3)
ROTATION_RATES = (4e-3, 1e-3)
OPACITY_RATES = (5e-2, 2e-2)
COLOUR_RATES = (5e-3, 1e-3)
EXPOSURE_RATE = 0.0

FADE = 0.002
WIDEST = 0.08
LONGEST = 8.0
LOGIT_LIMIT = 6.0
LOG_SCALE_LIMIT = 30.0


def long_side_at(done: float, final: int) -> int:
    share = max(share for start, share in SIZES if done >= start)
    return max(round(final * share), min(final, SMALLEST_SIDE))


def splats_at(done: float, first: int, cap: int) -> int:
    return min(cap, round(first + (cap - first) * min(done / GROWTH_ENDS, 1.0)))


def rules_at(done: float) -> Rules:
    rates, drift, lowest, highest = np.zeros((4, ROW), np.float32)
    for columns, (first, last) in (
        (POSITION, POSITION_RATES),
        (LOG_SCALE, SCALE_RATES),
        (ROTATION, ROTATION_RATES),
        (OPACITY_LOGIT, OPACITY_RATES),
        (COLOUR, COLOUR_RATES),
    ):
        rates[columns] = first * (last / first) ** done
    drift[OPACITY_LOGIT] = -FADE * (1 - done)
    lowest[:], highest[:] = -np.inf, np.inf
    lowest[LOG_SCALE] = -LOG_SCALE_LIMIT
    lowest[OPACITY_LOGIT], highest[OPACITY_LOGIT] = -LOGIT_LIMIT, LOGIT_LIMIT
    lowest[COLOUR], highest[COLOUR] = 0, 1
    return Rules(rates, drift, lowest, highest, WIDEST, math.log(LONGEST))
