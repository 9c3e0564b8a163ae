"""What both passes over a tile share.

A tile's pixels stay in the first-level cache as 64 vectors a plane, one for each 4x4 block. A
sprite visits only some of the blocks: the set bits of a word.
"""

import numpy as np

from .binning import INDEX_MASK
from .compiling import inlined
from .lanes import prefetch
from .layout import BLOCK, CORNER, TILE, Bins, Floats

_PREFETCH_DISTANCE = 6

# From a tile's corner to its blocks' centres, and from there to their pixels' centres.
BLOCK_Y, BLOCK_X = (np.indices((TILE // BLOCK,) * 2, np.float32).reshape(2, -1) + 0.5) * BLOCK
PIXEL_Y, PIXEL_X = np.indices((BLOCK, BLOCK), np.float32).reshape(2, -1) - CORNER


@inlined
def tile_corner(bins: Bins, tile: int) -> tuple[int, int]:
    return tile % bins.tiles_across * TILE, tile // bins.tiles_across * TILE


@inlined
def block_corner(block: int, left: int, top: int) -> tuple[int, int]:
    return left + block % (TILE // BLOCK) * BLOCK, top + block // (TILE // BLOCK) * BLOCK


@inlined
def pairs_of(bins: Bins, tile: int) -> tuple[int, int]:
    return bins.starts[tile * bins.chunks], bins.starts[(tile + 1) * bins.chunks]


@inlined
def pair_at(bins: Bins, sprites: Floats, rank: int, end: int) -> int:
    """Also starts to fetch a sprite that comes soon after."""
    upcoming = bins.order[min(rank + _PREFETCH_DISTANCE, end - 1)] & INDEX_MASK
    prefetch(sprites, bins.owners[upcoming])
    return int(bins.order[rank] & INDEX_MASK)
