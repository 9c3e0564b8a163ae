"""How much each splat contributes to each pixel of a picture."""

import numpy as np
from scipy.sparse import csc_array

from splat_fighter.capture import Camera
from splat_fighter.splats import Splats

from .crew import Crew
from .kernels.layout import BLOCK, BLOCKS, ROW, TILE
from .rasteriser import Rasteriser
from .table import table_of

FAINTEST = 0.02


def pixel_shares(splats: Splats, camera: Camera, near: float) -> csc_array:
    """(pixels, splats), with pixels row by row. Shares under `FAINTEST` are left out.

    They are the blending weights that the rasteriser traces for its backward pass.
    """
    with Crew() as crew:
        drawing = Rasteriser(crew).draw(table_of(splats), camera, (0, 0, 0), near, FAINTEST)
    bins, trace = drawing.bins, drawing.trace
    pairs = np.flatnonzero(trace.blocks)
    bits = np.unpackbits(trace.blocks[pairs].view(np.uint8), bitorder="little")
    which, blocks = np.divmod(np.flatnonzero(bits), BLOCKS)
    counts = np.bincount(which, minlength=len(pairs))
    rows = (trace.rows[pairs] - (np.cumsum(counts) - counts))[which] + np.arange(len(which))
    tiles = np.searchsorted(bins.starts[:: bins.chunks], pairs, side="right")[which] - 1
    tile_y, tile_x = np.divmod(tiles, bins.tiles_across)
    block_y, block_x = np.divmod(blocks, TILE // BLOCK)

    weights = trace.weights[rows].ravel()
    kept = np.flatnonzero(weights > FAINTEST)
    row, lane = np.divmod(kept, ROW)
    y = (tile_y * TILE + block_y * BLOCK)[row] + lane // BLOCK
    x = (tile_x * TILE + block_x * BLOCK)[row] + lane % BLOCK
    inside = (x < camera.width) & (y < camera.height)
    pixels = (y * camera.width + x)[inside].astype(np.int32)
    owners = bins.owners[pairs][which][row[inside]]
    shape = camera.width * camera.height, len(splats)
    return csc_array((weights[kept[inside]], (pixels, owners)), shape=shape)
