"""Makes a trained room fit to be seen from the fight camera."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from splat_fighter.contracts import ArenaLight, ArenaPlay, CapturePose, Coverage
from splat_fighter.splats import Splats

from .backdrop import bare_room
from .coverage import measure_coverage
from .enclosure import enclose, squeezed_into
from .floaters import find_floaters, find_scraps
from .grid import Grid
from .life_size import magnification, scaled_coverage, scaled_path, scaled_play, scaled_splats
from .light import PROBE_HEIGHT
from .merging import merged
from .outline import polygon_of
from .paving import pave
from .shapes import surface_areas
from .sightings import MOST_SIGHTINGS, Sighting, retrace, sight, spread_out
from .sound_floor import FLOOR_HAZE, find_sound_floor
from .space import Mask, at_height, camera_at, spawn_places
from .survey import FLOOR_BAND, PICTURE_SIDE, Survey, survey_floor

FARTHEST = 15.0
PHONE_CLEARANCE = 0.25
CLEAR_HEIGHT = 1.9
# Plans are a cell or two out, and furniture must keep its faces.
FURNITURE_MARGIN = 0.12
APRON = 1.5
FLOOR_PICTURE_SIDE = 960
FLOOR_SHARE = (0.18, 0.25)  # of the cap: the least, and the most where the room leaves space
BACKDROP_SHARE = 0.03
# Trained splats are at their cap, and lose only the faintest. An imported scene can be far over it.
MERGE_BEYOND = 1.5
LEAST_PAVED = 0.4  # of those shares, however much of the trained floor stays
VISIBLE_SIGMAS = 2.0
SHRINK_STEP = 0.7
MOST_SHRINKS = 6


@dataclass(frozen=True)
class CroppedRoom:
    splats: Splats
    coverage: Coverage


def crop_room(
    master: Splats,
    capture_path: Sequence[CapturePose],
    play: ArenaPlay,
    light: ArenaLight,
    splat_cap: int,
) -> CroppedRoom:
    """The room as players get it: at most `splat_cap` splats, with its new floor and backdrop."""
    larger = magnification(capture_path)
    master, capture_path = scaled_splats(master, larger), scaled_path(capture_path, larger)
    play = scaled_play(play, larger)

    seen = retrace(master, capture_path, PICTURE_SIDE)
    survey, stage = survey_floor(master, seen), polygon_of(play.stage)
    phone = KDTree([pose.position for pose in capture_path])
    sound = find_sound_floor(master, survey.grid)
    standing = _cleared(master, phone, seen, survey, stage)
    apron = shapely.get_coordinates(stage.buffer(APRON * play.fighter_scale))
    box = enclose(standing, np.vstack([phone.data, at_height(apron, 0)]))
    coverage = measure_coverage(standing, box, seen)
    room = Splats.concatenate([squeezed_into(box, standing, phone), sound.splats])

    # One at a time: at this size, all the pictures together would take most of a gigabyte.
    sightings = (
        sight(master, camera_at(pose, FLOOR_PICTURE_SIDE))
        for pose in spread_out(capture_path, MOST_SIGHTINGS)
    )
    budget = _paving_budget(survey, sound.cells, len(room), splat_cap)
    floor = pave(sightings, survey, box.footprint(), sound.cells, budget)

    eye = at_height(spawn_places(play).mean(axis=0), PROBE_HEIGHT)
    backdrop = bare_room(room, box, eye, light.backdrop, int(BACKDROP_SHARE * splat_cap))

    left = splat_cap - len(floor) - len(backdrop)
    if len(room) > MERGE_BEYOND * left:
        room = merged(room, left, eye)
    whole = Splats.concatenate([_most_visible(room, phone, left), floor, backdrop])
    return CroppedRoom(scaled_splats(whole, 1 / larger), scaled_coverage(coverage, 1 / larger))


def _cleared(
    master: Splats, phone: KDTree, seen: Sequence[Sighting], survey: Survey, stage: shapely.Polygon
) -> Splats:
    """What stands on the floor, without litter, and with nothing in the air over the stage."""
    grid = survey.grid
    on_stage = grid.covered_by(stage)
    around_stage = ndimage.binary_propagation(on_stage, mask=survey.free)
    open_air = around_stage & ~grid.grown(survey.blocked, FURNITURE_MARGIN)
    from_phone = np.asarray(phone.query(master.positions)[0])
    room = master.take((from_phone > PHONE_CLEARANCE) & (from_phone < FARTHEST))
    room = room.take(~_in_the_way(room, survey, open_air, on_stage))
    room = room.take(~find_floaters(room, seen))
    return _drawn_in(room.take(~find_scraps(room)), grid, open_air)


def _paving_budget(survey: Survey, sound: Mask, room_count: int, splat_cap: int) -> int:
    unpaved = np.mean(sound[survey.filmed]) if survey.filmed.any() else 0.0
    shares = np.multiply(FLOOR_SHARE, max(1 - unpaved, LEAST_PAVED))
    return int(np.clip(splat_cap - room_count, *shares * splat_cap))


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
