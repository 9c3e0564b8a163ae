"""Alpha blending of sprites, tile by tile, and its gradients. Both passes go front to back.

A tile's pixels stay in the first-level cache as 64 vectors a plane, one for each 4x4 block. A
sprite visits only the blocks that it reaches and that are not yet opaque: the set bits of a word.
"""

import numpy as np

from .binning import INDEX_MASK, sort_by_distance
from .compiling import inlined, kernel
from .lanes import (
    Lanes,
    absolute,
    bits,
    claim,
    load,
    load_block,
    lowest_bit,
    prefetch,
    spread,
    store,
    store_block,
    sum_each,
    where,
    without_lowest_bit,
)
from .layout import (
    BLOCK,
    BLOCK_CUTOFF,
    BLOCKS,
    BLUE,
    CLEAR_PLANE,
    CUTOFF,
    GREEN,
    NEARNESS,
    NEARNESS_PLANE,
    OPACITY,
    PLANES,
    REACH_X,
    REACH_Y,
    RED,
    ROW,
    TILE,
    XX,
    XY,
    YY,
    Bins,
    Floats,
    Ints,
    Lens,
    Longs,
    X,
    Y,
)

OPAQUE = 1 / 512
"""A block is finished when none of its pixels lets more than this through."""
STATE_PLANES = PLANES + 1
_BEHIND_PLANE = PLANES
"""In the backward pass: the gradient times all that has yet to be blended into the pixel."""

_OPAQUE_CHECK_INTERVAL = 32
_PREFETCH_DISTANCE = 6
_CORNER = (BLOCK - 1) / 2

