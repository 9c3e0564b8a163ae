"""Rooms made of boxes, in arena space, whose floor, furniture and walk are known."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
import shapely
from scipy.spatial.transform import Rotation

from splat_fighter.capture import Camera, Capture, View
from splat_fighter.contracts import CapturePose
from splat_fighter.splats import Splats


@dataclass(frozen=True)
class Box:
    x: tuple[float, float]
    z: tuple[float, float]
    height: float

    @property
    def footprint(self):
        return shapely.box(self.x[0], self.z[0], self.x[1], self.z[1])


def face(x, y, z, spacing):
    """A grid of points. Each of x, y and z is a range, or for one of them a number."""
    ticks = [
        [v] if np.isscalar(v) else np.arange(v[0] + spacing / 2, v[1], spacing) for v in (x, y, z)
    ]
    return np.stack(np.meshgrid(*ticks), axis=-1).reshape(-1, 3)


def top(box, spacing, height=None):
    return face(box.x, box.height if height is None else height, box.z, spacing)


def sides(box, spacing):
    y = (0, box.height)
    return np.vstack(
        [face(x, y, box.z, spacing) for x in box.x] + [face(box.x, y, z, spacing) for z in box.z]
    )


def blobs(points, size, colours, opacity_logit=3.0):
    count = len(points)
    return Splats(
        positions=points,
        log_scales=np.broadcast_to(np.log(size), (count, 3)),
        rotations=np.tile([1, 0, 0, 0], (count, 1)),
        opacity_logits=np.full(count, opacity_logit),
        colours=np.broadcast_to(colours, (count, 3)),
    )


def floor_colour(points):
    """Red in the west, blue in the east."""
    return np.where(points[:, :1] < 0, (0.8, 0.2, 0.2), (0.2, 0.2, 0.8))


def splat_room(room, furniture=(), spacing=0.06):
    floor = top(room, spacing, height=0)
    parts = [blobs(floor, (0.7 * spacing, 0.004, 0.7 * spacing), floor_colour(floor))]
    flat = 0.7 * spacing * (1 - 0.9 * np.eye(3))
    for box in (room, *furniture):
        y = (0, box.height)
        parts += [blobs(face(x, y, box.z, spacing), flat[0], 0.6) for x in box.x]
        parts += [blobs(face(box.x, y, z, spacing), flat[2], 0.5) for z in box.z]
        parts.append(blobs(top(box, spacing), flat[1], 0.7))
    return Splats.concatenate(parts)


def loop(radius_x, radius_z, pitch, count=24, degrees=360):
    """(position, forward) pairs 1.4 m up, looking across the room."""
    angles = np.radians(np.linspace(0, degrees, count, endpoint=False))
    cos, sin = np.cos(np.radians(pitch)), np.sin(np.radians(pitch))
    return [
        (
            np.array([radius_x * np.sin(a), 1.4, radius_z * np.cos(a)]),
            np.array([-np.sin(a) * cos, sin, -np.cos(a) * cos]),
        )
        for a in angles
    ]


def capture_path(walk):
    return [
        CapturePose(source=i, position=tuple(at), forward=tuple(ahead), field_of_view=(80, 60))
        for i, (at, ahead) in enumerate(walk)
    ]


def cameras_of(walk):
    """Held with a little roll, as hands do."""
    random = np.random.default_rng(0)
    return [
        Camera.looking_at(at, at + ahead, random.normal((0, 1, 0), 0.02), 60, 480, 360)
        for at, ahead in walk
    ]


def random_similarity(seed):
    random = np.random.default_rng(seed)
    matrix = np.eye(4)
    matrix[:3, :3] = random.uniform(0.2, 8) * Rotation.random(rng=random).as_matrix()
    matrix[:3, 3] = random.normal(0, 20, 3)
    return matrix


def edges_of(box, pitch=0.4):
    """(N, 2, 3) short upright and level lines on a box's sides, like panelling."""
    joints = sides(box, pitch)
    along_z = np.isin(joints[:, :1], box.x)
    level = np.where(along_z, (0, 0, 0.35), (0.35, 0, 0))
    return np.vstack([np.stack([joints, joints + step], axis=1) for step in (level, (0, 0.35, 0))])


def solved_capture(folder, cameras, points, edges, similarity):
    """What COLMAP would give: everything moved into some space of its own by `similarity`."""
    linear, offset = similarity[:3, :3], similarity[:3, 3]
    turn = linear / np.cbrt(np.linalg.det(linear))
    views = []
    for index, camera in enumerate(cameras):
        picture = np.full((camera.height, camera.width), 200, np.uint8)
        for edge in edges:
            pixels, depths = camera.project(edge)
            if depths.min() > 0.3:
                start, end = np.round((pixels - 0.5) * 16).astype(int).tolist()
                cv2.line(picture, start, end, 30, 2, cv2.LINE_AA, shift=4)
        image = folder / f"{index}.png"
        cv2.imwrite(str(image), picture)
        rotation = camera.rotation @ turn.T
        moved = Camera(
            rotation,
            -rotation @ (linear @ camera.position + offset),
            *(camera.fx, camera.fy, camera.cx, camera.cy, camera.width, camera.height),
        )
        views.append(View(moved, image, float(index), np.arange(len(points))))
    noisy = np.random.default_rng(0).normal(points, 0.005)
    return Capture(views, noisy @ linear.T + offset, np.zeros((len(points), 3), np.float32))


def speckled(splats):
    """With detail, which is how a splat shows from where it was filmed."""
    shades = np.random.default_rng(0).uniform(0.6, 1.3, (len(splats), 1))
    return replace(splats, colours=np.clip(splats.colours * shades, 0, 1))
