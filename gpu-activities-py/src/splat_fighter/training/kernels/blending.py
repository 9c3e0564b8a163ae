"""Alpha blending of sprites, tile by tile and front to back.

It leaves a trace for the backward pass: each sprite's share of the pixels of each block where that
share matters. About half of the blocks that a sprite reaches hold 98% of what it shows.
"""

from .binning import sort_by_distance
from .compiling import inlined, kernel
from .lanes import (
    Lanes,
    absolute,
    any_of,
    bits,
    claim,
    load,
    lowest_bit,
    spread,
    store,
    store_block,
    where,
    without_lowest_bit,
)
from .layout import (
    BLOCK_CUTOFF,
    BLOCKS,
    BLUE,
    CLEAR_PLANE,
    CORNER,
    CUTOFF,
    GREEN,
    NEARNESS,
    NEARNESS_PLANE,
    OPACITY,
    PAGE,
    PLANES,
    REACH_X,
    REACH_Y,
    RED,
    ROW,
    S_BY_X,
    S_BY_Y,
    T_BY_Y,
    Bins,
    Floats,
    Ints,
    Lens,
    Longs,
    Trace,
    X,
    Y,
)
from .tiles import (
    BLOCK_X,
    BLOCK_Y,
    PIXEL_X,
    PIXEL_Y,
    block_corner,
    pair_at,
    pairs_of,
    tile_corner,
)

OPAQUE = 1 / 512
"""A block is finished when none of its pixels lets more than this through."""
_OPAQUE_CHECK_INTERVAL = 32
_LAST_BLOCK = -1 << (BLOCKS - 1)

# Squaring z = _SLOPE q + _OFFSET four times, and adding a term after each, gives exp(-q / 2) to
# within 1e-6 up to the cutoff. The six numbers are a least-squares fit.
_SLOPE, _OFFSET = 0.049507445, -0.711081228
_TERM_1, _TERM_2, _TERM_3, _TERM_4 = 0.222302358, 0.688006611, -0.482035987, -0.002499073
_STRETCH = _SLOPE**0.5


@inlined
def _gaussian(s: Lanes, t: Lanes, peak: Lanes) -> Lanes:
    """`s` and `t` are standard deviations from the sprite's centre, times `_STRETCH`."""
    z = s * s + (t * t + _OFFSET)
    peak = where(z < _SLOPE * CUTOFF + _OFFSET, peak, 0.0)
    z = z * z + _TERM_1
    z = z * z + _TERM_2
    z = z * z + _TERM_3
    return (z * z + _TERM_4) * peak


@inlined
def _whitened(sprites: Floats, sprite: int, dx: Lanes, dy: Lanes) -> tuple[Lanes, Lanes]:
    s = sprites[sprite, S_BY_X] * dx + sprites[sprite, S_BY_Y] * dy
    return s * _STRETCH, sprites[sprite, T_BY_Y] * _STRETCH * dy


@inlined
def _reached_blocks(sprites: Floats, sprite: int, left: int, top: int, centres: Floats) -> int:
    """Also fills `centres` (2, BLOCKS) with s and t at the middle of each block."""
    dx = load(BLOCK_X, 0) - (spread(sprites[sprite, X]) - left)
    within_x = absolute(dx) < spread(sprites[sprite, REACH_X]) + CORNER
    y, reach_y = spread(sprites[sprite, Y]) - top, spread(sprites[sprite, REACH_Y]) + CORNER
    cutoff = spread(sprites[sprite, BLOCK_CUTOFF]) * _SLOPE
    blocks = 0
    for first in range(0, BLOCKS, ROW):
        dy = load(BLOCK_Y, first) - y
        s, t = _whitened(sprites, sprite, dx, dy)
        store(s, centres, 0, first)
        store(t, centres, 1, first)
        blocks |= bits((s * s + t * t < cutoff) & within_x & (absolute(dy) < reach_y)) << first
    return blocks


@inlined
def _unfinished_blocks(state: Floats) -> int:
    blocks = 0
    for block in range(BLOCKS):
        blocks |= any_of(load(state, block, CLEAR_PLANE) > OPAQUE) << block
    return blocks


