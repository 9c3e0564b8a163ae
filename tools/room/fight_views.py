"""True pictures from fight cameras all round, far from wherever the phone has been."""

import json
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import cv2
import numpy as np
import shapely

from .camera import Lens, Photographer
from .paint import Array
from .room import Room
from .shapes import rotation, steps
from .truth import BEST_JPEG, free_floor, to_colmap_rows

HEADINGS = range(0, 360, 45)
# The game's camera, in metres at life size.
DISTANCE, HEIGHT, AIM_HEIGHT = 3.5, 1.5, 0.97
LENS = Lens(640, 360, 180 / np.tan(np.radians(45 / 2)))
FIGHTER_RADIUS = 0.4

LEAST_CLEARANCE = 0.7
# The game cuts away whatever is closer to its lens, so such a view would not be the game's.
LEAST_DEPTH = 0.45


@dataclass(frozen=True)
class FightView:
    pose: Array
    fighter_scale: float
    middle: Array
    clearance: float
    """Metres to the nearest pose of the walk."""


def fight_camera(middle: Array, heading: float, scale: float) -> Array:
    pose = np.eye(4)
    pose[:3, :3] = rotation(heading, -np.degrees(np.arctan2(HEIGHT - AIM_HEIGHT, DISTANCE)))
    pose[:3, 3] = (middle[0], 0, middle[1]) + scale * rotation(heading) @ (0, HEIGHT, DISTANCE)
    return pose


def find_view(room: Room, photographer: Photographer, heading: float) -> FightView:
    """With the biggest fighters that allow it, as near as can be to the middle of the floor."""
    floor, path = free_floor(room), room.walk.poses()[:, :3, 3]
    half = np.array(room.size)[[0, 2]] / 2
    places = np.array(list(product(*(steps(-side, side, 0.1) for side in half))))
    places = places[np.linalg.norm(places - floor.centroid.coords[0], axis=1).argsort()]
    # Six jab ranges fit along the floor's longer side.
    for scale in np.arange(min(1, 2 * half.max() / 6), 0.2, -0.02).round(2):
        standing = shapely.contains_xy(floor.buffer(-FIGHTER_RADIUS * scale), places)
        for middle in places[standing]:
            pose = fight_camera(middle, heading, scale)
            clearance = float(np.linalg.norm(path - pose[:3, 3], axis=1).min())
            if (
                clearance >= LEAST_CLEARANCE
                and (np.abs(pose[[0, 2], 3]) < half - 0.1).all()
                and photographer.closest(pose, LENS.scaled(0.1)) >= LEAST_DEPTH
            ):
                return FightView(pose, float(scale), middle, clearance)
    raise ValueError(f"No fight camera that faces {heading}° is clear of the walk.")


def write_fight_views(room: Room, photographer: Photographer, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    views = []
    for index, heading in enumerate(HEADINGS):
        view, file = find_view(room, photographer, heading), f"{index}.jpg"
        picture = photographer.picture(view.pose, LENS)[..., ::-1]
        cv2.imwrite(str(folder / file), picture, BEST_JPEG)
        views.append(
            {
                "file": file,
                "pose": to_colmap_rows(view.pose)[0].round(5).tolist(),
                "fighterScale": view.fighter_scale,
                "middle": view.middle.round(3).tolist(),
                "clearance": round(view.clearance, 3),
            }
        )
    lens = {"width": LENS.width, "height": LENS.height, "focal": round(LENS.focal, 3)}
    text = json.dumps({**lens, "views": views}, separators=(",", ":"))
    (folder / "cameras.json").write_text(text + "\n")
