"""The lengths in this package suit a room, filmed by somebody standing in it.

A table top is filmed from much closer. It is magnified until the phone is at a standing person's
hand, treated as a room, and the results are shrunk back.
"""

from collections.abc import Sequence

import numpy as np

from splat_fighter.contracts import ArenaPlay, CapturePose, Corner, Coverage, FloorPoint, Stage
from splat_fighter.splats import Splats

from .space import vector

LOWEST_IN_A_ROOM = 0.9
HAND_HELD_HEIGHT = 1.4
MOST_MAGNIFICATION = 20.0
DECIMALS = 4


def magnification(capture_path: Sequence[CapturePose]) -> float:
    height = float(np.median([pose.position[1] for pose in capture_path]))
    if height >= LOWEST_IN_A_ROOM:
        return 1.0
    return HAND_HELD_HEIGHT / max(height, HAND_HELD_HEIGHT / MOST_MAGNIFICATION)


def scaled_splats(splats: Splats, factor: float) -> Splats:
    return splats if factor == 1 else splats.transformed(np.diag([factor, factor, factor, 1]))


def scaled_path(capture_path: Sequence[CapturePose], factor: float) -> list[CapturePose]:
    return [
        pose.model_copy(update={"position": vector(np.multiply(pose.position, factor))})
        for pose in capture_path
    ]


def _scaled_point[Point: FloorPoint](point: Point, factor: float) -> Point:
    x, z = round(point.x * factor, DECIMALS), round(point.z * factor, DECIMALS)
    return point.model_copy(update={"x": x, "z": z})


def scaled_coverage(coverage: Coverage, factor: float) -> Coverage:
    return Coverage(
        corner=_scaled_point(coverage.corner, factor),
        across=_scaled_point(coverage.across, factor),
        down=_scaled_point(coverage.down, factor),
        height=coverage.height * factor,
        doubts=coverage.doubts,
    )


def scaled_play(play: ArenaPlay, factor: float) -> ArenaPlay:
    """Magnified fighters may be larger than life, so this skips the contract's checks."""

    def ring(corners: list[Corner]) -> list[Corner]:
        return [_scaled_point(corner, factor) for corner in corners]

    return ArenaPlay.model_construct(
        stage=Stage(outline=ring(play.stage.outline), holes=[ring(h) for h in play.stage.holes]),
        spawns=(_scaled_point(play.spawns[0], factor), _scaled_point(play.spawns[1], factor)),
        fighter_scale=round(play.fighter_scale * factor, DECIMALS),
    )
