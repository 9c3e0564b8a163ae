"""Projects the splats, and lists for each tile the sprites that reach it, nearest first."""

import numpy as np

from .compiling import inlined, kernel
from .lanes import claim, float_bits, load_columns, lowest_bit, store_columns, without_lowest_bit
from .layout import (
    CHUNK,
    DISTANCE,
    REACH_X,
    REACH_Y,
    ROW,
    TILE,
    Bins,
    Floats,
    Ints,
    Lens,
    Longs,
    X,
    Y,
)
from .projection import sprites_of

# A pair's entry in `Bins.order` is the top 24 bits of its distance, above its index.
INDEX_BITS = 32
INDEX_MASK = (1 << INDEX_BITS) - 1
DIGITS = 3
_DIGIT_BITS = 8
RADIX = 1 << _DIGIT_BITS
_DROPPED_BITS = 31 - DIGITS * _DIGIT_BITS

# Columns of a span: a drawn sprite, its distance key, and the tiles of its bounding box.
_SPRITE, _KEY, _LEFT, _RIGHT, _TOP, _BOTTOM = range(6)
SPAN_COLUMNS = 6


@inlined
def _tile_range(centre: float, reach: float, pixels: int) -> tuple[int, int]:
    first = max(centre - reach + 0.5, 0.0)
    last = min(centre + reach - 0.5, pixels - 1.0)
    return int(first) // TILE, int(max(last, 0.0)) // TILE + 1


@kernel
def project_chunks(
    queue: Longs, table: Floats, lens: Lens, sprites: Floats, spans: Ints, drawn: Ints, counts: Ints
) -> None:
    """Fills `sprites`, and for each chunk its spans, their number, and its pairs in each tile."""
    tiles_across = (lens.width + TILE - 1) // TILE
    while True:
        chunk = claim(queue)
        if chunk >= len(drawn):
            return
        span = chunk * CHUNK
        for first in range(chunk * CHUNK, min((chunk + 1) * CHUNK, len(table)), ROW):
            lanes, columns = sprites_of(load_columns(table, first), lens)
            if lanes:
                store_columns(columns, sprites, first)
            while lanes:
                sprite = first + lowest_bit(lanes)
                lanes = without_lowest_bit(lanes)
                left, right = _tile_range(sprites[sprite, X], sprites[sprite, REACH_X], lens.width)
                top, bottom = _tile_range(sprites[sprite, Y], sprites[sprite, REACH_Y], lens.height)
                # Positive floats are in the same order as their bits.
                key = float_bits(sprites[sprite, DISTANCE]) >> _DROPPED_BITS
                spans[span, _SPRITE], spans[span, _KEY] = sprite, key
                spans[span, _LEFT], spans[span, _RIGHT] = left, right
                spans[span, _TOP], spans[span, _BOTTOM] = top, bottom
                span += 1
                for row in range(top, bottom):
                    for column in range(left, right):
                        counts[chunk, row * tiles_across + column] += 1
        drawn[chunk] = span - chunk * CHUNK


@kernel
def fill_bins(queue: Longs, spans: Ints, drawn: Ints, cursors: Longs, bins: Bins) -> None:
    """`cursors` (chunks, tiles) holds where each chunk's pairs go, and is used up."""
    while True:
        chunk = claim(queue)
        if chunk >= bins.chunks:
            return
        for span in range(chunk * CHUNK, chunk * CHUNK + drawn[chunk]):
            sprite, key = spans[span, _SPRITE], np.int64(spans[span, _KEY]) << INDEX_BITS
            for row in range(spans[span, _TOP], spans[span, _BOTTOM]):
                for column in range(spans[span, _LEFT], spans[span, _RIGHT]):
                    tile = row * bins.tiles_across + column
                    pair = cursors[chunk, tile]
                    cursors[chunk, tile] = pair + 1
                    bins.owners[pair] = sprite
                    bins.order[pair] = key | pair


@inlined
def _digit(entry: int, place: int) -> int:
    return (entry >> (INDEX_BITS + place * _DIGIT_BITS)) & (RADIX - 1)


@inlined
def _deal(source: Longs, target: Longs, count: int, cursors: Ints, place: int) -> None:
    for index in range(count):
        digit = _digit(source[index], place)
        target[cursors[place, digit]] = source[index]
        cursors[place, digit] += 1


@inlined
def sort_by_distance(entries: Longs, spare: Longs, cursors: Ints) -> None:
    """A stable radix sort. `spare` is at least as long, and `cursors` is (DIGITS, RADIX)."""
    for place in range(DIGITS):
        for digit in range(RADIX):
            cursors[place, digit] = 0
    for index in range(len(entries)):
        spare[index] = entries[index]
        for place in range(DIGITS):
            cursors[place, _digit(entries[index], place)] += 1
    for place in range(DIGITS):
        total = 0
        for digit in range(RADIX):
            total, cursors[place, digit] = total + cursors[place, digit], total
    _deal(spare, entries, len(entries), cursors, 0)
    _deal(entries, spare, len(entries), cursors, 1)
    _deal(spare, entries, len(entries), cursors, 2)
