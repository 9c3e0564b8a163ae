"""What changes as the budget is spent. `done` runs from 0 to 1."""

import math
from dataclasses import dataclass

import numpy as np

from .kernels.descent import Rules
from .kernels.layout import COLOUR, LOG_SCALE, OPACITY_LOGIT, POSITION, ROTATION, ROW
from .relief import Weights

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


@dataclass(frozen=True)
class Course:
    """How a training from seeds differs from one that goes on from a draft."""

    sizes: tuple[tuple[float, float], ...]
    """From this much done on, this share of the final picture size."""
    smallest_side: int
    growth_ends: float
    first_age: float
    """Rates and weights follow the splats' age, which runs from this to 1."""

    def long_side_at(self, done: float, final: int) -> int:
        share = max(share for start, share in self.sizes if done >= start)
        return max(round(final * share), min(final, self.smallest_side))

    def splats_at(self, done: float, first: int, cap: int) -> int:
        return round(first + (cap - first) * min(done / self.growth_ends, 1.0))

    def age_at(self, done: float) -> float:
        return self.first_age + (1 - self.first_age) * done


FROM_SEEDS = Course(
    sizes=((0.0, 1 / 4), (0.1, 1 / 2), (0.4, 1.0)), smallest_side=64, growth_ends=0.6, first_age=0
)
FROM_A_DRAFT = Course(
    sizes=((0.0, 1 / 2), (0.3, 1.0)), smallest_side=480, growth_ends=0.5, first_age=0.45
)


def _between(ends: tuple[float, float], age: float) -> float:
    return ends[0] * math.pow(ends[1] / ends[0], age)


def relief_weights_at(age: float) -> Weights:
    return Weights(_between(DEPTH_MAP_WEIGHTS, age), FLATNESS_WEIGHT)


def thinness_at(age: float) -> float:
    return _between(THINNESS_WEIGHTS, age)


def rules_at(age: float) -> Rules:
    rates, drift, lowest, highest = np.zeros((4, ROW), np.float32)
    rates[POSITION] = _between(POSITION_RATES, age)
    rates[LOG_SCALE] = _between(SCALE_RATES, age)
    rates[ROTATION] = _between(ROTATION_RATES, age)
    rates[OPACITY_LOGIT] = _between(OPACITY_RATES, age)
    rates[COLOUR] = _between(COLOUR_RATES, age)
    drift[OPACITY_LOGIT] = -FADE * (1 - age)
    lowest[:], highest[:] = -np.inf, np.inf
    lowest[LOG_SCALE] = SMALLEST_LOG_SCALE
    lowest[OPACITY_LOGIT], highest[OPACITY_LOGIT] = -LOGIT_LIMIT, LOGIT_LIMIT
    lowest[COLOUR], highest[COLOUR] = 0, 1
    return Rules(rates, drift, lowest, highest, WIDEST, math.log(LONGEST))
