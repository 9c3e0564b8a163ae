"""Where the fighters start, which is also where the camera does."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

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
SEARCH_STEP = 0.15
DISTINCT = np.array([1.2, 0.28])  # along the line, and across it
FIGHT_SPAN = np.linspace(-1.3, 1.3, 9)
BODY_HEIGHTS = (0.1, 0.4, 0.8, 1.4)

LINES = 18
PLACES_PER_LINE = 4
PICTURE_WIDTH = 96


@dataclass(frozen=True, eq=False)
class Opening:
    middle: Array
    right: Array
    """Unit vector from the first fighter to the second."""
    room_to_move: float
    """From 0 to 1."""

    def spawns(self, scale: float) -> Array:
        return self.middle + np.outer([-0.5, 0.5], self.right) * SPAWN_GAP * scale


def openings_on(stage: shapely.Polygon, scale: float) -> list[Opening]:
    """For each direction, the few places with most room to sidestep and to back away."""
    grid = Grid.around(shapely.get_coordinates(stage), 0, SEARCH_STEP * scale)
    middles = grid.centres()[grid.covered_by(stage)]
    boundary = stage.boundary

    def clearance(places: Array) -> Array:
        inside = shapely.contains_xy(stage, places)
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
        for _ in range(PLACES_PER_LINE):
            if not room.any():
                break
            best = room.argmax()
            openings += [Opening(middles[best], side * right, room[best]) for side in (1, -1)]
            apart = (middles - middles[best]) @ np.array([right, (-right[1], right[0])]).T
            room[(np.abs(apart) < DISTINCT * scale).all(axis=1)] = 0
    return openings


def best_opening(
    openings: Sequence[Opening],
    splats: Splats,
    stage: shapely.Polygon,
    scale: float,
    sightings: Sequence[Sighting],
) -> Opening:
    cutaway = Cutaway(splats, stage, scale)

    def merit(opening: Opening) -> float:
        camera = fight_camera(opening.middle, opening.right, scale, PICTURE_WIDTH)
        view = sight(cutaway.facing(opening.middle, opening.right), camera)
        lane = opening.middle + np.outer(FIGHT_SPAN * scale, opening.right)
        bodies = np.vstack([at_height(lane, height * scale) for height in BODY_HEIGHTS])
        _, pixels, depths = view.locate(bodies)
        in_sight = 1 - np.mean(view.surface_depth(pixels) < 0.85 * depths)
        return float(appeal(view, sightings) * np.sqrt(opening.room_to_move) * in_sight**2)

    return max(openings, key=merit)
