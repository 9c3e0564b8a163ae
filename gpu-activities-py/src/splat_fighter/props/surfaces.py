"""The floor and the walls as flat pictures, made of what the phone saw of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from shapely.geometry.base import BaseGeometry

from splat_fighter.contracts import CapturePose
from splat_fighter.room.sightings import Sighting, retrace
from splat_fighter.room.space import Array, Mask
from splat_fighter.splats import Splats

PICTURE_SIDE = 640
ON_IT = 0.06
"""Metres. What a picture shows is the surface itself if it is this near to it, or behind it."""
DEEPEST = 0.35
FEWEST_WITNESSES = 2
PROP_FRINGE = 7
"""Pixels. Colours bleed across a prop's outline."""


@dataclass(frozen=True, eq=False)
class Surface:
    """A plane. A place on it is metres along its first and its last axis, as on the floor."""

    origin: Array
    axes: Array
    """(3, 3) rows, of which the middle one is the normal."""
    outlines: Sequence[BaseGeometry]
    """Of the props, seen square on."""
    extent: BaseGeometry
    is_wall: bool

    def points(self, places: Array) -> Array:
        return np.asarray(self.origin + places @ self.axes[[0, 2]])


@dataclass(frozen=True, eq=False)
class Witness:
    room: Sighting
    behind_props: Mask


def witnesses_of(whole: Splats, is_prop: Mask, path: Sequence[CapturePose]) -> list[Witness]:
    fringe = np.ones((PROP_FRINGE, PROP_FRINGE), np.uint8)
    hidden = [
        cv2.dilate((alone.layers.alpha > 0.25).astype(np.uint8), fringe) > 0
        for alone in retrace(whole.take(is_prop), path, PICTURE_SIDE)
    ]
    return list(map(Witness, retrace(whole, path, PICTURE_SIDE), hidden))


def look(surface: Surface, points: Array, witnesses: Sequence[Witness]) -> tuple[Array, Mask, Mask]:
    """Each point's colour, whether it was seen, and whether a prop ever stood in front of it."""
    sums = np.zeros((len(points), 3))
    weights, sightings, hidings = np.zeros((3, len(points)))
    for witness in witnesses:
        room = witness.room
        standoff = (room.camera.position - surface.origin) @ surface.axes[1]
        if standoff < 2 * ON_IT:
            continue
        which, pixels, depths = room.locate(points)
        column, row = pixels.astype(int).T
        in_front = standoff * (1 - room.surface_depth(pixels) / depths)
        behind_prop = witness.behind_props[row, column]
        hidings[which[behind_prop & (in_front > 0)]] += 1
        shows = ~behind_prop & (in_front < ON_IT) & (in_front > -DEEPEST)
        which, row, column = which[shows], row[shows], column[shows]
        weight = standoff / depths[shows] ** 5 / (1 + (in_front[shows] / ON_IT) ** 2)
        colour = room.layers.colour[row, column] / room.layers.alpha[row, column, None]
        sums[which] += weight[:, None] * colour
        weights[which] += weight
        sightings[which] += 1
    colours = np.clip(sums / np.maximum(weights, 1e-30)[:, None], 0, 1)
    return colours, sightings >= FEWEST_WITNESSES, hidings > 0
