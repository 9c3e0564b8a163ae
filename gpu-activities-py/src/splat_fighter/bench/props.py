"""Scores props, and the holes that they leave, against the truth of a rendered room."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from splat_fighter.capture import Camera
from splat_fighter.props.voxels import Indices
from splat_fighter.room.sightings import NEAR
from splat_fighter.room.space import Array
from splat_fighter.splats import Floats, Splats
from splat_fighter.training import pixel_shares

FOUND = 0.5
"""The IoU from which a piece of furniture counts as suggested."""


@dataclass(frozen=True, eq=False)
class TrueFrame:
    camera: Camera
    pieces: NDArray[np.uint8]
    """Each pixel's piece of furniture."""
    background: Array
    """The picture without the furniture that can be thrown."""


@dataclass(frozen=True, eq=False)
class Truth:
    frames: list[TrueFrame]
    throwable: dict[str, int]
    """Each piece's number in the masks, by its name."""


def read_truth(folder: Path) -> Truth:
    room = json.loads((folder / "room.json").read_text("utf-8"))
    poses = np.loadtxt(folder / "poses.txt").reshape(-1, 3, 4)
    focal, width, height = (room["camera"][name] for name in ("focal", "width", "height"))
    frames = []
    for file in sorted((folder / "masks").glob("*.png")):
        pieces = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE)
        empty = cv2.imread(str(folder / "backgrounds" / f"{file.stem}.jpg"), cv2.IMREAD_COLOR_RGB)
        if pieces is None or empty is None:
            raise ValueError(f"Frame {file.stem} lacks its mask or its background")
        turn, position = poses[int(file.stem), :, :3].T, poses[int(file.stem), :, 3]
        camera = Camera(turn, -turn @ position, focal, focal, width / 2, height / 2, width, height)
        small = cv2.resize(pieces, empty.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
        frames.append(TrueFrame(camera.scaled(empty.shape[1]), small.astype(np.uint8), empty / 255))
    return Truth(frames, {it["id"]: it["mask"] for it in room["furniture"] if it["throwable"]})


def match_props(truth: Truth, splats: Splats, props: Sequence[Indices]) -> dict[str, float]:
    """Each throwable piece's IoU, over all frames together, with the one prop that it is given.

    The splats are in the true room's space. No prop is given to two pieces.
    """
    both, either = np.zeros((2, len(truth.throwable), len(props)))
    for frame in truth.frames:
        shares = pixel_shares(splats, frame.camera, NEAR)
        for column, prop in enumerate(props):
            drawn = shares[:, prop].sum(axis=1) > 0.5
            for row, number in enumerate(truth.throwable.values()):
                true = frame.pieces.ravel() == number
                both[row, column] += np.count_nonzero(drawn & true)
                either[row, column] += np.count_nonzero(drawn | true)
    ious, best = both / np.maximum(either, 1), np.zeros(len(truth.throwable))
    rows, columns = linear_sum_assignment(ious, maximize=True)
    best[rows] = ious[rows, columns]
    return dict(zip(truth.throwable, best.tolist(), strict=True))


def hole_psnr(truth: Truth, picture_from: Callable[[Camera], Floats]) -> float:
    """Over all pixels, of all frames, that show a throwable piece, found or not."""
    numbers = list(truth.throwable.values())
    errors = [
        (picture_from(frame.camera) - frame.background)[np.isin(frame.pieces, numbers)]
        for frame in truth.frames
    ]
    return float(-10 * np.log10(np.mean(np.concatenate(errors) ** 2)))
