"""Where the fighters start, which is also where the camera does."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from splat_fighter.splats import Splats

from .cutaway import Cutaway
from .fight_camera import fight_camera
from .grid import Grid
from .outline import BODY_RADIUS
from .sightings import Sighting, appeal, sight
from .space import Array, at_height

# Metres at life size. All shrink with the fighters.
SPAWN_GAP = 2.2
SPAWN_CLEARANCE = 0.4
AMPLE_CLEARANCE = 1.2
PROP_REACH = 0.6
OUT_OF_REACH = 0.15
SEARCH_STEP = 0.15
DISTINCT = np.array([1.2, 0.28])  # along the line, and across it
SAME_PLACE = 1.2
FIGHT_SPAN = np.linspace(-1.3, 1.3, 9)
BODY_HEIGHTS = (0.1, 0.4, 0.8, 1.4)

LINES = 18
PLACES_PER_LINE = 4
PICTURE_WIDTH = 96
FINALISTS = 5
ALL_ROUND = np.array([(np.cos(turn), np.sin(turn)) for turn in np.radians(range(0, 360, 60))])


@dataclass(frozen=True, eq=False)
class Opening:
    middle: Array
    right: Array
    """Unit vector from the first fighter to the second."""
    room_to_move: float
    """From 0 to 1."""

    def spawns(self, scale: float) -> Array:
        return self.middle + np.outer([-0.5, 0.5], self.right) * SPAWN_GAP * scale


def openings_on(stage: shapely.Polygon, scale: float, props: BaseGeometry) -> list[Opening]:
    """For each direction, the few places with most room to sidestep and to back away.

    One at which a fighter, best the first, can reach one of the `props` counts for much more.
    """
    grid = Grid.around(shapely.get_coordinates(stage), 0, SEARCH_STEP * scale)
    free = stage if props.is_empty else stage.difference(props)
    if free.is_empty:
        return []
    middles = grid.centres()[grid.covered_by(free)]
    boundary = free.boundary

    def clearance(places: Array) -> Array:
        inside = shapely.contains_xy(free, places)
        return np.asarray(inside * shapely.distance(shapely.points(places), boundary) / scale)

    openings = []
    for angle in np.linspace(0, np.pi, LINES, endpoint=False):
        right = np.array([np.cos(angle), np.sin(angle)])
        half = right * SPAWN_GAP * scale / 2
        ends = np.minimum(clearance(middles - half), clearance(middles + half))
        lanes = shapely.linestrings(np.stack([middles - half, middles + half], axis=1))
        lane = shapely.distance(lanes, boundary) / scale
        behind = np.minimum(clearance(middles - 1.8 * half), clearance(middles + 1.8 * half))
        room = np.minimum([lane, behind], AMPLE_CLEARANCE).mean(axis=0) / AMPLE_CLEARANCE
        room[(ends < SPAWN_CLEARANCE + 0.01) | (lane < BODY_RADIUS)] = 0
        in_reach = np.ones((2, len(middles)), bool)
        if not props.is_empty:
            spawns = shapely.points(np.stack([middles - half, middles + half]))
            in_reach &= shapely.distance(spawns, props) / scale < BODY_RADIUS + PROP_REACH
        room *= np.where(in_reach.any(axis=0), 1, OUT_OF_REACH)
        for _ in range(PLACES_PER_LINE):
            if not room.any():
                break
            best = room.argmax()
            openings += [
                Opening(middles[best], side * right, room[best] * (1 if first else OUT_OF_REACH))
                for side, first in zip((1, -1), in_reach[:, best], strict=True)
            ]
            apart = (middles - middles[best]) @ np.array([right, (-right[1], right[0])]).T
            room[(np.abs(apart) < DISTINCT * scale).all(axis=1)] = 0
    return openings


def is_corridor(openings: Sequence[Opening]) -> bool:
    """Whether there are many directions in which the fighters do not fit at all."""
    return len({tuple(opening.right) for opening in openings}) < 0.75 * 2 * LINES


def best_opening(
    openings: Sequence[Opening],
    splats: Splats,
    stage: shapely.Polygon,
    scale: float,
    sightings: Sequence[Sighting],
) -> tuple[Opening, float]:
    """With its first view's merit. Fighters circle, so the way round counts as much as that."""
    cutaway = Cutaway(splats, stage, scale)

    def view_of(middle: Array, right: Array) -> Sighting:
        return sight(
            cutaway.facing(middle, right), fight_camera(middle, right, scale, PICTURE_WIDTH)
        )

    def at_first(opening: Opening) -> float:
        view = view_of(opening.middle, opening.right)
        lane = opening.middle + np.outer(FIGHT_SPAN * scale, opening.right)
        bodies = np.vstack([at_height(lane, height * scale) for height in BODY_HEIGHTS])
        _, pixels, depths = view.locate(bodies)
        in_sight = 1 - np.mean(view.surface_depth(pixels) < 0.85 * depths)
        return float(appeal(view, sightings) * np.sqrt(opening.room_to_move) * in_sight**2)

    def all_round(middle: Array) -> float:
        return float(np.mean([appeal(view_of(middle, right), sightings) for right in ALL_ROUND]))

    finalists: list[tuple[float, Opening]] = []
    scored = [(at_first(opening), opening) for opening in openings]
    for merit, opening in sorted(scored, key=lambda pair: -pair[0]):
        apart = [np.linalg.norm(opening.middle - other.middle) for _, other in finalists]
        if len(finalists) < FINALISTS and min(apart, default=np.inf) > SAME_PLACE * scale:
            finalists.append((merit, opening))
    merit, opening = max(finalists, key=lambda pair: pair[0] * all_round(pair[1].middle))
    return opening, merit
