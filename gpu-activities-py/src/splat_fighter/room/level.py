"""From a capture's arbitrary axes and scale into arena space."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from splat_fighter.capture import Capture, View
from splat_fighter.contracts import CapturePose
from splat_fighter.splats import Splats

from .depth_cue import DepthModel, units_per_metre
from .floor import Plane, find_floor
from .furnishings import height_cues
from .gravity import checked_by_walk, find_up
from .life_size import HAND_HELD_HEIGHT, scaled_path, scaled_splats
from .scale import CAMERA, CLOSE_UP_CAMERA, MEASURED_METRE, Cue, weigh
from .sightings import retrace
from .space import UP, Array, turn_up, vector
from .table_top import find_table_top

TRUSTED_SIGHTINGS = 3
PICTURE_SIDE = 160
NOTEWORTHY_DOUBT = 0.25


@dataclass(frozen=True, eq=False)
class LevelledRoom:
    splats: Splats
    transform: Array
    """(4, 4) from the capture's space to arena space."""
    capture_path: list[CapturePose]
    scale_source: str
    notes: list[str]
    """For the uploader."""


def level_room(
    capture: Capture, splats: Splats, depth_model: DepthModel | None = None
) -> LevelledRoom:
    """Puts the origin on the floor under the cameras' middle, and the first view towards -z."""
    points = _trusted_points(capture)
    cameras = np.array([view.camera.position for view in capture.views])
    up, doubt = checked_by_walk(find_up(capture.views), cameras, points)
    upright = turn_up(up)
    points, cameras = points @ upright.T, cameras @ upright.T
    forwards = np.array([view.camera.rotation[2] for view in capture.views]) @ upright.T
    table = find_table_top(points, cameras, forwards, doubt)

    transform = _standing_on(table or find_floor(points, cameras, doubt), cameras, forwards[0])
    transform[:3, :3] = transform[:3, :3] @ upright
    path = [_pose(view, transform) for view in capture.views]
    guessed = splats.transformed(transform)
    if table:
        room = sized(guessed, transform, path, [Cue(HAND_HELD_HEIGHT, CLOSE_UP_CAMERA)], "close-up")
        room.notes.insert(0, "This looks like a table top, so the fighters are action figures.")
        return room
    cues = [Cue(HAND_HELD_HEIGHT, CAMERA), *height_cues(retrace(guessed, path, PICTURE_SIDE))]
    source = "furniture" if cues[1:] else "camera height"
    if depth_model and (metre := units_per_metre(capture, depth_model)):
        cues.append(Cue(metre * float(np.linalg.norm(transform[0, :3])), MEASURED_METRE))
        source = "depth model"
    return sized(guessed, transform, path, cues, source)


def sized(
    splats: Splats, transform: Array, path: Sequence[CapturePose], cues: Sequence[Cue], source: str
) -> LevelledRoom:
    """A level room at a first guess of its scale, brought to the scale that the cues suggest."""
    scale = weigh(cues)
    factor = scale.metres_per_unit
    notes = []
    if scale.doubt > NOTEWORTHY_DOUBT:
        notes.append("Its size is a rough guess. You can correct that on the arena's page.")
    return LevelledRoom(
        splats=scaled_splats(splats, factor),
        transform=np.diag([factor, factor, factor, 1]) @ transform,
        capture_path=scaled_path(path, factor),
        scale_source=source,
        notes=notes,
    )


def _standing_on(floor: Plane, cameras: Array, first_forward: Array) -> Array:
    """With the median camera at a standing person's hand."""
    heights = (cameras - floor.point) @ floor.normal
    origin = cameras.mean(axis=0) - heights.mean() * floor.normal
    level = turn_up(floor.normal)
    x, _, z = level @ first_forward
    heading = Rotation.from_rotvec(np.arctan2(x, -z) * UP).as_matrix()
    transform = np.eye(4)
    transform[:3, :3] = HAND_HELD_HEIGHT / np.median(heights) * heading @ level
    transform[:3, 3] = -transform[:3, :3] @ origin
    return transform


def _trusted_points(capture: Capture) -> Array:
    """A point found in only two pictures may be a false match, anywhere along its ray."""
    seen = np.concatenate([view.seen for view in capture.views])
    trusted = np.bincount(seen, minlength=len(capture.points)) >= TRUSTED_SIGHTINGS
    return capture.points[trusted] if trusted.mean() > 0.25 else capture.points


def _pose(view: View, transform: Array) -> CapturePose:
    camera = view.camera
    forward = transform[:3, :3] @ camera.rotation[2]
    spans = np.array([camera.width / camera.fx, camera.height / camera.fy])
    across, up = np.round(np.degrees(2 * np.arctan(spans / 2)), 2).tolist()
    return CapturePose(
        source=view.source,
        position=vector(transform[:3, :3] @ camera.position + transform[:3, 3]),
        forward=vector(forward / np.linalg.norm(forward)),
        field_of_view=(across, up),
    )
