"""From a capture's arbitrary axes and scale into arena space."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from splat_fighter.capture import Capture, View
from splat_fighter.contracts import CapturePose
from splat_fighter.splats import Splats

from .floor import find_floor
from .gravity import find_up
from .space import UP, Array, vector

HAND_HELD_HEIGHT = 1.4
"""Metres. The median camera is taken to be this high, which sets the room's scale."""
TRUSTED_SIGHTINGS = 3


@dataclass(frozen=True, eq=False)
class LevelledRoom:
    splats: Splats
    transform: Array
    """(4, 4) from the capture's space to arena space."""
    capture_path: list[CapturePose]


def level_room(capture: Capture, splats: Splats) -> LevelledRoom:
    transform = arena_transform(capture)
    path = [_pose(view, transform) for view in capture.views]
    return LevelledRoom(splats.transformed(transform), transform, path)


def arena_transform(capture: Capture) -> Array:
    """Puts the origin on the floor under the cameras' middle, and the first view towards -z."""
    cameras = np.array([view.camera.position for view in capture.views])
    upright = _turn_up(find_up(capture.views))
    floor = find_floor(_trusted_points(capture) @ upright.T, cameras @ upright.T)
    up, on_floor = floor.normal @ upright, floor.point @ upright

    heights = (cameras - on_floor) @ up
    origin = cameras.mean(axis=0) - heights.mean() * up
    level = _turn_up(up)
    x, _, z = level @ capture.views[0].camera.rotation[2]
    heading = Rotation.from_rotvec(np.arctan2(x, -z) * UP).as_matrix()

    transform = np.eye(4)
    transform[:3, :3] = HAND_HELD_HEIGHT / np.median(heights) * heading @ level
    transform[:3, 3] = -transform[:3, :3] @ origin
    return transform


def _turn_up(up: Array) -> Array:
    return np.asarray(Rotation.align_vectors(UP, up)[0].as_matrix())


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
