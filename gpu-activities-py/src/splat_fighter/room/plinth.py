"""A splat of one thing has no room around it. It is stood on a floor, as a monument."""

import numpy as np

from splat_fighter.contracts import CapturePose
from splat_fighter.splats import Splats

from .grid import Grid
from .level import LevelledRoom
from .life_size import HAND_HELD_HEIGHT
from .paving import discs
from .space import Array, at_height, turn_up, vector
from .upright import box_of

# Metres.
LONGEST_SIDE = 2.6
MARGIN = 3.6
TILE = 0.06
SLAB = 0.9
SET_BACK = 2.6

SHADES = (0.3, 0.38)
TINT = 0.25
VIEWS = 32
FIELD_OF_VIEW = (80.0, 60.0)


def on_a_plinth(splats: Splats, core: Splats, up: Array) -> LevelledRoom:
    """`core` is the splats without their strays."""
    transform = np.eye(4)
    transform[:3, :3] = turn_up(up)
    points = core.transformed(transform).positions.astype(np.float64)
    low, high = box_of(points, core.opacities.astype(np.float64))
    scale = LONGEST_SIDE / np.max(high - low)
    foot = np.array([(low[0] + high[0]) / 2, np.percentile(points[:, 1], 0.2), (low + high)[2] / 2])
    transform[:3] = scale * np.column_stack([transform[:3, :3], -foot])
    radius = scale * float(np.max((high - low)[[0, 2]])) / 2
    floor = _slabs(radius + MARGIN, core.colours.mean(axis=0).astype(np.float64))
    return LevelledRoom(
        splats=Splats.concatenate([splats.transformed(transform), floor]),
        transform=transform,
        capture_path=_circling(radius + SET_BACK),
        scale_source="monument",
        notes=["The splat shows a thing rather than a room, so it was given a floor to stand on."],
    )


def _slabs(radius: float, colour: Array) -> Splats:
    """A round, chequered floor with a hint of the thing's colour."""
    places = Grid.around(np.zeros((1, 2)), radius, TILE).centres().reshape(-1, 2)
    places = places[np.linalg.norm(places, axis=1) < radius]
    shades = np.take(SHADES, (places // SLAB).sum(axis=1).astype(int) % 2)
    colours = shades[:, None] + TINT * (colour - colour.mean())
    return discs(places, TILE, np.clip(colours, 0, 1), np.ones(len(places)))


def _circling(radius: float) -> list[CapturePose]:
    poses = []
    for number, angle in enumerate(np.linspace(0, 2 * np.pi, VIEWS, endpoint=False), start=1):
        outwards = np.array([np.sin(angle), np.cos(angle)])
        forward = at_height(-outwards, -0.3)
        poses.append(
            CapturePose(
                source=f"view {number}",
                position=vector(at_height(radius * outwards, HAND_HELD_HEIGHT)),
                forward=vector(forward / np.linalg.norm(forward)),
                field_of_view=FIELD_OF_VIEW,
            )
        )
    return poses
