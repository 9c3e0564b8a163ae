"""A drawn person in a blue shirt with a red badge. `python sitter.py FOLDER` takes two photos."""

import sys
from pathlib import Path

import cv2
import numpy as np

from splat_fighter.fighters.mannequin import mannequin
from splat_fighter.fighters.raster import rasterise
from splat_fighter.fighters.stance import Stance, facing, standing

SKIN, HAIR, SHIRT, BADGE = (215, 160, 125), (45, 40, 38), (40, 80, 190), (220, 30, 30)
TROUSERS = (60, 110, 60)
BUILD = np.array([0.8, -1, 0.5, 0, 1, 0, 0, -0.5, 0, 0])


def colours_at(places):
    x, y, z = places.T
    is_face = (y > 1.52) & (y < 1.69) & (z > 0.07)
    is_feature = is_face & ((np.abs(y - 1.64) < 0.008) | (np.abs(y - 1.57) < 0.005))
    is_badge = (np.hypot(x - 0.1, y - 1.3) < 0.04) & (z > 0.03)
    kinds = [is_feature, is_face, y > 1.55, y > 1.48, np.abs(x) > 0.4, is_badge, y > 0.98]
    palette = np.array([HAIR, SKIN, HAIR, SKIN, SKIN, BADGE, SHIRT, TROUSERS])
    return palette[np.select(kinds, range(len(kinds)), len(kinds))]


def photograph(degrees, arms=(30, 40), legs=4):
    """RGBA."""
    body = mannequin()
    skin, joints = body.shaped(BUILD)
    stance = Stance(standing(arms, legs), 380, np.array([300.0, 330])).turned(degrees)
    posed = stance.pose(skin, joints, body.weights)
    raster = rasterise(stance.project(posed.skin), body.triangles, (820, 600))
    light = raster.spread(facing(posed, body.normals(posed.skin))[:, None], body.triangles)
    picture = np.zeros((820, 600, 4), np.uint8)
    colours = colours_at(raster.spread(skin, body.triangles))
    picture[raster.covered, :3] = colours * (0.8 + 0.2 * light.clip(0, 1))
    picture[raster.covered, 3] = 255
    return picture


def save(path, picture):
    cv2.imwrite(path, picture[..., [2, 1, 0, 3][: picture.shape[2]]])
    return path


if __name__ == "__main__":
    for name, turn in {"a side.png": 90, "front é.PNG": 0}.items():
        save(Path(sys.argv[1]) / name, photograph(turn))
