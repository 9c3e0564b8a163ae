"""The backward pass of blending. It also goes front to back, along the forward pass's trace.

Whatever was too faint to be traced gets no gradient, and counts as lying behind all the rest.
"""

from .compiling import inlined, kernel
from .lanes import (
    Lanes,
    absolute,
    claim,
    load,
    load_block,
    lowest_bit,
    maximum,
    prefetch,
    spread,
    store,
    without_lowest_bit,
)
from .layout import (
    BLOCKS,
    BLUE,
    CLEAR_PLANE,
    GREEN,
    NEARNESS,
    PLANES,
    RED,
    Bins,
    Floats,
    Longs,
    Trace,
    X,
    Y,
)
from .tiles import BLOCK_X, BLOCK_Y, PIXEL_X, PIXEL_Y, block_corner, pair_at, pairs_of, tile_corner
from .totals import add, add_product, no_total, sum_each

STATE_PLANES = PLANES + 1
_BEHIND_PLANE = PLANES
"""The gradient times all that has yet to be blended into the pixel."""
_LEAST_CLEAR = 1e-20
_ROWS_AHEAD = 24


@inlined
def _copy_in(picture: Floats, gradient: Floats, state: Floats, left: int, top: int) -> None:
    for block in range(BLOCKS):
        column, row = block_corner(block, left, top)
        behind = spread(0.0)
        for plane in range(PLANES):
            pull = load_block(gradient, plane, row, column)
            behind += pull * load_block(picture, plane, row, column)
            store(pull, state, block, plane)
        store(1.0, state, block, CLEAR_PLANE)
        store(behind, state, block, _BEHIND_PLANE)


@inlined
def _unblend(
    sprites: Floats, sprite: int, trace: Trace, pair: int, state: Floats, left: int, top: int
) -> Lanes:
    """The pair's row of sums."""
    own_red, own_green = spread(sprites[sprite, RED]), spread(sprites[sprite, GREEN])
    own_blue, own_nearness = spread(sprites[sprite, BLUE]), spread(sprites[sprite, NEARNESS])
    pixel_x = load(PIXEL_X, 0) - (spread(sprites[sprite, X]) - left)
    pixel_y = load(PIXEL_Y, 0) - (spread(sprites[sprite, Y]) - top)
    total = by_x = by_y = by_xx = by_xy = by_yy = no_total()
    red = green = blue = nearness = coverage = strain = no_total()
    blocks, row = trace.blocks[pair], trace.rows[pair]
    while blocks:
        block = lowest_bit(blocks)
        blocks = without_lowest_bit(blocks)
        weight = load(trace.weights, row)
        prefetch(trace.weights, row + _ROWS_AHEAD)
        row += 1
        clear = load(state, block, CLEAR_PLANE) - weight
        store(clear, state, block, CLEAR_PLANE)
        odds = weight / maximum(clear, _LEAST_CLEAR)

        pull_red, pull_green = load(state, block, 0), load(state, block, 1)
        pull_blue, pull_squared = load(state, block, 2), load(state, block, 4) * own_nearness
        pull_nearness = load(state, block, 3) + pull_squared
        red, green = add_product(red, weight, pull_red), add_product(green, weight, pull_green)
        blue = add_product(blue, weight, pull_blue)
        nearness = add_product(nearness, weight, pull_nearness + pull_squared)
        coverage = add(coverage, weight)
        own = pull_red * own_red + pull_green * own_green
        own = weight * (own + (pull_blue * own_blue + pull_nearness * own_nearness))
        behind = load(state, block, _BEHIND_PLANE) - own
        store(behind, state, block, _BEHIND_PLANE)

        g = own - behind * odds
        dx, dy = pixel_x + BLOCK_X[block], pixel_y + BLOCK_Y[block]
        g_x, g_y = g * dx, g * dy
        total, strain = add(total, g), add(strain, absolute(g))
        by_x, by_y = add(by_x, g_x), add(by_y, g_y)
        by_xx, by_xy = add_product(by_xx, g_x, dx), add_product(by_xy, g_x, dy)
        by_yy = add_product(by_yy, g_y, dy)
    moments = (total, by_x, by_y, by_xx, by_xy, by_yy)
    by_paint_and_tally = (red, green, blue, nearness, coverage, strain)
    return sum_each(moments + by_paint_and_tally)


@kernel
def unblend_tiles(
    queue: Longs,
    sprites: Floats,
    bins: Bins,
    trace: Trace,
    picture: Floats,
    gradient: Floats,
    pair_sums: Floats,
    state: Floats,
) -> None:
    """From the gradient by the picture to a row for each traced pair.

    No two threads share a pair, so the result does not depend on how many there are.
    """
    while True:
        tile = claim(queue)
        if tile >= bins.tiles:
            return
        left, top = tile_corner(bins, tile)
        _copy_in(picture, gradient, state, left, top)
        start, end = pairs_of(bins, tile)
        for rank in range(start, end):
            pair = pair_at(bins, sprites, rank, end)
            if trace.blocks[pair]:
                prefetch(pair_sums, pair)
                sums = _unblend(sprites, bins.owners[pair], trace, pair, state, left, top)
                store(sums, pair_sums, pair)
