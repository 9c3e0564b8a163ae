"""Finds all that decides a match: the stage, the spawns and the fighters' size."""

from collections.abc import Sequence

from splat_fighter.contracts import ArenaPlay, CapturePose, FloorPoint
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


def find_stage(master: Splats, capture_path: Sequence[CapturePose]) -> ArenaPlay:
    larger = magnification(capture_path)
    play = _in_a_room(scaled_splats(master, larger), scaled_path(capture_path, larger))
    return scaled_play(play, 1 / larger)


def _in_a_room(master: Splats, capture_path: Sequence[CapturePose]) -> ArenaPlay:
    sightings = retrace(master, capture_path, PICTURE_SIDE)
    survey = survey_floor(master, sightings)
    chosen: tuple[ArenaPlay, float] | None = None
    for stage, scale in stages_by_scale(survey):
        if chosen and scale > SMALLER * chosen[0].fighter_scale:
            continue
        if not (openings := openings_on(stage, scale)):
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
