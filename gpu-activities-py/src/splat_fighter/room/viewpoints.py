"""Places from which a splat looks right, for one that came without its cameras."""

import cv2
import numpy as np

from splat_fighter.contracts import CapturePose
from splat_fighter.splats import Splats

from .life_size import HAND_HELD_HEIGHT
from .sightings import OPAQUE, sight, spread_out
from .space import Array, at_height, camera_at, no_floor, vector
from .upright import box_of

FIELD_OF_VIEW = (75.0, 55.0)
PITCH = np.radians(-20)
HEADINGS = np.radians(np.arange(0, 360, 45))
PLACES = 48
BEYOND = 0.5
"""Metres. A room that was filmed from one side was filmed from outside its splats."""
PICTURE_SIDE = 128
DARK = 0.2
NEAREST_GOOD, FARTHEST_GOOD = 0.9, 3.0
REFINEMENTS = 3
WORTH_KEEPING = 0.25
"""Of the best view's merit."""
MOST = 64


def choose_viewpoints(splats: Splats) -> list[CapturePose]:
    """The splats are level, and at about life size."""
    solid = splats.positions[splats.opacities > 0.3].astype(np.float64)
    if not len(solid):
        raise no_floor()
    low, high = box_of(solid[:, [0, 2]], np.ones(len(solid)))
    spacing = np.sqrt(np.prod(high - low + 2 * BEYOND) / PLACES)
    ticks = [
        np.arange(a - BEYOND + spacing / 2, b + BEYOND, spacing)
        for a, b in zip(low, high, strict=True)
    ]
    eyes = at_height(np.stack(np.meshgrid(*ticks), axis=-1).reshape(-1, 2), HAND_HELD_HEIGHT)
    candidates = [_pose(eye, heading) for eye in eyes for heading in HEADINGS]
    merits = np.array([_merit(splats, pose) for pose in candidates])
    if not merits.any():
        raise no_floor()
    # The best views are narrow peaks, which a grid only comes near.
    random = np.random.default_rng(0)
    for _ in range(REFINEMENTS):
        better = [_near(candidates[best], spacing, random) for best in np.argsort(-merits)[:MOST]]
        candidates += better
        merits = np.append(merits, [_merit(splats, pose) for pose in better])
    ranked = np.argsort(-merits)[: np.count_nonzero(merits > WORTH_KEEPING * merits.max())]
    chosen = spread_out([candidates[index] for index in ranked], MOST)
    return [
        pose.model_copy(update={"source": f"view {number}"})
        for number, pose in enumerate(chosen, start=1)
    ]


def _pose(eye: Array, heading: float) -> CapturePose:
    forward = np.array([np.sin(heading), np.tan(PITCH), -np.cos(heading)]) * np.cos(PITCH)
    return CapturePose(
        source="", position=vector(eye), forward=vector(forward), field_of_view=FIELD_OF_VIEW
    )


def _near(pose: CapturePose, spacing: float, random: np.random.Generator) -> CapturePose:
    x, _, z = pose.forward
    step = at_height(random.normal(0, spacing / 2, 2), 0)
    return _pose(pose.position + step, np.arctan2(x, -z) + random.normal(0, HEADINGS[1] / 2))


def _merit(splats: Splats, pose: CapturePose) -> float:
    """High for a full, busy picture of things a few steps away. A wall's back is a blur."""
    layers = sight(splats, camera_at(pose, PICTURE_SIDE)).layers
    solid = layers.alpha > OPAQUE
    if solid.mean() < 0.1:
        return 0.0
    # Against the local brightness, so that a dark carpet counts as much as a white shelf.
    detail = np.abs(cv2.Laplacian(np.log(layers.colour.mean(axis=2) + DARK), -1))[solid].mean()
    near, usual = np.percentile(layers.depth[solid], (15, 50))
    distance = min(near / NEAREST_GOOD, 1) ** 2 * min(FARTHEST_GOOD / usual, 1) ** 2
    return float(solid.mean() ** 2 * detail**1.5 * distance)
