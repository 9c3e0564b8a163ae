"""Videos made on the spot: ffmpeg's test patterns, and views from inside a papered box."""

import subprocess

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

WIDTH, HEIGHT, FOCAL = 320, 200, 230.0
HALF_ROOM = np.array([2.0, 1.3, 2.5])


def ffmpeg(*arguments, stdin=None):
    command = ["ffmpeg", "-v", "error", "-y", *map(str, arguments)]
    subprocess.run(command, input=stdin, check=True)


def pattern_video(path, seconds, *options, source="testsrc2=size=160x96:rate=10"):
    ffmpeg("-f", "lavfi", "-i", source, "-t", seconds, *options, path)
    return path


def film(path, pictures, rate=5):
    height, width, _ = pictures[0].shape
    ffmpeg(
        *("-f", "rawvideo", "-pix_fmt", "bgr24", "-s", f"{width}x{height}", "-r", rate, "-i", "-"),
        *("-c:v", "libx264", "-preset", "ultrafast", "-crf", 14, "-pix_fmt", "yuv420p", path),
        stdin=b"".join(picture.tobytes() for picture in pictures),
    )
    return path


def wallpaper(seed, size=1024):
    random = np.random.default_rng(seed)
    layers = [
        cv2.resize(random.normal(size=(n, n, 3)), (size, size), interpolation=cv2.INTER_CUBIC)
        for n in (size // 64, size // 24, size // 10)
    ]
    return np.clip(128 + 30 * sum(layers), 0, 255).astype(np.uint8)


PAPERS = np.hstack([wallpaper(seed, 512) for seed in range(6)])


def view(position, yaw_degrees, pitch_degrees=0.0):
    """From inside the box, in COLMAP's axes; a yaw of 0 looks along +z."""
    across, down = np.meshgrid(np.arange(WIDTH) + 0.5, np.arange(HEIGHT) + 0.5)
    rays = np.dstack([across - WIDTH / 2, down - HEIGHT / 2, np.full_like(down, FOCAL)])
    rays = rays @ Rotation.from_euler("YX", [yaw_degrees, pitch_degrees], True).as_matrix().T
    distances = (np.copysign(HALF_ROOM, rays) - position) / rays
    axis = distances.argmin(axis=2)[..., None]
    hits = position + rays * distances.min(axis=2, keepdims=True)
    u, v = (256 + 100 * np.take_along_axis(hits, (axis + n) % 3, 2) for n in (1, 2))
    u += 512 * (2 * axis + (np.take_along_axis(rays, axis, 2) > 0))
    return cv2.remap(PAPERS, u.astype(np.float32), v.astype(np.float32), cv2.INTER_LINEAR)


def walk(count):
    """Positions and pictures of a sideways walk that keeps the far wall in view."""
    along = np.linspace(-1, 1, count)
    positions = np.column_stack([along, 0.1 * np.sin(3 * along), 0.5 * along**2 - 1])
    return positions, [view(at, -25 * at[0], -8 + 5 * at[0]) for at in positions]


def turn(count, radius):
    """A turn on the spot, with the lens `radius` metres from the axis."""
    return [
        view(radius * np.array([np.sin(yaw), 0, np.cos(yaw)]), np.degrees(yaw), 3 * np.sin(4 * yaw))
        for yaw in np.linspace(0, 1.6, count)
    ]
