"""Measuring, shrinking and saving one picture."""

from pathlib import Path

import cv2
from cv2.typing import MatLike

JPEG_QUALITY = 97


def fitted_size(width: float, height: float, long_side: int) -> tuple[int, int]:
    scale = min(1.0, long_side / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def shrink(picture: MatLike, long_side: int) -> MatLike:
    size = fitted_size(picture.shape[1], picture.shape[0], long_side)
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def sharpness(grey: MatLike) -> float:
    """Edge energy. It depends on the subject, so it only compares views of the same thing."""
    _, deviation = cv2.meanStdDev(cv2.Laplacian(grey, cv2.CV_16S, ksize=3))
    return float(deviation[0, 0])


def image_name(number: int) -> str:
    return f"{number:04d}.jpg"


def write_jpeg(path: Path, picture: MatLike) -> None:
    full_colour = [cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
    _, encoded = cv2.imencode(
        ".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY, *full_colour]
    )
    path.write_bytes(encoded.tobytes())
