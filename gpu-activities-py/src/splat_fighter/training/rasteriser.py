"""Runs the kernels of one step on a crew of threads, and owns their working memory."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from splat_fighter.capture import Camera

from .crew import Crew
from .kernels import binning, blending, descent, likeness, thickness, unblending
from .kernels.layout import (
    BLOCKS,
    CHUNK,
    CLEAR_PLANE,
    NEARNESS_PLANE,
    PAGE,
    PLANES,
    ROW,
    TILE,
    Bins,
    Floats,
    Lens,
    Trace,
    aligned_zeros,
    round_up,
)

FAINTEST = 1 / 256
"""A splat learns nothing from a block of pixels in none of which it has a greater share."""
_HEADROOM = 1.25


@dataclass(frozen=True)
class Drawing:
    """Valid until its rasteriser draws again."""

    lens: Lens
    sprites: Floats
    bins: Bins
    trace: Trace
    picture: Floats
    """(PLANES, height, width), both rounded up to whole tiles."""

    @property
    def colours(self) -> Floats:
        """(3, height, width) at the lens's own size."""
        return self.picture[:NEARNESS_PLANE, : self.lens.height, : self.lens.width]

    @property
    def alpha(self) -> Floats:
        return 1 - self.picture[CLEAR_PLANE, : self.lens.height, : self.lens.width]


@dataclass(frozen=True)
class Comparison:
    likeness_loss: float
    gradient: Floats
    """By the picture, and of its shape."""
    by_log_gains: Floats
    """(3,)"""


