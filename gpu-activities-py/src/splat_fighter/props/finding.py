"""Finds the furniture in a room's splats. docs/props.md describes the method."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from splat_fighter.progress import Progress, unreported
from splat_fighter.room.sightings import sight
from splat_fighter.splats import Splats

from .frames import Picture, Shot, frame_of, most_telling
from .gathering import gather
from .legs import with_legs
from .scene import Scene, Thing
from .seats import separated
from .segmenters import Segmenter
from .sharing import share_out
from .standing import CONVINCING, find_standing, is_furniture, joined_to_tables
from .tracing import outline_again
from .walls import distance_from, find_walls

MOST_FRAMES = 36
MOST_CONSIDERED = 120
GLANCE_SIDE = 128
FLOOR_HAZE = (0.03, 0.1)
"""Metres: the least and the most. A plain or glossy floor trains into a deeper one."""
HAZE_PERCENT = 90
WALL_HAZE = 0.04
OFF_THE_WALL = 0.1
CLOSE_UPS = 4


def look_at(
    splats: Splats, shots: Sequence[Shot], progress: Progress = unreported, share: float = 1.0
) -> Scene:
    """The splats are in arena space, at life size. `share` is of the usual frames."""
    shots = shots[:: len(shots) // MOST_CONSIDERED + 1]
    glances = [sight(splats, shot.camera.scaled(GLANCE_SIDE)) for shot in shots]
    walls = find_walls(glances)
    count = round(MOST_FRAMES * share)
    chosen = most_telling(glances, lambda at: distance_from(walls, at) > OFF_THE_WALL, count)
    frames = []
    for number, index in enumerate(chosen):
        frames.append(frame_of(number, shots[index], splats))
        progress((number + 1) / len(chosen))
    heights, from_walls = splats.positions[:, 1], distance_from(walls, splats.positions)
    shown = sum((frame.totals for frame in frames), np.zeros(len(splats), np.float32))
    low = np.abs(heights) < 1.5 * FLOOR_HAZE[1]
    haze = FLOOR_HAZE[0]
    if shown[low].any():
        top = np.percentile(heights[low], HAZE_PERCENT, weights=shown[low], method="inverted_cdf")
        haze = float(top)
    return Scene(
        splats,
        frames,
        from_shell=np.minimum(heights, from_walls),
        loose=(heights > np.clip(haze, *FLOOR_HAZE)) & (from_walls > WALL_HAZE),
        shown=shown,
    )


def find_things(scene: Scene, segmenter: Segmenter, progress: Progress = unreported) -> list[Thing]:
    """No two share a splat. The surest come first."""
    instances = []
    for frame in scene.frames:
        instances.append(segmenter.find(frame))
        progress(0.8 * len(instances) / len(scene.frames))
    things, outline = gather(scene, instances), segmenter.outline
    if outline:
        things = [
            replace(it, splats=scene.body(it.masks)) for it in outline_again(scene, things, outline)
        ]
        things += find_standing(scene, things, outline)
    progress(0.9)
    things = joined_to_tables(scene, share_out(scene, things)) if things else []
    if outline:
        things = [seat for thing in things for seat in separated(scene, thing, outline)]
    things = with_legs(scene, things)
    named = [
        replace(thing, concept=thing.concept or segmenter.name(_close_ups(scene, thing)))
        for thing in things
        if is_furniture(scene, thing.splats)
    ]
    return [thing for thing in named if thing.concept or thing.fit > CONVINCING]


def _close_ups(scene: Scene, thing: Thing) -> list[Picture]:
    """On white, as a shop would show it."""
    pictures = []
    for frame in sorted(scene.frames, key=lambda it: -it.totals[thing.splats].sum())[:CLOSE_UPS]:
        mask = frame.draw(thing.splats).astype(np.uint8)
        mask = cv2.resize(mask, frame.picture.shape[1::-1]).astype(np.uint8)
        left, top, width, height = cv2.boundingRect(mask)
        side = round(1.15 * max(width, height)) + 1
        picture = np.full((side, side, 3), 255, np.uint8)
        row, column = (side - height) // 2, (side - width) // 2
        window = np.s_[top : top + height, left : left + width]
        inside = mask[window] > 0
        picture[row : row + height, column : column + width][inside] = frame.picture[window][inside]
        pictures.append(picture)
    return pictures