# From a tile's corner to its blocks' centres, and from there to their pixels' centres.
_BLOCK_Y, _BLOCK_X = (np.indices((TILE // BLOCK,) * 2, np.float32).reshape(2, -1) + 0.5) * BLOCK
_PIXEL_Y, _PIXEL_X = np.indices((BLOCK, BLOCK), np.float32).reshape(2, -1) - _CORNER

# The fourth root of the gaussian, as a polynomial in the squared distance up to the cutoff.
_C0, _C1, _C2, _C3, _C4 = (
    np.polynomial.Chebyshev.interpolate(lambda squared: np.exp(-squared / 8), 4, (0, CUTOFF))
    .convert(kind=np.polynomial.Polynomial)
    .coef.tolist()
)

type Shape = tuple[Lanes, Lanes, Lanes, Lanes]
"""A sprite's XX, twice its XY, its YY and its opacity, in every lane."""


@inlined
def _shape_of(sprites: Floats, sprite: int) -> Shape:
    return (
        spread(sprites[sprite, XX]),
        2.0 * spread(sprites[sprite, XY]),
        spread(sprites[sprite, YY]),
        spread(sprites[sprite, OPACITY]),
    )


@inlined
def _paint_of(sprites: Floats, sprite: int) -> tuple[Lanes, Lanes, Lanes, Lanes, Lanes]:
    """What the sprite adds to each plane."""
    nearness = spread(sprites[sprite, NEARNESS])
    return (
        spread(sprites[sprite, RED]),
        spread(sprites[sprite, GREEN]),
        spread(sprites[sprite, BLUE]),
        nearness,
        nearness * nearness,
    )


@inlined
def _squared_distance(shape: Shape, dx: Lanes, dy: Lanes) -> Lanes:
    return dx * (shape[0] * dx + shape[1] * dy) + shape[2] * dy * dy


@inlined
def _alpha(shape: Shape, dx: Lanes, dy: Lanes) -> Lanes:
    squared = _squared_distance(shape, dx, dy)
    root = (((_C4 * squared + _C3) * squared + _C2) * squared + _C1) * squared + _C0
    root *= root
    return where(squared < CUTOFF, root * root * shape[3], 0.0)


@inlined
def _reached_blocks(sprites: Floats, sprite: int, shape: Shape, x: Lanes, y: Lanes) -> int:
    """`x` and `y` are the sprite's centre, from the tile's corner."""
    dx = load(_BLOCK_X, 0) - x
    within_x = absolute(dx) < spread(sprites[sprite, REACH_X]) + _CORNER
    reach_y = spread(sprites[sprite, REACH_Y]) + _CORNER
    blocks = 0
    for first in range(0, BLOCKS, ROW):
        dy = load(_BLOCK_Y, first) - y
        close = _squared_distance(shape, dx, dy) < sprites[sprite, BLOCK_CUTOFF]
        blocks |= bits(close & within_x & (absolute(dy) < reach_y)) << first
    return blocks


@inlined
def _unfinished_blocks(state: Floats) -> int:
    blocks = 0
    for block in range(BLOCKS):
        blocks |= int(bits(load(state, block, CLEAR_PLANE) > OPAQUE) != 0) << block
    return blocks


@inlined
def _tile_corner(bins: Bins, tile: int) -> tuple[int, int]:
    return tile % bins.tiles_across * TILE, tile // bins.tiles_across * TILE


@inlined
def _block_corner(block: int, left: int, top: int) -> tuple[int, int]:
    return left + block % (TILE // BLOCK) * BLOCK, top + block // (TILE // BLOCK) * BLOCK


@inlined
def _pair_at(bins: Bins, sprites: Floats, rank: int, end: int) -> int:
    """Also starts to fetch a sprite that comes soon after."""
    upcoming = bins.order[min(rank + _PREFETCH_DISTANCE, end - 1)] & INDEX_MASK
    prefetch(sprites, bins.owners[upcoming])
    return int(bins.order[rank] & INDEX_MASK)


@kernel
def blend_tiles(
    queue: Longs,
    sprites: Floats,
    bins: Bins,
    lens: Lens,
    background: Floats,
    picture: Floats,
    state: Floats,
    spare: Longs,
    cursors: Ints,
) -> None:
    """Fills `picture`, `bins.blocks` and the order. The last three are this thread's own."""
    while True:
        tile = claim(queue)
        if tile >= bins.tiles:
            return
        left, top = _tile_corner(bins, tile)
        start, end = bins.starts[tile * bins.chunks], bins.starts[(tile + 1) * bins.chunks]
        sort_by_distance(bins.order[start:end], spare, cursors)
        for block in range(BLOCKS):
            for plane in range(CLEAR_PLANE):
                store(0.0, state, block, plane)
            column, row = _block_corner(block, left, top)
            store(
                1.0 if column < lens.width and row < lens.height else 0.0, state, block, CLEAR_PLANE
            )
        for pair in range(start, end):
            bins.blocks[pair] = 0

        unfinished = 0
        for rank in range(start, end):
            if (rank - start) % _OPAQUE_CHECK_INTERVAL == 0:
                unfinished = _unfinished_blocks(state)
                if not unfinished:
                    break
            pair = _pair_at(bins, sprites, rank, end)
            sprite = bins.owners[pair]
            shape, paint = _shape_of(sprites, sprite), _paint_of(sprites, sprite)
            x, y = spread(sprites[sprite, X]) - left, spread(sprites[sprite, Y]) - top
            blocks = _reached_blocks(sprites, sprite, shape, x, y) & unfinished
            bins.blocks[pair] = blocks
            pixel_x, pixel_y = load(_PIXEL_X, 0) - x, load(_PIXEL_Y, 0) - y
            while blocks:
                block = lowest_bit(blocks)
                blocks = without_lowest_bit(blocks)
                clear = load(state, block, CLEAR_PLANE)
                weight = clear * _alpha(shape, pixel_x + _BLOCK_X[block], pixel_y + _BLOCK_Y[block])
                store(clear - weight, state, block, CLEAR_PLANE)
                store(load(state, block, 0) + weight * paint[0], state, block, 0)
                store(load(state, block, 1) + weight * paint[1], state, block, 1)
                store(load(state, block, 2) + weight * paint[2], state, block, 2)
                store(load(state, block, 3) + weight * paint[3], state, block, 3)
                store(load(state, block, 4) + weight * paint[4], state, block, 4)

        for block in range(BLOCKS):
            column, row = _block_corner(block, left, top)
            clear = load(state, block, CLEAR_PLANE)
            for plane in range(NEARNESS_PLANE):
                colour = load(state, block, plane) + clear * background[plane]
                store_block(colour, picture, plane, row, column)
            for plane in range(NEARNESS_PLANE, PLANES):
                store_block(load(state, block, plane), picture, plane, row, column)


@kernel
def unblend_tiles(
    queue: Longs,
    sprites: Floats,
    bins: Bins,
    picture: Floats,
    gradient: Floats,
    pair_sums: Floats,
    state: Floats,
) -> None:
    """From the gradient by the picture to a row for each blended pair.

    No two threads share a pair, so the result does not depend on how many there are.
    """
    while True:
        tile = claim(queue)
        if tile >= bins.tiles:
            return
        left, top = _tile_corner(bins, tile)
        for block in range(BLOCKS):
            column, row = _block_corner(block, left, top)
            behind = spread(0.0)
            for plane in range(PLANES):
                pull = load_block(gradient, plane, row, column)
                behind += pull * load_block(picture, plane, row, column)
                store(pull, state, block, plane)
            store(1.0, state, block, CLEAR_PLANE)
            store(behind, state, block, _BEHIND_PLANE)

        start, end = bins.starts[tile * bins.chunks], bins.starts[(tile + 1) * bins.chunks]
        for rank in range(start, end):
            pair = _pair_at(bins, sprites, rank, end)
            prefetch(pair_sums, pair)
            blocks = bins.blocks[pair]
            if not blocks:
                continue
            sprite = bins.owners[pair]
            shape, paint = _shape_of(sprites, sprite), _paint_of(sprites, sprite)
            pixel_x = load(_PIXEL_X, 0) - (spread(sprites[sprite, X]) - left)
            pixel_y = load(_PIXEL_Y, 0) - (spread(sprites[sprite, Y]) - top)
            total = by_x = by_y = by_xx = by_xy = by_yy = spread(0.0)
            red = green = blue = nearness = coverage = strain = spread(0.0)
            while blocks:
                block = lowest_bit(blocks)
                blocks = without_lowest_bit(blocks)
                dx, dy = pixel_x + _BLOCK_X[block], pixel_y + _BLOCK_Y[block]
                alpha = _alpha(shape, dx, dy)
                clear = load(state, block, CLEAR_PLANE)
                weight = clear * alpha
                store(clear - weight, state, block, CLEAR_PLANE)

                pull_red, pull_green = load(state, block, 0), load(state, block, 1)
                pull_blue, pull_nearness = load(state, block, 2), load(state, block, 3)
                red += weight * pull_red
                green += weight * pull_green
                blue += weight * pull_blue
                pull_squared = load(state, block, 4)
                nearness += weight * (pull_nearness + pull_squared * (paint[3] + paint[3]))
                own = weight * (
                    pull_red * paint[0]
                    + pull_green * paint[1]
                    + pull_blue * paint[2]
                    + pull_nearness * paint[3]
                    + pull_squared * paint[4]
                )
                behind = load(state, block, _BEHIND_PLANE) - own
                store(behind, state, block, _BEHIND_PLANE)

                g = own - behind * (alpha / (1.0 - alpha))
                g_x, g_y = g * dx, g * dy
                total += g
                by_x += g_x
                by_y += g_y
                by_xx += g_x * dx
                by_xy += g_x * dy
                by_yy += g_y * dy
                coverage += weight
                strain += absolute(g)
            moments = (total, by_x, by_y, by_xx, by_xy, by_yy)
            by_paint_and_tally = (red, green, blue, nearness, coverage, strain)
            sums = sum_each(moments + by_paint_and_tally)
            store(sums, pair_sums, pair)
