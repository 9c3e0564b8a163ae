"""What is true of a filmed room, for scoring the pipeline that reconstructs it."""

import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import shapely

from .camera import PHONE, Photographer
from .mesh import vertices_of
from .paint import Array
from .room import Room
from .shapes import Shape
from .walk import FRAMES_PER_SECOND

FRAMES_PER_MASK = 30
BACKGROUND_SCALE = 0.5
BEST_JPEG = [
    *(cv2.IMWRITE_JPEG_QUALITY, 94),
    *(cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444),
]
# Our cameras look along -z with +y up; COLMAP's look along +z with +y down.
TO_COLMAP_AXES = np.diag([1.0, -1, -1, 1])


def _footprint(shape: Shape) -> shapely.Geometry:
    return shapely.MultiPoint(vertices_of(shape)[:, [0, 2]]).convex_hull.simplify(0.01)


def _corners(polygon: shapely.Geometry) -> list[list[float]]:
    return [[round(x, 3), round(z, 3)] for x, z in shapely.get_coordinates(polygon).tolist()[:-1]]


def free_floor(room: Room) -> shapely.Polygon:
    width, _, depth = room.size
    floor = shapely.box(-width / 2, -depth / 2, width / 2, depth / 2)
    taken = shapely.union_all([_footprint(piece.shape) for piece in room.furniture])
    free: shapely.Polygon = max(shapely.get_parts(floor - taken), key=shapely.area)
    return free


def to_colmap_rows(poses: Array) -> Array:
    return (poses @ TO_COLMAP_AXES)[..., :3, :].reshape(-1, 12)


def write_truth(room: Room, poses: Array, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (width, height, depth), free = room.size, free_floor(room)
    truth = {
        "size": {"x": width, "y": height, "z": depth},
        "camera": {
            "width": PHONE.width,
            "height": PHONE.height,
            "focal": PHONE.focal,
            "framesPerSecond": FRAMES_PER_SECOND,
        },
        "freeFloor": {
            "outline": _corners(free.exterior),
            "holes": [_corners(hole) for hole in free.interiors],
        },
        "furniture": [
            {
                "id": piece.name,
                "concept": piece.concept,
                "mask": index + 1,
                "throwable": piece.is_throwable,
                "height": round(float(vertices_of(piece.shape)[:, 1].max()), 3),
                "footprint": _corners(_footprint(piece.shape)),
            }
            for index, piece in enumerate(room.furniture)
        ],
    }
    (folder / "room.json").write_text(json.dumps(truth, separators=(",", ":")) + "\n")
    np.savetxt(
        folder / "poses.txt",
        to_colmap_rows(poses),
        fmt="%.5f",
        header="Per frame: camera to room, 3x4, row-major. Camera: +x right, +y down, +z ahead.",
    )


def write_masks(photographer: Photographer, poses: Array, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for index in range(0, len(poses), FRAMES_PER_MASK):
        mask = photographer.mask(poses[index])
        cv2.imwrite(str(folder / f"{index:04}.png"), mask, [cv2.IMWRITE_PNG_COMPRESSION, 9])


def write_backgrounds(emptied: Photographer, poses: Array, folder: Path) -> None:
    """The masks' frames, of the room without its throwable furniture."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for index in range(0, len(poses), FRAMES_PER_MASK):
        picture = emptied.picture(poses[index], PHONE.scaled(BACKGROUND_SCALE))[..., ::-1]
        cv2.imwrite(str(folder / f"{index:04}.jpg"), picture, BEST_JPEG)
