"""A small capture with a known answer: a patterned wall and floor, drawn by ray casting."""

import cv2
import numpy as np

from splat_fighter.capture import Camera, Capture, View

WALL_Z = 3.0
FLOOR_Y = 0.0
WIDTH, HEIGHT = 128, 96


def camera_at(x, y=1.4, z=0.0, width=WIDTH, height=HEIGHT):
    return Camera.looking_at((x, y, z), (0.3 * x, 0.6, WALL_Z), (0, 1, 0), 50, width, height)


def true_depths(camera):
    pixels = np.indices((camera.height, camera.width))[::-1].reshape(2, -1).T + 0.5
    rays = camera.unproject(pixels, np.ones(len(pixels))) - camera.position
    to_wall = (WALL_Z - camera.position[2]) / rays[:, 2]
    to_floor = (FLOOR_Y - camera.position[1]) / np.minimum(rays[:, 1], -1e-9)
    depths = np.minimum(to_wall, to_floor)
    return depths.reshape(camera.height, camera.width), camera.unproject(pixels, depths)


def paint(points):
    random = np.random.default_rng(5)
    waves = np.sin(points @ random.normal(0, 6, (3, 12)) + random.uniform(0, 6, 12))
    return np.clip(0.45 + waves @ random.normal(0, 0.06, (12, 3)), 0, 1)


def true_picture(camera):
    return paint(true_depths(camera)[1]).reshape(camera.height, camera.width, 3)


def film(folder, count=10, gains=None):
    """Only the wall has sparse points, as when a floor is too plain for features."""
    random = np.random.default_rng(1)
    points = random.uniform((-1.5, 0.1, WALL_Z), (1.5, 1.8, WALL_Z), (120, 3))
    views = []
    for index, x in enumerate(np.linspace(-0.8, 0.8, count)):
        camera = camera_at(x, 1.4 + 0.15 * np.sin(2 * index))
        picture = true_picture(camera) * (1 if gains is None else gains[index])
        image = folder / f"{index:03}.png"
        cv2.imwrite(str(image), np.round(np.clip(picture, 0, 1)[..., ::-1] * 255).astype(np.uint8))
        pixels, _ = camera.project(points)
        seen = np.flatnonzero(np.all((pixels > 0) & (pixels < (WIDTH, HEIGHT)), axis=1))
        views.append(View(camera, image, index / 2, seen))
    return Capture(views, points, paint(points).astype(np.float32))
