"""Makes a trained room fit to be seen from the fight camera."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from splat_fighter.contracts import ArenaPlay, CapturePose
from splat_fighter.splats import Splats

from .grid import Grid
from .outline import polygon_of
from .paving import pave
from .sightings import MOST_SIGHTINGS, retrace, sight, spread_out
from .space import Mask, camera_at
from .survey import FLOOR_BAND, PICTURE_SIDE, Survey, surface_areas, survey_floor

FARTHEST = 15.0
PHONE_CLEARANCE = 0.25
FLOOR_HAZE = 0.025
CLEAR_HEIGHT = 1.9
# Plans are a cell or two out, and furniture must keep its faces.
FURNITURE_MARGIN = 0.12
APRON = 1.5
FLOOR_PICTURE_SIDE = 960
FLOOR_SHARE = (0.18, 0.25)  # of the cap: the least, and the most where the room leaves space
VISIBLE_SIGMAS = 2.0
SHRINK_STEP = 0.7
MOST_SHRINKS = 6


def crop_room(
    master: Splats, capture_path: Sequence[CapturePose], play: ArenaPlay, splat_cap: int
) -> Splats:
    """The room as players get it: at most `splat_cap` splats, its new floor included."""
    survey = survey_floor(master, retrace(master, capture_path, PICTURE_SIDE))
    grid, stage = survey.grid, polygon_of(play.stage)
    on_stage = grid.covered_by(stage)
    around_stage = ndimage.binary_propagation(on_stage, mask=survey.free)
    open_air = around_stage & ~grid.grown(survey.blocked, FURNITURE_MARGIN)

    phone = KDTree([pose.position for pose in capture_path])
    from_phone = np.asarray(phone.query(master.positions)[0])
    room = master.take((from_phone > PHONE_CLEARANCE) & (from_phone < FARTHEST))
    room = room.take(~_in_the_way(room, survey, open_air, on_stage))
    room = _drawn_in(room, grid, open_air)

    # One at a time: at this size, all the pictures together would take most of a gigabyte.
    sightings = (
        sight(master, camera_at(pose, FLOOR_PICTURE_SIDE))
        for pose in spread_out(capture_path, MOST_SIGHTINGS)
    )
    budget = int(np.clip(splat_cap - len(room), *np.multiply(FLOOR_SHARE, splat_cap)))
    floor = pave(sightings, survey, _ground(survey, stage, play.fighter_scale), budget)
    return Splats.concatenate([_most_visible(room, phone, splat_cap - len(floor)), floor])


def _most_visible(splats: Splats, phone: KDTree, count: int) -> Splats:
    """Ranks by opacity more than by size, because small opaque splats carry the detail."""
    apparent_size = np.sqrt(surface_areas(splats)) / phone.query(splats.positions)[0]
    return splats.take(np.sort(np.argsort(-splats.opacities * apparent_size)[:count]))


def _in_the_way(splats: Splats, survey: Survey, open_air: Mask, on_stage: Mask) -> Mask:
    """Under the floor, in the old floor's haze, or hanging over open floor."""
    places, heights = splats.positions[:, [0, 2]], splats.positions[:, 1]
    underfoot = on_stage & ~survey.grid.grown(survey.blocked, survey.grid.cell)
    return (
        (heights < FLOOR_HAZE)
        | (heights < FLOOR_BAND[1]) & survey.grid.look_up(underfoot, places)
        | (heights < CLEAR_HEIGHT) & survey.grid.look_up(open_air, places)
    )


def _drawn_in(splats: Splats, grid: Grid, open_air: Mask) -> Splats:
    """Shortens the needles and clouds that reach into the open from the walls and furniture."""
    axes = Rotation.from_quat(splats.rotations, scalar_first=True).as_matrix()
    log_scales = splats.log_scales.copy()
    for axis in range(3):
        suspects = np.flatnonzero(VISIBLE_SIGMAS * splats.scales[:, axis] > grid.cell)
        for _ in range(MOST_SHRINKS):
            reach = VISIBLE_SIGMAS * np.exp(log_scales[suspects, axis, None])
            intrudes = np.zeros(len(suspects), bool)
            for share in (-1, -0.5, 0.5, 1):
                tips = splats.positions[suspects] + share * reach * axes[suspects, :, axis]
                intrudes |= grid.look_up(open_air, tips[:, [0, 2]]) & (tips[:, 1] < CLEAR_HEIGHT)
            suspects = suspects[intrudes]
            log_scales[suspects, axis] += np.log(SHRINK_STEP)
    return replace(splats, log_scales=log_scales)


def _ground(survey: Survey, stage: shapely.Polygon, scale: float) -> Mask:
    """Under the whole room, and as far round the stage as the fight camera sees the floor."""
    room = survey.grid.centres()[survey.blocked | survey.free]
    extent = shapely.MultiPoint(room).convex_hull | stage.buffer(APRON * scale)
    return survey.grid.covered_by(extent)
