"""A solved capture: pinhole cameras, their pictures, and the sparse points that they saw."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pycolmap
from numpy.typing import ArrayLike, NDArray

Source = float | str
"""Seconds into the video, or the photo's name."""


@dataclass(frozen=True, eq=False)
class Camera:
    """A pinhole in COLMAP's axes: +x right, +y down, +z forward, pixel centres at n + 0.5."""

    rotation: NDArray[np.float64]
    """(3, 3) world to camera. Its rows are the camera's right, down and forward in the world."""
    translation: NDArray[np.float64]
    """(3,) a world point p is at `rotation @ p + translation` in the camera's axes."""
    fx: float
    fy: float
    cx: float
    cy: float
    width: int
    height: int

    @staticmethod
    def looking_at(
        position: ArrayLike,
        target: ArrayLike,
        up: ArrayLike,
        vertical_fov_degrees: float,
        width: int,
        height: int,
    ) -> "Camera":
        eye = np.asarray(position, np.float64)
        forward = np.asarray(target, np.float64) - eye
        right = np.cross(forward, np.asarray(up, np.float64))
        axes = np.stack([right, np.cross(forward, right), forward])
        axes /= np.linalg.norm(axes, axis=1, keepdims=True)
        focal = height / 2 / float(np.tan(np.radians(vertical_fov_degrees) / 2))
        return Camera(axes, -axes @ eye, focal, focal, width / 2, height / 2, width, height)

    @property
    def position(self) -> NDArray[np.float64]:
        return -self.rotation.T @ self.translation

    def scaled(self, long_side: int) -> "Camera":
        """The same field of view, with `long_side` pixels on the picture's long side."""
        factor = long_side / max(self.width, self.height)
        width = max(1, round(self.width * factor))
        height = max(1, round(self.height * factor))
        across, down = width / self.width, height / self.height
        return replace(
            self,
            fx=self.fx * across,
            fy=self.fy * down,
            cx=self.cx * across,
            cy=self.cy * down,
            width=width,
            height=height,
        )

    def moved(self, similarity: ArrayLike) -> "Camera":
        """The same view of a world that a 4x4 similarity has moved."""
        matrix = np.asarray(similarity, np.float64)
        rotation = self.rotation @ matrix[:3, :3].T / np.cbrt(np.linalg.det(matrix[:3, :3]))
        position = matrix[:3, :3] @ self.position + matrix[:3, 3]
        return replace(self, rotation=rotation, translation=-rotation @ position)

    def project(self, points: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Pixels (N, 2) and depths (N,) of world points. Pixels mean nothing at depths <= 0."""
        local = np.asarray(points, np.float64) @ self.rotation.T + self.translation
        depths = local[:, 2]
        on_plane = local[:, :2] / np.maximum(depths, 1e-12)[:, None]
        return on_plane * (self.fx, self.fy) + (self.cx, self.cy), depths

    def unproject(self, pixels: ArrayLike, depths: ArrayLike) -> NDArray[np.float64]:
        """The world points (N, 3) seen at these pixels (N, 2) and depths (N,)."""
        on_plane = (np.asarray(pixels, np.float64) - (self.cx, self.cy)) / (self.fx, self.fy)
        rays = np.column_stack([on_plane, np.ones(len(on_plane))])
        return (rays * np.asarray(depths, np.float64)[:, None] - self.translation) @ self.rotation


@dataclass(frozen=True, eq=False)
class View:
    camera: Camera
    image: Path
    source: Source
    seen: NDArray[np.int64]
    """Indices of the capture's points that were found in this picture."""


@dataclass(frozen=True, eq=False)
class Capture:
    views: list[View]
    """In filming order."""
    points: NDArray[np.float64]
    """(M, 3)"""
    colours: NDArray[np.float32]
    """(M, 3) sRGB, 0 to 1."""


def read_capture(folder: Path) -> Capture:
    """Reads an undistorted COLMAP data set: `images/`, `sparse/0/` and `sources.json`."""
    model = pycolmap.Reconstruction(folder / "sparse" / "0")
    sources: dict[str, Source] = json.loads((folder / "sources.json").read_text("utf-8"))
    point_ids = np.array(sorted(model.points3D), np.int64)
    points = [model.points3D[int(point_id)] for point_id in point_ids]
    # Frames are numbered as they were filmed, so their names give the order.
    images = sorted((image for image in model.images.values() if image.has_pose), key=_number)
    views = [
        View(
            camera=_camera_of(image),
            image=folder / "images" / image.name,
            source=sources[image.name],
            seen=np.unique(
                np.searchsorted(
                    point_ids, [found.point3D_id for found in image.get_observation_points2D()]
                )
            ),
        )
        for image in images
    ]
    return Capture(
        views=views,
        points=np.array([point.xyz for point in points], np.float64).reshape(-1, 3),
        colours=np.array([point.color / 255 for point in points], np.float32).reshape(-1, 3),
    )


def _number(image: pycolmap.Image) -> tuple[int, str]:
    return len(image.name), image.name


def _camera_of(image: pycolmap.Image) -> Camera:
    lens = image.camera
    if lens is None or not lens.is_undistorted():
        raise ValueError(f"{image.name} has no undistorted pinhole camera")
    pose = np.asarray(image.cam_from_world().matrix(), np.float64)
    return Camera(
        rotation=pose[:, :3].copy(),
        translation=pose[:, 3].copy(),
        fx=lens.focal_length_x,
        fy=lens.focal_length_y,
        cx=lens.principal_point_x,
        cy=lens.principal_point_y,
        width=lens.width,
        height=lens.height,
    )
