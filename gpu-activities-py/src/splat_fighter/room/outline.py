"""The stage's polygon, and how big its fighters can be."""

from collections.abc import Iterator

import numpy as np
import shapely
from shapely import Polygon

from splat_fighter.contracts import Corner, Stage

from .space import Array, Mask
from .survey import Survey

# Metres at life size. All shrink with the fighters.
BODY_RADIUS = 0.25
JAB_RANGE = 1.0
SHORTEST_STAGE = 6 * JAB_RANGE
NARROWEST_PASSAGE = 0.7

SMALLEST_FIGHTER_SCALE = 0.15
NARROWEST_DOORWAY = 0.25
MOST_CORNERS = 40
MOST_HOLES = 5
FINEST_DETAIL = 0.08
WALL_REACH = 0.3
LEAST_WITHIN_REACH = 0.7
"""Of the floor without its light furniture. Less, and that furniture bars the way."""


def stages_by_scale(survey: Survey) -> Iterator[tuple[Polygon, float]]:
    """Stages that are long enough for their fighters' scale, from the largest scale down.

    Furniture that can be thrown is not on the stage, but does not count against its length.
    """
    floor = cleared = _main_floor(survey.free, survey)
    if survey.throwable.any():
        cleared = _main_floor(survey.free | survey.throwable, survey)
    longest = min(1, 2 * shapely.minimum_bounding_radius(cleared) / SHORTEST_STAGE)

    def stage_on(region: Polygon, scale: float) -> Polygon:
        return _simplified(_best_filmed(_wide_parts(region, NARROWEST_PASSAGE * scale), survey))

    for percent in range(int(100 * longest), round(100 * SMALLEST_FIGHTER_SCALE) - 1, -1):
        scale = percent / 100
        stage = stage_on(floor, scale)
        whole = stage if cleared is floor else stage_on(cleared, scale)
        is_within_reach = (stage & whole).area >= LEAST_WITHIN_REACH * whole.area
        if is_within_reach and longest_line(whole) >= SHORTEST_STAGE * scale:
            yield stage, scale


def longest_line(stage: Polygon) -> float:
    """The length of the longest straight line on the stage."""
    if stage.is_empty:
        return 0
    radius = shapely.minimum_bounding_radius(stage)
    middle = shapely.get_coordinates(shapely.minimum_bounding_circle(stage).centroid)[0]
    along = np.exp(1j * np.radians(np.arange(0, 180, 4)))[:, None, None]
    ends = along * radius * (np.array([-1, 1]) + 1j * np.linspace(-1, 1, 41)[:, None])
    lines = shapely.linestrings(middle + np.stack([ends.real, ends.imag], -1).reshape(-1, 2, 2))
    return float(shapely.length(shapely.get_parts(shapely.intersection(lines, stage))).max())


def describe(stage: Polygon, survey: Survey) -> Stage:
    near_obstacle = survey.grid.grown(survey.blocked, WALL_REACH)

    def corners(ring: shapely.LinearRing) -> list[Corner]:
        places = shapely.get_coordinates(ring)
        edges = np.linspace(places[:-1], places[1:], 9, axis=1)
        return [
            Corner(x=x, z=z, wall=bool(survey.grid.look_up(near_obstacle, edge).mean() > 0.5))
            for (x, z), edge in zip(np.round(places[:-1], 3).tolist(), edges, strict=True)
        ]

    return Stage(outline=corners(stage.exterior), holes=[corners(h) for h in stage.interiors])


def polygon_of(stage: Stage) -> Polygon:
    def places(ring: list[Corner]) -> Array:
        return np.array([(corner.x, corner.z) for corner in ring])

    return Polygon(places(stage.outline), [places(hole) for hole in stage.holes])


def _main_floor(free: Mask, survey: Survey) -> Polygon:
    """The best-filmed stretch of free floor. Only furniture makes a hole in it."""
    floor = _best_filmed(_wide_parts(survey.grid.region(free), NARROWEST_DOORWAY), survey)
    blocked = survey.grid.region(survey.blocked)
    holes = [hole for hole in floor.interiors if Polygon(hole).intersects(blocked)]
    return Polygon(floor.exterior, holes)


def _best_filmed(parts: list[Polygon], survey: Survey) -> Polygon:
    """Empty if no part was filmed at all."""
    filmed = survey.grid.centres()[survey.filmed]
    witnesses = survey.witnesses[survey.filmed]
    return max([Polygon(), *parts], key=lambda p: witnesses[shapely.contains_xy(p, filmed)].sum())


def _wide_parts(region: shapely.Geometry, width: float) -> list[Polygon]:
    """The parts within which a disc of this width can roam."""
    cores = shapely.get_parts(shapely.buffer(region, -width / 2, quad_segs=3)).tolist()
    return [_largest(core.buffer(width / 2, quad_segs=3)) for core in cores]


def _largest(region: shapely.Geometry) -> Polygon:
    parts = [part for part in shapely.get_parts(region) if isinstance(part, Polygon)]
    return max(parts, key=lambda part: part.area, default=Polygon())


def _simplified(stage: Polygon) -> Polygon:
    """Drops the corners that matter least, by the area that each one changes (Visvalingam)."""
    tolerance = FINEST_DETAIL
    while not stage.is_empty:
        simple = _largest(shapely.coverage_simplify(stage, tolerance))
        if shapely.get_num_coordinates(simple) - 1 - len(simple.interiors) <= MOST_CORNERS:
            return simple
        if len(stage.interiors) > MOST_HOLES:
            holes = sorted(stage.interiors, key=lambda hole: Polygon(hole).area)
            stage = Polygon(stage.exterior, holes[1:])
        else:
            tolerance *= 1.2
    return stage