@inlined
def _blend(
    sprites: Floats,
    sprite: int,
    blocks: int,
    centres: Floats,
    state: Floats,
    trace: Trace,
    row: int,
) -> tuple[int, int]:
    """Returns the blocks that it traced from `row` on, and the row after them."""
    s, t = _whitened(sprites, sprite, load(PIXEL_X, 0), load(PIXEL_Y, 0))
    red, green = spread(sprites[sprite, RED]), spread(sprites[sprite, GREEN])
    blue, nearness = spread(sprites[sprite, BLUE]), spread(sprites[sprite, NEARNESS])
    opacity, squared = spread(sprites[sprite, OPACITY]), nearness * nearness
    faintest, traced = spread(trace.faintest), 0
    following = lowest_bit(blocks | _LAST_BLOCK)
    alpha = _gaussian(s + centres[0, following], t + centres[1, following], opacity)
    while blocks:
        block, blocks = following, without_lowest_bit(blocks)
        clear = load(state, block, CLEAR_PLANE)
        weight = clear * alpha
        # One block ahead: the gaussian is a long chain, and the blending need not wait for it.
        following = lowest_bit(blocks | _LAST_BLOCK)
        alpha = _gaussian(s + centres[0, following], t + centres[1, following], opacity)
        store(clear - weight, state, block, CLEAR_PLANE)
        store(load(state, block, 0) + weight * red, state, block, 0)
        store(load(state, block, 1) + weight * green, state, block, 1)
        store(load(state, block, 2) + weight * blue, state, block, 2)
        store(load(state, block, 3) + weight * nearness, state, block, 3)
        store(load(state, block, 4) + weight * squared, state, block, 4)
        # Without a branch: a row that does not matter is overwritten by the next.
        store(weight, trace.weights, row)
        matters = any_of(weight > faintest)
        traced |= matters << block
        row += matters
    return traced, row


@inlined
def _new_page(trace: Trace) -> int:
    """Its first row. Past the last page it wraps round, and the count of pages tells of that."""
    return claim(trace.pages) * PAGE % len(trace.weights)


@inlined
def _wipe(state: Floats, lens: Lens, left: int, top: int) -> None:
    for block in range(BLOCKS):
        for plane in range(CLEAR_PLANE):
            store(0.0, state, block, plane)
        column, row = block_corner(block, left, top)
        store(1.0 if column < lens.width and row < lens.height else 0.0, state, block, CLEAR_PLANE)


@inlined
def _copy_out(state: Floats, background: Floats, picture: Floats, left: int, top: int) -> None:
    for block in range(BLOCKS):
        column, row = block_corner(block, left, top)
        clear = load(state, block, CLEAR_PLANE)
        for plane in range(NEARNESS_PLANE):
            colour = load(state, block, plane) + clear * background[plane]
            store_block(colour, picture, plane, row, column)
        for plane in range(NEARNESS_PLANE, PLANES):
            store_block(load(state, block, plane), picture, plane, row, column)


@kernel
def blend_tiles(
    queue: Longs,
    sprites: Floats,
    bins: Bins,
    lens: Lens,
    background: Floats,
    picture: Floats,
    trace: Trace,
    state: Floats,
    centres: Floats,
    spare: Longs,
    cursors: Ints,
) -> None:
    """Fills `picture`, `trace` and the order. The last four are this thread's own."""
    row = page_end = 0
    while True:
        tile = claim(queue)
        if tile >= bins.tiles:
            return
        left, top = tile_corner(bins, tile)
        start, end = pairs_of(bins, tile)
        sort_by_distance(bins.order[start:end], spare, cursors)
        _wipe(state, lens, left, top)
        for pair in range(start, end):
            trace.blocks[pair] = 0

        unfinished = 0
        for rank in range(start, end):
            if (rank - start) % _OPAQUE_CHECK_INTERVAL == 0:
                unfinished = _unfinished_blocks(state)
                if not unfinished:
                    break
            if row + BLOCKS > page_end:
                row = _new_page(trace)
                page_end = row + PAGE
            pair = pair_at(bins, sprites, rank, end)
            sprite = bins.owners[pair]
            blocks = _reached_blocks(sprites, sprite, left, top, centres) & unfinished
            trace.rows[pair] = row
            trace.blocks[pair], row = _blend(sprites, sprite, blocks, centres, state, trace, row)
        _copy_out(state, background, picture, left, top)
