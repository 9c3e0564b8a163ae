"""Removes splats that show nothing, and splits those under most strain, up to a number."""

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation
from scipy.special import expit, logit

from .kernels.descent import MOST_COVERAGE, SIGHTINGS, TALLY_COLUMNS, TOTAL_STRAIN, Learner
from .kernels.layout import LOG_SCALE, OPACITY_LOGIT, POSITION, ROTATION, ROW, Floats, aligned_zeros
from .table import blank_table

FAINTEST_LOGIT = -4.0
LEAST_COVERAGE = 0.05
MOST_SPLIT = 0.3
OFFSET = 0.75
POWER = 0.5


def learner_of(rows: Floats) -> Learner:
    """At rest, with nothing tallied."""
    table = blank_table(len(rows))
    table[: len(rows)] = rows
    return Learner(
        table,
        aligned_zeros(len(table), ROW),
        aligned_zeros(len(table), ROW),
        aligned_zeros(len(table), TALLY_COLUMNS),
    )


def useful(learner: Learner, count: int) -> NDArray[np.bool_]:
    """Meaningful once every view has been drawn since the tally was cleared."""
    shows = learner.tally[:count, MOST_COVERAGE] > LEAST_COVERAGE
    return shows & (learner.table[:count, OPACITY_LOGIT] > FAINTEST_LOGIT)


def refine(
    learner: Learner, keep: NDArray[np.bool_], target: int, random: np.random.Generator
) -> tuple[Learner, int]:
    """The new splats and their number, which splitting does not take past `target`."""
    kept = np.flatnonzero(keep)
    splits = max(0, min(target - len(kept), int(MOST_SPLIT * len(kept))))
    tally = learner.tally[kept]
    strain = tally[:, TOTAL_STRAIN] / np.maximum(tally[:, SIGHTINGS], 1) ** POWER
    copies = np.ones(len(kept), np.intp)
    copies[np.argsort(-strain)[:splits]] = 2
    # Halves stay next to each other, so that a vector's 16 splats are mostly in view together.
    parents = np.repeat(kept, copies)
    refined = learner_of(learner.table[parents])
    refined.squares[: len(parents)] = learner.squares[parents]
    _split(refined.table, np.flatnonzero(np.diff(parents) == 0))
    return refined, len(parents)


def _split(table: Floats, firsts: NDArray[np.intp]) -> None:
    """Parts pairs of twins along their longest axis, keeping their joint spread along it."""
    if not len(firsts):
        return
    rows = table[firsts]
    each = np.arange(len(rows))
    longest = rows[:, LOG_SCALE].argmax(axis=1)
    axes = Rotation.from_quat(rows[:, ROTATION], scalar_first=True).as_matrix()[each, :, longest]
    offsets = OFFSET * np.exp(rows[:, LOG_SCALE].max(axis=1, keepdims=True)) * axes
    rows[each, LOG_SCALE.start + longest] += np.log(1 - OFFSET**2) / 2
    rows[:, OPACITY_LOGIT] = logit(1 - (1 - expit(rows[:, OPACITY_LOGIT])) ** 0.65)
    table[firsts] = table[firsts + 1] = rows
    table[firsts, POSITION] += offsets
    table[firsts + 1, POSITION] -= offsets
