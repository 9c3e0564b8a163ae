"""Has every thing outlined in the frames that show it best."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from splat_fighter.room.space import Mask
from splat_fighter.splats import Floats

from .frames import overlap
from .scene import Scene, Thing
from .segmenters import Outliner

MOST_FRAMES = 10
SMALLEST_SHOWING = 150
BOX_MARGIN = 0.03
AGREES = 0.5
FEWEST_FRAMES = 3


def outline_again(
    scene: Scene,
    things: Sequence[Thing],
    outline: Outliner,
    are_rivals: bool = False,
    headroom: float = 0,
) -> list[Thing]:
    """Each thing's box, as a frame shows it, is a prompt. Outlines that fit it join its masks.

    Each of some rivals is also told where it is, and where the next one is. `headroom`
    makes the boxes taller by that share.
    """
    if not things:
        return []
    showings = np.array([[f.totals[thing.splats].sum() for f in scene.frames] for thing in things])
    masks = [dict(thing.masks) for thing in things]
    fits: list[list[float]] = [[] for _ in things]
    for frame in scene.frames:
        drawn = {
            index: frame.draw(thing.splats)
            for index, thing in enumerate(things)
            if frame.number not in thing.masks
            and showings[index, frame.number] >= np.sort(showings[index])[-MOST_FRAMES:][0]
        }
        drawn = {index: mask for index, mask in drawn.items() if mask.sum() >= SMALLEST_SHOWING}
        if not drawn:
            continue
        boxes = np.array([_box(mask, headroom) for mask in drawn.values()])
        hints = None
        if are_rivals and len(drawn) > 1:
            middles = np.array([_middle(mask) for mask in drawn.values()])
            hints = np.stack([middles, np.roll(middles, 1, axis=0)], axis=1)
        outlines = outline(frame, boxes, hints)
        for (index, mask), found in zip(drawn.items(), outlines, strict=True):
            fits[index].append(overlap(mask, found))
            if fits[index][-1] > AGREES:
                masks[index][frame.number] = found
    return [
        replace(thing, masks=own, fit=float(np.median(fit)) if len(fit) >= FEWEST_FRAMES else 0)
        for thing, own, fit in zip(things, masks, fits, strict=True)
    ]


def _middle(mask: Mask) -> Floats:
    """The point that lies deepest inside it, as shares of the picture."""
    depths = np.asarray(ndimage.distance_transform_edt(np.pad(mask, 1)))[1:-1, 1:-1]
    row, column = np.unravel_index(depths.argmax(), mask.shape)
    return np.array([(column + 0.5) / mask.shape[1], (row + 0.5) / mask.shape[0]], np.float32)


def _box(mask: Mask, headroom: float) -> Floats:
    rows, columns = np.nonzero(mask)
    low, high = np.percentile([columns, rows], (0.2, 99.8), axis=1)
    low[1] -= headroom * (high - low)[1]
    margin = BOX_MARGIN * (high - low)
    box = np.concatenate([low - margin, high + 1 + margin]) / np.tile(mask.shape[::-1], 2)
    return np.asarray(box.clip(0, 1), np.float32)
