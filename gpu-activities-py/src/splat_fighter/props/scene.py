"""The room as the search for props sees it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from splat_fighter.room.space import Array, Mask
from splat_fighter.splats import Floats, Splats

from .frames import Frame
from .voxels import Indices, components

GAP = 0.1
"""Metres. Parts of one thing may lie this far apart: thin legs have few splats."""
FAINTEST = 0.15
"""Pixels' worth of doubt, against which what a splat shows is weighed."""


@dataclass(frozen=True, eq=False)
class Thing:
    """A prop in the making."""

    concept: str | None
    """None for what stands out by its shape alone."""
    splats: Indices
    masks: dict[int, Mask]
    """By the frame's number."""
    confidence: float
    fit: float = 0
    """The median overlap with it of the outlines that its own boxes prompted."""


@dataclass(frozen=True, eq=False)
class Scene:
    splats: Splats
    frames: list[Frame]
    from_shell: Array
    """Metres from each splat to the floor or the nearest wall."""
    loose: Mask
    """Part of neither."""
    shown: Floats
    """The pixels' worth that each splat makes of all frames."""

    @cached_property
    def open_pixels(self) -> list[Mask]:
        """For each frame, those that show neither floor nor wall."""
        return [~frame.draw(np.flatnonzero(~self.loose)) for frame in self.frames]

    def belief(self, masks: Iterable[tuple[int, Mask]], unseen: float = 0) -> Floats:
        """For each splat, the share of what it makes of these frames that lies inside the masks.

        It tends to `unseen` for a splat that hardly shows in them.
        """
        inside, total = np.zeros((2, len(self.splats)), np.float32)
        for number, mask in masks:
            inside += self.frames[number].lift(mask)
            total += self.frames[number].totals
        return np.asarray((inside + unseen * FAINTEST) / (total + FAINTEST))

    def pieces(self, splats: Indices, gap: float = GAP, upright: float = 1) -> list[Indices]:
        """Connected components, the one that shows most first. Gaps are `upright` times as tall."""
        if len(splats) == 0:
            return []
        labels = components(self.splats.positions[splats] / (1, upright, 1), gap)
        order = np.argsort(labels, kind="stable")
        parts = np.split(splats[order], np.flatnonzero(np.diff(labels[order])) + 1)
        return sorted(parts, key=lambda part: -self.mass(part))

    def body(self, masks: dict[int, Mask]) -> Indices:
        """What the masks agree on, without the specks of background that their edges took in."""
        pieces = self.pieces(np.flatnonzero(self.loose & (self.belief(masks.items()) > 0.5)))
        return pieces[0] if pieces else np.empty(0, np.intp)

    def mass(self, splats: Indices) -> float:
        return float(self.shown[splats].sum())

    def share_in(self, splats: Indices, others: Indices) -> float:
        return self.mass(splats[np.isin(splats, others)]) / max(self.mass(splats), 1e-9)

    def bounds(self, splats: Indices) -> Array:
        """(2, 3) the low and the high corner, without strays."""
        points, weights = self.splats.positions[splats], self.shown[splats] + 1e-6
        return np.asarray(
            np.percentile(points, (0.5, 99.5), axis=0, weights=weights, method="inverted_cdf")
        )
