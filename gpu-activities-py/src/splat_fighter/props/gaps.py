"""Closes what is still open behind a prop: a pillar, a short wall, the side of a sofa."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy import ndimage
from scipy.special import logit

from splat_fighter.room.sightings import OPAQUE, Sighting, sight
from splat_fighter.room.space import Mask
from splat_fighter.splats import Floats, Splats

from .surfaces import ON_IT, Witness

PICTURE_SIDE = 240
MOST_PICTURES = 12
SMALLEST_GAP = 40
"""Pixels."""
THIN, CLOSED = 0.8, 0.9
RIM = 2
REACH = 5
SPREAD = 0.8
"""A new splat's size, in pixels."""


def close_gaps(room: Splats, witnesses: Sequence[Witness]) -> Splats:
    """Each gap gets the colour and the depth of its rim, in the picture that shows most of it."""
    for witness in sorted(witnesses, key=lambda it: -_gap(room, it)[1].sum())[:MOST_PICTURES]:
        sighting, gap = _gap(room, witness)
        if gap.sum() >= SMALLEST_GAP:
            room = Splats.concatenate([room, _filling(sighting, gap)])
    return room


def _gap(room: Splats, witness: Witness) -> tuple[Sighting, Mask]:
    sighting = sight(room, witness.room.camera.scaled(PICTURE_SIDE))
    hid_it = witness.behind_props & (witness.room.layers.alpha > CLOSED)
    size = sighting.camera.width, sighting.camera.height
    hid_it = cv2.resize(hid_it.astype(np.uint8), size, interpolation=cv2.INTER_NEAREST) > 0
    return sighting, hid_it & (sighting.layers.alpha < THIN)


def _filling(sighting: Sighting, gap: Mask) -> Splats:
    camera, layers = sighting.camera, sighting.layers
    gap = ndimage.binary_dilation(gap, iterations=RIM)
    unknown = gap | (layers.alpha < OPAQUE)
    colours = layers.colour / np.maximum(layers.alpha, OPAQUE)[..., None]
    colours = np.dstack([_continued(channel, unknown) for channel in np.moveaxis(colours, 2, 0)])
    # The rim's far side: a neighbour that stands in front must not grow into the prop's place.
    farthest = ndimage.maximum_filter(np.where(unknown, 0, layers.depth), 2 * REACH + 1)
    row, column = np.nonzero(gap)
    depths = _continued(farthest, unknown)[gap]
    points = camera.unproject(np.column_stack([column, row]) + 0.5, depths)
    # The floor is paved later, and flat.
    kept = points[:, 1] > ON_IT
    count = int(kept.sum())
    return Splats(
        points[kept].astype(np.float32),
        np.log(SPREAD * depths[kept] / camera.fx).repeat(3).reshape(-1, 3).astype(np.float32),
        np.tile(np.array([1, 0, 0, 0], np.float32), (count, 1)),
        np.full(count, logit(CLOSED), np.float32),
        colours[gap][kept].clip(0, 1),
    )


def _continued(values: Floats, unknown: Mask) -> Floats:
    """The nearest known value, smoothed."""
    nearest = ndimage.distance_transform_edt(unknown, return_distances=False, return_indices=True)
    return np.asarray(ndimage.gaussian_filter(values[tuple(np.asarray(nearest))], RIM), np.float32)
