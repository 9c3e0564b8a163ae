"""Removes splats that show nothing, and splits those under most strain, up to a number."""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation
from scipy.special import expit, logit

from .kernels.descent import MOST_COVERAGE, SIGHTINGS, TOTAL_COVERAGE, TOTAL_STRAIN, Learner
from .kernels.layout import LOG_SCALE, OPACITY_LOGIT, POSITION, ROTATION, Floats
from .table import learner_of

FAINTEST_LOGIT = -4.0
LEAST_COVERAGE = 0.05
"""Pixels that a splat must make of at least one view."""
MOST_SPLIT = 0.4
"""The share of the splats that one refinement may split."""
AREA_DISCOUNT = 0.4
"""Strain is divided by this power of a splat's area, so that plain walls keep large splats."""

# Each half of a split splat moves this many standard deviations, and keeps this share of the
# scales and of the optical density.
HALF_OFFSET = 0.75
HALF_SIZE = 0.86
HALF_DENSITY = 0.8


def useful(learner: Learner) -> NDArray[np.intp]:
    """The rows to keep. Meaningful once every view has been drawn since the last refinement."""
    shows = learner.tally[:, MOST_COVERAGE] > LEAST_COVERAGE
    return np.flatnonzero(shows & (learner.table[:, OPACITY_LOGIT] > FAINTEST_LOGIT))


def refine(learner: Learner, target: int) -> tuple[Learner, int]:
    """The new splats and their number, which splitting never takes past `target`."""
    kept = useful(learner)
    splits = max(0, min(target - len(kept), int(MOST_SPLIT * len(kept))))
    tally = learner.tally[kept]
    area = tally[:, TOTAL_COVERAGE] / tally[:, SIGHTINGS]
    # The root is between favouring what many views see, and what few views see badly.
    strain = tally[:, TOTAL_STRAIN] / np.sqrt(tally[:, SIGHTINGS]) / (1 + area) ** AREA_DISCOUNT
    copies = np.ones(len(kept), np.intp)
    copies[np.argsort(-strain)[:splits]] = 2
    # Halves stay next to each other, so that a vector's 16 splats are mostly in view together.
    parents = np.repeat(kept, copies)
    refined = learner_of(learner.table[parents])
    refined.squares[: len(parents)] = learner.squares[parents]
    if splits:
        _part_twins(refined.table, np.flatnonzero(np.diff(parents) == 0))
    return refined, len(parents)


def _part_twins(table: Floats, firsts: NDArray[np.intp]) -> None:
    """Moves equal rows apart along their longest axis, keeping their joint spread along it."""
    rows = table[firsts]
    each = np.arange(len(rows))
    longest = rows[:, LOG_SCALE].argmax(axis=1)
    axes = Rotation.from_quat(rows[:, ROTATION], scalar_first=True).as_matrix()[each, :, longest]
    offsets = HALF_OFFSET * np.exp(rows[:, LOG_SCALE].max(axis=1, keepdims=True)) * axes
    rows[each, LOG_SCALE.start + longest] += np.log(1 - HALF_OFFSET**2) / 2
    rows[:, LOG_SCALE] += np.log(HALF_SIZE)
    rows[:, OPACITY_LOGIT] = logit(1 - expit(-rows[:, OPACITY_LOGIT]) ** HALF_DENSITY)
    table[firsts] = table[firsts + 1] = rows
    table[firsts, POSITION] += offsets
    table[firsts + 1, POSITION] -= offsets
