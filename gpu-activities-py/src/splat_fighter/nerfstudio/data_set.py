"""A capture at its training size, as the COLMAP data set that nerfstudio reads.

nerfstudio itself could only shrink pictures by whole factors, and would ask first.
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from splat_fighter.capture import Camera, Capture, View
from splat_fighter.training.photos import camera_within, read_photo

IMAGES = "images"
MODEL = "sparse"
_FULL_COLOUR = (cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444)
_JPEG = (cv2.IMWRITE_JPEG_QUALITY, 98, *_FULL_COLOUR)


def write_data_set(capture: Capture, long_side: int, folder: Path) -> None:
    """Pictures are numbered in the order of the views, which nerfstudio keeps."""
    images, model = folder / IMAGES, folder / MODEL
    images.mkdir(parents=True)
    model.mkdir()
    cameras = [camera_within(view, long_side) for view in capture.views]
    paths = [images / f"{index}.jpg" for index in range(len(cameras))]
    with ThreadPoolExecutor() as pool:
        list(pool.map(_write_picture, capture.views, cameras, paths))

    lenses, poses = [], []
    for number, (camera, path) in enumerate(zip(cameras, paths, strict=True), start=1):
        size, pinhole = (camera.width, camera.height), (camera.fx, camera.fy, camera.cx, camera.cy)
        lenses.append([number, "PINHOLE", *size, *pinhole])
        turn = Rotation.from_matrix(camera.rotation).as_quat(scalar_first=True)
        # A picture's second line lists its features, which training has no use for.
        poses += [[number, *turn, *camera.translation, number, path.name], []]
    colours = np.round(255 * capture.colours).astype(int)
    points = ([row + 1, *point, *colours[row], 0] for row, point in enumerate(capture.points))
    _write_rows(model / "cameras.txt", lenses)
    _write_rows(model / "images.txt", poses)
    _write_rows(model / "points3D.txt", points)


def _write_picture(view: View, camera: Camera, path: Path) -> None:
    path.write_bytes(cv2.imencode(".jpg", read_photo(view, camera)[..., ::-1], _JPEG)[1].tobytes())


def _write_rows(path: Path, rows: Iterable[Iterable[object]]) -> None:
    path.write_text("".join(" ".join(map(str, row)) + "\n" for row in rows), "ascii")
