"""Splats as kernels hold them: one row of parameters each."""

import numpy as np

from splat_fighter.splats import Splats

from .kernels.descent import TALLY_COLUMNS, Learner
from .kernels.layout import (
    COLOUR,
    LOG_SCALE,
    OPACITY_LOGIT,
    POSITION,
    ROTATION,
    ROW,
    Floats,
    aligned_zeros,
    round_up,
)

_INVISIBLE_LOGIT = -30.0


def blank_table(count: int) -> Floats:
    """With invisible rows after the first `count`, up to a whole number of vectors."""
    table = aligned_zeros(round_up(count, ROW), ROW)
    table[count:, ROTATION.start] = 1
    table[count:, OPACITY_LOGIT] = _INVISIBLE_LOGIT
    return table


def table_of(splats: Splats) -> Floats:
    table = blank_table(len(splats))
    rows = table[: len(splats)]
    rows[:, POSITION] = splats.positions
    rows[:, LOG_SCALE] = splats.log_scales
    rows[:, ROTATION] = splats.rotations
    rows[:, OPACITY_LOGIT] = splats.opacity_logits
    rows[:, COLOUR] = splats.colours
    return table


def splats_of(rows: Floats) -> Splats:
    return Splats(
        positions=rows[:, POSITION].copy(),
        log_scales=rows[:, LOG_SCALE].copy(),
        rotations=rows[:, ROTATION] / np.linalg.norm(rows[:, ROTATION], axis=1, keepdims=True),
        opacity_logits=rows[:, OPACITY_LOGIT].copy(),
        colours=rows[:, COLOUR].copy(),
    )


def learner_of(rows: Floats) -> Learner:
    """At rest, with nothing tallied."""
    table = blank_table(len(rows))
    table[: len(rows)] = rows
    return Learner(
        table=table,
        momenta=aligned_zeros(len(table), ROW),
        squares=aligned_zeros(len(table), ROW),
        tally=aligned_zeros(len(table), TALLY_COLUMNS),
    )
