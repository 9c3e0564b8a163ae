"""The projection's backward pass and Adam (Kingma and Ba) in one sweep, for the splats in view."""

import math
from typing import NamedTuple

from .compiling import inlined, kernel
from .lanes import (
    bits,
    claim,
    load,
    load_columns,
    lowest_bit,
    maximum,
    minimum,
    spread,
    sqrt,
    store,
    store_columns,
    where,
    without_lowest_bit,
)
from .layout import (
    CHUNK,
    COVERAGE,
    LANE,
    LOG_SCALE,
    NEARNESS,
    POSITION,
    ROW,
    STRAIN,
    Bins,
    Floats,
    Lens,
    Longs,
)
from .projection import gradients_of, project

MOMENTUM = 0.9
# So short a memory that the first steps are no longer than later ones, without bias correction.
SQUARES_MEMORY = 0.99
EPSILON = 1e-6

# Columns of a splat's tally, kept between refinements.
SIGHTINGS, TOTAL_COVERAGE, TOTAL_STRAIN, MOST_COVERAGE = range(4)
TALLY_COLUMNS = 4

_POSITION_END = POSITION.stop - 0.5
_SCALE = LOG_SCALE.start


class Learner(NamedTuple):
    """One row for each splat."""

    table: Floats
    momenta: Floats
    squares: Floats
    tally: Floats


class Rules(NamedTuple):
    """How far a step goes, and what it may not pass. Arrays have a value for each column."""

    rates: Floats
    """A position's is a share of the splat's depth, so that the capture's scale cannot matter."""
    drift: Floats
    """Added at each step, whatever the gradient."""
    lowest: Floats
    highest: Floats
    widest: float
    """The largest scale, as a share of the depth from any camera that sees the splat."""
    log_longest: float
    """The logarithm of the largest ratio of a splat's longest axis to its second longest."""


@inlined
def _gather(bins: Bins, traced: Longs, pair_sums: Floats, chunk: int, sums: Floats) -> None:
    """Adds up the rows of each of the chunk's sprites, from all tiles."""
    for row in range(CHUNK):
        store(0.0, sums, row)
    for segment in range(chunk, bins.tiles * bins.chunks, bins.chunks):
        for pair in range(bins.starts[segment], bins.starts[segment + 1]):
            row = bins.owners[pair] - chunk * CHUNK
            addend = load(pair_sums, pair) if traced[pair] else spread(0.0)
            store(load(sums, row) + addend, sums, row)


@inlined
def _limit_shape(table: Floats, splat: int, log_widest: float, log_longest: float) -> None:
    a, b, c = table[splat, _SCALE], table[splat, _SCALE + 1], table[splat, _SCALE + 2]
    middle = max(min(a, b), min(max(a, b), c))
    limit = min(log_widest, middle + log_longest)
    table[splat, _SCALE] = min(a, limit)
    table[splat, _SCALE + 1] = min(b, limit)
    table[splat, _SCALE + 2] = min(c, limit)


@kernel
def descend_chunks(
    queue: Longs,
    learner: Learner,
    rules: Rules,
    lens: Lens,
    sprites: Floats,
    bins: Bins,
    traced: Longs,
    pair_sums: Floats,
    sums: Floats,
    gradients: Floats,
) -> None:
    """`sums` (CHUNK, ROW) and `gradients` (ROW, ROW) are this thread's own."""
    table, momenta, squares, tally = learner
    is_position = load(LANE, 0) < _POSITION_END
    while True:
        chunk = claim(queue)
        if chunk >= bins.chunks:
            return
        _gather(bins, traced, pair_sums, chunk, sums)
        for first in range(chunk * CHUNK, min((chunk + 1) * CHUNK, len(table)), ROW):
            first_sum = first - chunk * CHUNK
            columns = load_columns(sums, first_sum)
            lanes = bits(columns[COVERAGE] > 0.0)
            if not lanes:
                continue
            seen = project(load_columns(table, first), lens)
            store_columns(gradients_of(seen, columns), gradients, 0)
            while lanes:
                lane = lowest_bit(lanes)
                lanes = without_lowest_bit(lanes)
                splat = first + lane
                depth = 1 / sprites[splat, NEARNESS]

                gradient = load(gradients, lane)
                momentum = MOMENTUM * load(momenta, splat) + (1 - MOMENTUM) * gradient
                square = SQUARES_MEMORY * load(squares, splat)
                square += (1 - SQUARES_MEMORY) * gradient * gradient
                store(momentum, momenta, splat)
                store(square, squares, splat)
                rates = load(rules.rates, 0) * where(is_position, depth, 1.0)
                row = load(table, splat) + load(rules.drift, 0)
                row -= rates * momentum / (sqrt(square) + EPSILON)
                row = minimum(maximum(row, load(rules.lowest, 0)), load(rules.highest, 0))
                store(row, table, splat)
                _limit_shape(table, splat, math.log(rules.widest * depth), rules.log_longest)

                coverage = sums[first_sum + lane, COVERAGE]
                tally[splat, SIGHTINGS] += 1
                tally[splat, TOTAL_COVERAGE] += coverage
                tally[splat, TOTAL_STRAIN] += sums[first_sum + lane, STRAIN]
                tally[splat, MOST_COVERAGE] = max(tally[splat, MOST_COVERAGE], coverage)
