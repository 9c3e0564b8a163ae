"""What changes as the budget is spent. `done` runs from 0 to 1."""

import math

import numpy as np

from .kernels.descent import Rules
from .kernels.layout import COLOUR, LOG_SCALE, OPACITY_LOGIT, POSITION, ROTATION, ROW
from .relief import Weights

SIZES = ((0.0, 1 / 4), (0.1, 1 / 2), (0.4, 1.0))
"""From this much done on, this share of the final picture size."""
SMALLEST_SIDE = 64
GROWTH_ENDS = 0.6
REFINEMENT_ENDS = 0.85
REFINEMENT_INTERVAL = 0.025

# Each pair is a value at the start and at the end. Between them it changes exponentially.
POSITION_RATES = (2e-3, 2e-5)
SCALE_RATES = (2e-2, 5e-3)
ROTATION_RATES = (1e-2, 2e-3)
OPACITY_RATES = (5e-2, 2e-2)
COLOUR_RATES = (4e-3, 5e-4)
DEPTH_MAP_WEIGHTS = (0.05, 0.003)
THINNESS_WEIGHTS = (2e-4, 0.04)
"""Low at first, when it would settle a pixel on the wrong one of two layers."""

FLATNESS_WEIGHT = 0.05
FADE = 0.002
"""Opacity logits lost at each sighting, at first. What no photo needs fades, and is removed."""
WIDEST = 0.1
LONGEST = 8.0
LOGIT_LIMIT = 6.0
SMALLEST_LOG_SCALE = -30.0


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] * math.pow(ends[1] / ends[0], done)


def long_side_at(done: float, final: int) -> int:
    share = max(share for start, share in SIZES if done >= start)
    return max(round(final * share), min(final, SMALLEST_SIDE))


def splats_at(done: float, first: int, cap: int) -> int:
    return round(first + (cap - first) * min(done / GROWTH_ENDS, 1.0))


def relief_weights_at(done: float) -> Weights:
    return Weights(_between(DEPTH_MAP_WEIGHTS, done), FLATNESS_WEIGHT)


def thinness_at(done: float) -> float:
    return _between(THINNESS_WEIGHTS, done)


def rules_at(done: float) -> Rules:
    rates, drift, lowest, highest = np.zeros((4, ROW), np.float32)
    rates[POSITION] = _between(POSITION_RATES, done)
    rates[LOG_SCALE] = _between(SCALE_RATES, done)
    rates[ROTATION] = _between(ROTATION_RATES, done)
    rates[OPACITY_LOGIT] = _between(OPACITY_RATES, done)
    rates[COLOUR] = _between(COLOUR_RATES, done)
    drift[OPACITY_LOGIT] = -FADE * (1 - done)
    lowest[:], highest[:] = -np.inf, np.inf
    lowest[LOG_SCALE] = SMALLEST_LOG_SCALE
    lowest[OPACITY_LOGIT], highest[OPACITY_LOGIT] = -LOGIT_LIMIT, LOGIT_LIMIT
    lowest[COLOUR], highest[COLOUR] = 0, 1
    return Rules(rates, drift, lowest, highest, WIDEST, math.log(LONGEST))
