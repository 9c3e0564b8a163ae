"""The game's side-on camera (game/view/), near enough to judge an arena by."""

import numpy as np

from splat_fighter.capture import Camera

from .space import UP, Array, at_height

# Metres at life size. All shrink with the fighters.
DISTANCE = 3.5
HEIGHT = 1.5
AIM_HEIGHT = 0.97
VERTICAL_FOV_DEGREES = 45


def fight_camera(middle: Array, right: Array, scale: float, width: int) -> Camera:
    """Looks at a place on the floor, with the unit vector `right` running across the screen."""
    eye = at_height(middle + DISTANCE * scale * np.array([-right[1], right[0]]), HEIGHT * scale)
    aim = at_height(middle, AIM_HEIGHT * scale)
    return Camera.looking_at(eye, aim, UP, VERTICAL_FOV_DEGREES, width, width * 9 // 16)
