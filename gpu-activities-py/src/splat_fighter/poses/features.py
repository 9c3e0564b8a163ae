"""SIFT features, by OpenCV: several times faster than COLMAP's on a CPU."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from splat_fighter.frames.pictures import shrink

LONG_SIDE = 1024
"""Larger pictures are shrunk first; SIFT doubles the size again itself."""
CONTRAST_THRESHOLD = 0.006
"""Far below the usual 0.04: rooms are dim, and their walls are plain."""


@dataclass(frozen=True)
class Features:
    width: int
    height: int
    points: NDArray[np.float64]
    """(n, 2) pixels, strongest first. As in COLMAP, the first pixel's centre is (0.5, 0.5)."""
    descriptors: NDArray[np.uint8]
    """(n, 128) RootSIFT, of length 512."""


def read_grey(image: Path) -> cv2.typing.MatLike:
    grey = cv2.imdecode(np.fromfile(image, np.uint8), cv2.IMREAD_GRAYSCALE)
    if grey is None:
        raise ValueError(f"{image} is not a picture.")
    return grey


def find_features(image: Path, limit: int, lift_shadows: bool) -> Features:
    grey = read_grey(image)
    height, width = grey.shape
    small = shrink(grey, LONG_SIDE)
    if lift_shadows:
        small = cv2.createCLAHE(clipLimit=3.0, tileGridSize=(4, 4)).apply(small)
    sift = cv2.SIFT.create(
        nfeatures=limit, contrastThreshold=CONTRAST_THRESHOLD, enable_precise_upscale=True
    )
    keypoints, histograms = sift.detectAndCompute(small, None)
    if not keypoints:
        return Features(width, height, np.empty((0, 2)), np.empty((0, 128), np.uint8))
    order = np.argsort([-keypoint.response for keypoint in keypoints], kind="stable")
    enlargement = np.array([width, height]) / small.shape[::-1]
    points = (np.array([keypoint.pt for keypoint in keypoints]) + 0.5) * enlargement
    root = np.sqrt(histograms / np.maximum(histograms.sum(axis=1, keepdims=True), 1))
    descriptors = np.minimum(np.rint(512 * root), 255).astype(np.uint8)
    return Features(width, height, points[order], descriptors[order])
