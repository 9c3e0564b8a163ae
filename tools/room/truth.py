"""What is true of a filmed room, for scoring the pipeline that reconstructs it."""

import json
from pathlib import Path

import numpy as np
import shapely

from .paint import Array
from .room import Room
from .shapes import Shape
from .walk import FOCAL_PIXELS, FRAMES_PER_SECOND, HEIGHT, WIDTH

# Blender's cameras look along -z with +y up; COLMAP's look along +z with +y down.
TO_COLMAP_AXES = np.diag([1.0, -1, -1, 1])


def _vertices(shape: Shape) -> Array:
    return np.vstack([patch.points.reshape(-1, 3) for patch in shape])


def _footprint(shape: Shape) -> shapely.Geometry:
    return shapely.MultiPoint(_vertices(shape)[:, [0, 2]]).convex_hull.simplify(0.01)


def _corners(polygon: shapely.Geometry) -> list[list[float]]:
    return [[round(x, 3), round(z, 3)] for x, z in shapely.get_coordinates(polygon).tolist()[:-1]]


def write_truth(room: Room, poses: Array, folder: Path) -> None:
    width, height, depth = room.size
    footprints = [_footprint(piece.shape) for piece in room.furniture]
    floor = shapely.box(-width / 2, -depth / 2, width / 2, depth / 2)
    free = max(shapely.get_parts(floor - shapely.union_all(footprints)), key=shapely.area)
    truth = {
        "size": {"x": width, "y": height, "z": depth},
        "camera": {
            "width": WIDTH,
            "height": HEIGHT,
            "focal": FOCAL_PIXELS,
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
                "height": round(float(_vertices(piece.shape)[:, 1].max()), 3),
                "footprint": _corners(footprints[index]),
            }
            for index, piece in enumerate(room.furniture)
        ],
    }
    (folder / "room.json").write_text(json.dumps(truth, separators=(",", ":")) + "\n")
    np.savetxt(
        folder / "poses.txt",
        (poses @ TO_COLMAP_AXES)[:, :3].reshape(-1, 12),
        fmt="%.5f",
        header="Per frame: camera to room, 3x4, row-major. Camera: +x right, +y down, +z ahead.",
    )
