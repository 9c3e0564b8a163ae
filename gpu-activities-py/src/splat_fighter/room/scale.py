"""How big a room is, from things in it whose sizes are roughly known.

Each cue is a length in the room's own units, with a prior for that length in metres. The priors
are mixtures, and each has a wide part, so that a cue which is plainly wrong is outvoted.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .space import Array


class Usually(NamedTuple):
    """A log-normal part of a prior."""

    share: float
    metres: float
    spread: float
    """The standard deviation of the logarithm: 0.1 is about 10%."""


type Prior = Sequence[Usually]

CAMERA: Prior = (Usually(0.8, 1.45, 0.11), Usually(0.19, 1.2, 0.3), Usually(0.01, 0.5, 0.8))
CLOSE_UP_CAMERA: Prior = (Usually(0.85, 0.4, 0.35), Usually(0.15, 1.2, 0.5))
FURNITURE_TOP: Prior = (
    Usually(0.35, 0.74, 0.035),  # tables and desks
    Usually(0.12, 0.91, 0.035),  # kitchen counters
    Usually(0.18, 0.44, 0.1),  # seats and coffee tables
    Usually(0.1, 0.56, 0.12),  # beds
    Usually(0.25, 0.7, 0.6),
)
CEILING: Prior = (Usually(0.65, 2.48, 0.06), Usually(0.28, 2.9, 0.15), Usually(0.07, 2.8, 0.5))
FILMED_HEIGHT: Prior = (Usually(0.85, 2.2, 0.2), Usually(0.15, 2.0, 0.8))
ROOM_WIDTH: Prior = (Usually(0.9, 4.5, 0.45), Usually(0.1, 5.0, 1.2))
MEASURED_METRE: Prior = (Usually(0.97, 1.0, 0.1), Usually(0.03, 1.0, 0.4))
"""What a depth model takes for a metre."""
FILE_UNIT: Prior = (Usually(0.2, 1.0, 0.02), Usually(0.8, 1.0, 2.0))
"""Of a file that is already level: apps that know where up is often know the metre too."""

SEARCHED = np.arange(-4, 4, 0.002)


class Cue(NamedTuple):
    length: float
    prior: Prior
    weight: float = 1.0
    """Below 1 where the length may be no real thing's."""


@dataclass(frozen=True)
class Scale:
    metres_per_unit: float
    doubt: float
    """The priors give nine chances in ten that it is wrong by less than this share."""


def weigh(cues: Sequence[Cue]) -> Scale:
    """The median of the posterior, within a factor of 50 of what the first cue suggests."""
    logs = np.log(cues[0].prior[0].metres / cues[0].length) + SEARCHED
    belief = sum(cue.weight * _log_density(cue.prior, logs + np.log(cue.length)) for cue in cues)
    cumulative = np.cumsum(np.exp(belief - np.max(belief)))
    low, median, high = np.interp((0.05, 0.5, 0.95), cumulative / cumulative[-1], logs)
    return Scale(float(np.exp(median)), float(np.expm1((high - low) / 2)))


def _log_density(prior: Prior, log_metres: Array) -> Array:
    parts = [
        np.log(share / spread) - 0.5 * ((log_metres - np.log(metres)) / spread) ** 2
        for share, metres, spread in prior
    ]
    return np.asarray(np.logaddexp.reduce(parts))
