"""Pictures that show the uploader what was found: the camera's path, and the frames at fault."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from splat_fighter.capture import Capture
from splat_fighter.sources import Sources, label_of

PATH_PICTURE = "path.jpg"
"""In a solved capture's folder."""

WIDTH, HEIGHT = 960, 540
COLUMNS, ROWS = 3, 2
GAP = 4
# BGR, as on the site.
INK, TEXT, HOT = (16, 11, 11), (236, 241, 244), (46, 61, 255)
CONES = 24
CONE = np.array([(0, 0), (-9, 22), (9, 22)])
"""Pixels, right and ahead."""
JPEG_QUALITY = 88

type Picture = NDArray[np.uint8]


def draw_frames(images: Path, frames: Sources, out: Path) -> Path:
    """A sheet of a few of the frames, evenly spread, each with its time or name."""
    names = list(frames)
    picks = np.linspace(0, len(names) - 1, min(len(names), COLUMNS * ROWS)).round().astype(int)
    sheet = np.full((HEIGHT, WIDTH, 3), INK, np.uint8)
    width, height = WIDTH // COLUMNS, HEIGHT // ROWS
    for place, name in enumerate(names[pick] for pick in picks):
        row, column = divmod(place, COLUMNS)
        cell = sheet[row * height + GAP :, column * width + GAP :][: height - GAP, : width - GAP]
        _fill(cell, images / name)
        _caption(cell, label_of(frames[name]), (8, len(cell) - 10))
    return _save(sheet, out)


def draw_path(capture: Capture, out: Path) -> Path:
    """From above: the points that were found, in their colours, and the walk among them."""
    cameras = [view.camera for view in capture.views]
    plan = _plan_axes([camera.rotation for camera in cameras])
    walk = np.array([camera.position for camera in cameras]) @ plan.T
    points = capture.points @ plan.T
    low, high = np.percentile(points, (3, 97), axis=0)
    low, high = np.minimum(low, walk.min(axis=0)), np.maximum(high, walk.max(axis=0))
    zoom = 0.85 * np.min((WIDTH, HEIGHT) / np.maximum(high - low, 1e-9))

    def pixels(places: NDArray[np.float64]) -> NDArray[np.int32]:
        shown = (places - (low + high) / 2) * zoom + (WIDTH / 2, HEIGHT / 2)
        return np.asarray(np.clip(shown, -WIDTH, 2 * WIDTH), np.int32)

    picture = np.full((HEIGHT, WIDTH, 3), INK, np.uint8)
    lifted = 255 * (0.2 + 0.8 * capture.colours[:, ::-1])
    for place, colour in zip(pixels(points).tolist(), lifted.tolist(), strict=True):
        cv2.circle(picture, place, 1, colour, -1, cv2.LINE_AA)
    steps, lit = pixels(walk), picture.copy()
    for index in range(0, len(cameras), -(-len(cameras) // CONES)):
        x, y = plan @ cameras[index].rotation[2]
        cone = steps[index] + CONE @ np.array([(-y, x), (x, y)])
        cv2.fillConvexPoly(lit, cone.astype(np.int32), HOT, cv2.LINE_AA)
    picture = np.asarray(cv2.addWeighted(picture, 0.55, lit, 0.45, 0), np.uint8)
    cv2.polylines(picture, [steps], False, HOT, 2, cv2.LINE_AA)
    cv2.circle(picture, steps[0].tolist(), 5, TEXT, -1, cv2.LINE_AA)
    _caption(picture, "start", (int(steps[0, 0]) + 10, int(steps[0, 1]) + 5))
    return _save(picture, out)


def _plan_axes(rotations: Sequence[NDArray[np.float64]]) -> NDArray[np.float64]:
    """(2, 3) the picture's right and down. The first frame looks up the picture."""
    rights, downs, _ = np.stack(rotations, axis=1)
    down = np.linalg.solve(rights.T @ rights / len(rights) + 0.02 * np.eye(3), downs.mean(axis=0))
    back = np.cross(down, rights[0])
    axes = np.array([np.cross(back, down), back])
    return np.asarray(axes / np.linalg.norm(axes, axis=1, keepdims=True))


def _fill(cell: Picture, image: Path) -> None:
    frame = cv2.imdecode(np.fromfile(image, np.uint8), cv2.IMREAD_COLOR)
    if frame is None:
        raise ValueError(f"{image} is not a picture.")
    scale = min(cell.shape[0] / frame.shape[0], cell.shape[1] / frame.shape[1])
    height, width = (max(1, int(side * scale)) for side in frame.shape[:2])
    top, left = (cell.shape[0] - height) // 2, (cell.shape[1] - width) // 2
    small = cv2.resize(frame, (width, height), interpolation=cv2.INTER_AREA)
    cell[top : top + height, left : left + width] = small


def _caption(picture: Picture, text: str, at: tuple[int, int]) -> None:
    face, written = cv2.FontFace("sans"), picture.copy()
    cv2.putText(written, text, (at[0] + 1, at[1] + 1), INK, face, 18, 700)
    cv2.putText(written, text, at, TEXT, face, 18, 700)
    picture[:] = written


def _save(picture: Picture, out: Path) -> Path:
    quality = (cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY)
    out.write_bytes(cv2.imencode(".jpg", picture, quality)[1].tobytes())
    return out