class Rasteriser:
    def __init__(self, crew: Crew) -> None:
        self._crew = crew
        self._memory: dict[str, Floats] = {}
        self._states = aligned_zeros(crew.size, BLOCKS, unblending.STATE_PLANES, ROW)
        self._centres = aligned_zeros(crew.size, 2, BLOCKS)
        self._pages = crew.size

    def draw(
        self,
        table: Floats,
        camera: Camera,
        background: ArrayLike,
        near: float,
        faintest: float = math.inf,
    ) -> Drawing:
        """By default it leaves no trace, so nothing can be learned from the drawing."""
        if table.ndim != 2 or table.shape[1] != ROW or len(table) % ROW:
            raise ValueError(f"A table has whole squares of {ROW} floats, not {table.shape}")
        lens = Lens(
            np.column_stack([camera.rotation, camera.translation]).astype(np.float32, order="C"),
            float(camera.fx),
            float(camera.fy),
            float(camera.cx),
            float(camera.cy),
            int(camera.width),
            int(camera.height),
            float(near),
        )
        sprites = self._array("sprites", len(table), ROW)
        bins = self._bin(table, lens, sprites)
        height, width = round_up(lens.height, TILE), round_up(lens.width, TILE)
        picture = self._array("picture", PLANES, height, width)
        colour = np.array(background, np.float32).reshape(3)
        longest = int(np.diff(bins.starts[:: bins.chunks]).max())
        spare = self._array("spare", self._crew.size, longest, dtype=np.int64)
        cursors = self._array(
            "cursors", self._crew.size, binning.DIGITS, binning.RADIX, dtype=np.int32
        )
        trace = Trace(
            blocks=self._array("traced blocks", len(bins.owners), dtype=np.int64),
            rows=self._array("traced rows", len(bins.owners), dtype=np.int64),
            weights=self._array("weights", self._pages * PAGE, ROW),
            pages=np.zeros(1, np.int64),
            faintest=float(faintest),
        )
        self._crew.share(
            bins.tiles,
            lambda queue, member: blending.blend_tiles(
                queue,
                sprites,
                bins,
                lens,
                colour,
                picture,
                trace,
                self._states[member],
                self._centres[member],
                spare[member],
                cursors[member],
            ),
        )
        if trace.pages[0] > self._pages:
            self._pages = math.ceil(trace.pages[0] * _HEADROOM)
            return self.draw(table, camera, background, near, faintest)
        return Drawing(lens, sprites, bins, trace, picture)

    def compare(
        self, drawing: Drawing, photo: NDArray[np.uint8], gains: Floats, thinness: float
    ) -> Comparison:
        """The likeness loss, and `thinness` times the thickness loss.

        `photo` is (3, height, width), with only its width rounded up to whole tiles.
        """
        _, height, width = drawing.picture.shape
        if photo.shape != (3, drawing.lens.height, width):
            raise ValueError(f"The photo is {photo.shape}, not {(3, drawing.lens.height, width)}")
        gradient = self._array("gradient", PLANES, height, width)
        self._crew.share(
            height // TILE,
            lambda queue, _: thickness.thin_rows(queue, drawing.picture, float(thinness), gradient),
        )
        totals = np.empty((math.ceil(drawing.lens.height / likeness.BAND), 3, ROW), np.float32)
        shape = (likeness.SCRATCH_PLANES, likeness.SCRATCH_ROWS, width + 2 * ROW)
        scratch = self._array("scratch", self._crew.size, *shape)
        scratch[..., :ROW] = scratch[..., -ROW:] = 0
        self._crew.share(
            3 * len(totals),
            lambda queue, member: likeness.compare_bands(
                queue,
                drawing.picture,
                photo,
                gains,
                drawing.lens,
                gradient,
                totals,
                scratch[member],
            ),
        )
        gradient[:, drawing.lens.height :] = gradient[:, :, drawing.lens.width :] = 0
        by_colour = totals.sum(axis=0)
        return Comparison(
            float(by_colour[:, likeness.LOSS].sum()), gradient, by_colour[:, likeness.GAIN_GRADIENT]
        )

    def descend(
        self, drawing: Drawing, gradient: Floats, learner: descent.Learner, rules: descent.Rules
    ) -> None:
        """Moves the splats that were drawn against the gradient by their picture."""
        if gradient.shape != drawing.picture.shape:
            raise ValueError(f"A gradient of {gradient.shape} does not fit the picture")
        if any(len(array) != len(drawing.sprites) for array in learner):
            raise ValueError("The learner's splats are not those that were drawn")
        bins, sprites, trace = drawing.bins, drawing.sprites, drawing.trace
        pair_sums = self._array("pair sums", len(bins.owners), ROW)
        self._crew.share(
            bins.tiles,
            lambda queue, member: unblending.unblend_tiles(
                queue,
                sprites,
                bins,
                trace,
                drawing.picture,
                gradient,
                pair_sums,
                self._states[member],
            ),
        )
        sums = self._array("sums", self._crew.size, CHUNK, ROW)
        gradients = self._array("gradients", self._crew.size, ROW, ROW)
        self._crew.share(
            bins.chunks,
            lambda queue, member: descent.descend_chunks(
                queue,
                learner,
                rules,
                drawing.lens,
                sprites,
                bins,
                trace.blocks,
                pair_sums,
                sums[member],
                gradients[member],
            ),
        )

    def _bin(self, table: Floats, lens: Lens, sprites: Floats) -> Bins:
        chunks = max(1, math.ceil(len(table) / CHUNK))
        tiles_across = math.ceil(lens.width / TILE)
        tiles = tiles_across * math.ceil(lens.height / TILE)
        spans = self._array("spans", len(table), binning.SPAN_COLUMNS, dtype=np.int32)
        drawn = np.empty(chunks, np.int32)
        counts = np.zeros((chunks, tiles), np.int32)
        self._crew.share(
            chunks,
            lambda queue, _: binning.project_chunks(
                queue, table, lens, sprites, spans, drawn, counts
            ),
        )
        starts = np.zeros(tiles * chunks + 1, np.int64)
        np.cumsum(counts.T, out=starts[1:])
        pairs = int(starts[-1])
        bins = Bins(
            starts=starts,
            owners=self._array("owners", pairs, dtype=np.int32),
            order=self._array("order", pairs, dtype=np.int64),
            chunks=chunks,
            tiles_across=tiles_across,
            tiles=tiles,
        )
        cursors = starts[:-1].reshape(tiles, chunks).T.copy()
        self._crew.share(
            chunks, lambda queue, _: binning.fill_bins(queue, spans, drawn, cursors, bins)
        )
        return bins

    def _array(self, name: str, *shape: int, dtype: type[np.generic] = np.float32) -> NDArray[Any]:
        """Holds anything. The memory is kept between steps, because fresh pages are slow."""
        words = math.prod(shape) * np.dtype(dtype).itemsize // 4
        if name not in self._memory or len(self._memory[name]) < words:
            self._memory[name] = aligned_zeros(math.ceil(words * _HEADROOM))
        return self._memory[name][:words].view(dtype).reshape(shape)
