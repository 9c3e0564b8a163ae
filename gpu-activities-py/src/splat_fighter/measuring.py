"""Pictures of a room that know their depth, so that its owner can lay a tape measure on them."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from splat_fighter.contracts import MEASURING_FILE, CapturePose, MeasuringView, MeasuringViews
from splat_fighter.room.sightings import spread_out
from splat_fighter.room.space import camera_at
from splat_fighter.splats import Splats
from splat_fighter.training import Layers, render_layers

VIEWS = 6
PICTURE_SIDE = 960
CELL = 6
"""Pixels on the side of one cell of the depth grid."""
SOLID = 0.6
NEAR_SHARE = 0.1
"""The near plane, as a share of the camera's height: a table top is filmed from closer by."""
JPEG_QUALITY = 85


def write_measuring_views(
    master: Splats, capture_path: Sequence[CapturePose], folder: Path
) -> None:
    """From where the phone was, since only there do splats show both looks and depth truly."""
    folder.mkdir(parents=True)
    near = NEAR_SHARE * float(np.median([abs(pose.position[1]) for pose in capture_path]))
    views = []
    for number, pose in enumerate(spread_out(capture_path, VIEWS)):
        layers = render_layers(master, camera_at(pose, PICTURE_SIDE), near)
        picture = np.round(255 * np.clip(layers.colour[..., ::-1], 0, 1)).astype(np.uint8)
        jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1]
        (folder / f"{number}.jpg").write_bytes(jpeg.tobytes())
        depths = _millimetres(layers).tolist()
        views.append(
            MeasuringView(picture=f"{number}.jpg", field_of_view=pose.field_of_view, depths=depths)
        )
    (folder / MEASURING_FILE).write_text(MeasuringViews(views=views).model_dump_json(), "utf-8")


def _millimetres(layers: Layers) -> NDArray[np.int64]:
    """Samples, not means: a cell on an edge must not float between the two surfaces."""
    depth = np.where(layers.alpha > SOLID, layers.depth, 0).astype(np.float32)
    height, width = depth.shape
    size = (max(1, width // CELL), max(1, height // CELL))
    grid = cv2.resize(depth, size, interpolation=cv2.INTER_NEAREST_EXACT)
    return np.round(1000 * np.asarray(grid)).astype(np.int64)
