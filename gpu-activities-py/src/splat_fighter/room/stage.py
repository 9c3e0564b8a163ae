"""Finds all that decides a match: the stage, the spawns and the fighters' size."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from splat_fighter.contracts import (
    HEAVIEST_THROWN,
    ArenaPlay,
    CapturePose,
    FloorPoint,
    PlayProp,
    StageLayout,
)
from splat_fighter.splats import Splats

from .life_size import magnification, scaled_path, scaled_play, scaled_splats
from .outline import describe, stages_by_scale
from .sightings import retrace
from .space import no_floor
from .spawns import best_opening, is_corridor, openings_on
from .survey import PICTURE_SIDE, survey_floor

# A corridor is filmed along its length, and the camera can look that way only if the fighters fit
# across it. They shrink by this much again for as long as that makes the opening so much better.
SMALLER, WORTH_SHRINKING = 0.8, 1.8
HOLE_SLACK, MOSTLY_PROP = 0.15, 0.7


def find_stage(
    master: Splats,
    capture_path: Sequence[CapturePose],
    props: Sequence[PlayProp] = (),
    layout: StageLayout | None = None,
) -> ArenaPlay:
    """The master is without the props that can be thrown. An owner's `layout` stands."""
    light = [prop for prop in props if prop.kilograms <= HEAVIEST_THROWN]
    if layout:
        play = _opened_under(_footprints(light, 1), layout)
    else:
        larger = magnification(capture_path)
        master, capture_path = scaled_splats(master, larger), scaled_path(capture_path, larger)
        play = scaled_play(_in_a_room(master, capture_path, _footprints(light, larger)), 1 / larger)
    return play.model_copy(update={"props": list(props)}) if props else play


def _footprints(props: Sequence[PlayProp], factor: float) -> BaseGeometry:
    spines = [factor * np.array([(end.x, end.z) for end in prop.spine]) for prop in props]
    radii = [factor * prop.radius for prop in props]
    return shapely.union_all(shapely.buffer(list(map(shapely.LineString, spines)), radii))


def _opened_under(props: BaseGeometry, layout: StageLayout) -> ArenaPlay:
    """Without the holes that were there for what is now a prop."""
    shapes = [shapely.Polygon([(c.x, c.z) for c in hole]) for hole in layout.stage.holes]
    holes = [
        hole
        for hole, shape in zip(layout.stage.holes, shapes, strict=True)
        if (shape & props.buffer(HOLE_SLACK)).area < MOSTLY_PROP * shape.area
    ]
    stage = layout.stage.model_copy(update={"holes": holes})
    return ArenaPlay(stage=stage, spawns=layout.spawns, fighter_scale=layout.fighter_scale)


def _in_a_room(
    master: Splats, capture_path: Sequence[CapturePose], props: BaseGeometry
) -> ArenaPlay:
    sightings = retrace(master, capture_path, PICTURE_SIDE)
    survey = survey_floor(master, sightings)
    chosen: tuple[ArenaPlay, float] | None = None
    for stage, scale in stages_by_scale(survey):
        if chosen and scale > SMALLER * chosen[0].fighter_scale:
            continue
        if not (openings := openings_on(stage, scale, props)):
            continue
        opening, merit = best_opening(openings, master, stage, scale, sightings)
        if chosen and merit < WORTH_SHRINKING * chosen[1]:
            break
        first, second = (FloorPoint(x=x, z=z) for x, z in opening.spawns(scale).round(3))
        play = ArenaPlay(stage=describe(stage, survey), spawns=(first, second), fighter_scale=scale)
        chosen = play, merit
        if not is_corridor(openings):
            break
    if chosen is None:
        raise no_floor()
    return chosen[0]
