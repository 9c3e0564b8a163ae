"""The arrays that kernels share, and the conventions of drawing, which are Spark's."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float32]
type Ints = NDArray[np.int32]
type Longs = NDArray[np.int64]

BLUR = 0.3
"""Square pixels added to a splat's variance on screen. Its opacity drops to make up for them."""
CUTOFF = 8.0
"""A splat ends at this squared number of standard deviations."""
CLIP = 1.4
"""A splat is dropped when its centre is this many half pictures from the middle."""
MIN_OPACITY = 0.5 / 255
MAX_OPACITY = 0.998
"""Below 1, because the backward pass divides by what a splat lets through."""

ROW = 16
"""Floats in a row of every per-splat table: one vector, and one cache line."""
CHUNK = 2048
"""Splats in one thread's piece of work."""
BLOCK = 4
"""Pixels on the side of the square that one vector covers."""
CORNER = (BLOCK - 1) / 2
"""Pixels from a block's centre to its outermost pixels, along either axis."""
TILE = 32
"""Pixels on the side of one thread's piece of work. Its 64 blocks fit a word's bits, and L1."""
BLOCKS = (TILE // BLOCK) ** 2
PAGE = 4096
"""Rows of a trace that a thread claims at a time."""

# Columns of the table of parameters, and of its gradients and moments.
POSITION = slice(0, 3)
LOG_SCALE = slice(3, 6)
ROTATION = slice(6, 10)
OPACITY_LOGIT = 10
COLOUR = slice(11, 14)

# Columns of a sprite: a splat on screen. Its squared distance in standard deviations from a pixel
# (dx, dy) away is s² + t², where s = S_BY_X dx + S_BY_Y dy and t = T_BY_Y dy.
X, Y, S_BY_X, S_BY_Y, T_BY_Y, OPACITY, RED, GREEN, BLUE, NEARNESS, REACH_X, REACH_Y = range(12)
BLOCK_CUTOFF = 12
"""A block whose centre is beyond this squared distance has no pixel inside the sprite."""
DISTANCE = 13
"""From the camera's centre. Spark sorts by it, not by depth."""

# Columns of a sprite's gradient: sums over pixels, where g is the gradient by log alpha.
# 0-5: g times 1, dx, dy, dx², dx dy, dy². 6-9: the gradients by red, green, blue and nearness.
COVERAGE = 10
"""Pixels' worth of the picture that the sprite makes."""
STRAIN = 11
"""The sum of |g|: how hard its pixels pull on it, in whichever direction."""

# Planes of a picture: red, green, blue, then these. Nearness is 1 / depth, linear across a plane.
NEARNESS_PLANE = 3
SQUARED_PLANE = 4
"""The square of nearness, blended like a colour."""
CLEAR_PLANE = 5
"""The share of the background that shows through."""
PLANES = 6

LANE = np.arange(ROW, dtype=np.float32)


class Lens(NamedTuple):
    """A camera as kernels take it."""

    pose: Floats
    """(3, 4) world to camera."""
    fx: float
    fy: float
    cx: float
    cy: float
    width: int
    height: int
    near: float


class Bins(NamedTuple):
    """Which sprites reach which tile. A pair is one sprite in one tile."""

    starts: Longs
    """(tiles * chunks + 1,) the first pair of each tile's each chunk."""
    owners: Ints
    """(pairs,) the sprite."""
    order: Longs
    """(pairs,) a distance key above a pair's index. Blending sorts each tile's, nearest first."""
    chunks: int
    tiles_across: int
    tiles: int


class Trace(NamedTuple):
    """What each pair shows of each block: all that the backward pass needs of the blending."""

    blocks: Longs
    """(pairs,) one bit for each block that has a row of weights."""
    rows: Longs
    """(pairs,) the first of those rows. The others follow it."""
    weights: Floats
    """(pages * PAGE, ROW) the sprite's share of each of the block's pixels."""
    pages: Longs
    """(1,) how many were claimed. With more than there are, the trace is spoiled."""
    faintest: float
    """A block gets a row where a weight is over this."""


def aligned_zeros(*shape: int) -> Floats:
    """Starts on a cache line, so that no vector straddles two."""
    size = math.prod(shape)
    memory = np.zeros(size + ROW, np.float32)
    skip = -memory.ctypes.data // memory.itemsize % ROW
    return memory[skip : skip + size].reshape(shape)


def round_up(count: int, multiple: int) -> int:
    return -(-count // multiple) * multiple
