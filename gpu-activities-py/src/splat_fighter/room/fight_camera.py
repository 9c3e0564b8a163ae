"""The game's side-on camera (game/view/camera.ts), near enough to judge an arena by."""

import numpy as np
import shapely

from splat_fighter.capture import Camera
from splat_fighter.splats import Splats

from .space import UP, Array, at_height

# Metres at life size. All shrink with the fighters.
DISTANCE = 3.6
HEIGHT = 1.35
AIM_HEIGHT = 0.98
VERTICAL_FOV_DEGREES = 45

KEPT_SHARE = 0.45  # of the way from the fighters to the camera
FLOOR_THICKNESS = 0.02


def fight_camera(middle: Array, right: Array, scale: float, width: int) -> Camera:
    """Looks at a place on the floor, with the unit vector `right` running across the screen."""
    eye = at_height(middle + DISTANCE * scale * np.array([-right[1], right[0]]), HEIGHT * scale)
    aim = at_height(middle, AIM_HEIGHT * scale)
    return Camera.looking_at(eye, aim, UP, VERTICAL_FOV_DEGREES, width, width * 9 // 16)


def cut_away(splats: Splats, stage: shapely.Polygon, middle: Array, camera: Camera) -> Splats:
    """Without what stands beyond the stage on the camera's side, or close to the camera."""
    eye = camera.position[[0, 2]]
    back = (eye - middle) / np.linalg.norm(eye - middle)
    sight_line = shapely.LineString([middle, middle + KEPT_SHARE * (eye - middle)])
    ends = shapely.get_coordinates([sight_line & stage.exterior, sight_line.boundary.geoms[1]])
    beyond = splats.positions[:, [0, 2]] @ back > (ends @ back).min()
    return splats.take(~beyond | (splats.positions[:, 1] < FLOOR_THICKNESS))
