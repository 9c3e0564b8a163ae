"""What a frame is like in itself: how bright, how busy and how sharp."""

from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike
from pydantic import BaseModel

from splat_fighter.poses.features import read_grey

LONG_SIDE = 480
"""Frames are compared at this size, so that blur is a share of the picture."""
COARSE, FINE = (4.0, 12.0), (1.0, 3.0)
"""Pixels: the two blurs whose difference holds shapes, and the two for edges."""
STRONGEST = 95
"""A percentile. One busy corner is enough to follow a frame by, and noise never gets there."""

DARK = 0.12
PLAIN = 0.025
BLURRED = 0.38


class Condition(BaseModel):
    brightness: float
    """From 0 to 1."""
    contrast: float
    """Of its shapes, from 0 to 1. Blur leaves them, and a bare wall has none."""
    crispness: float
    """The contrast of its edges over that of its shapes."""

    @property
    def is_dark(self) -> bool:
        return self.brightness < DARK

    @property
    def is_plain(self) -> bool:
        return not self.is_dark and self.contrast < PLAIN

    @property
    def is_blurred(self) -> bool:
        return not self.is_dark and not self.is_plain and self.crispness < BLURRED


def condition_of(image: Path) -> Condition:
    grey = read_grey(image)
    scale = LONG_SIDE / max(grey.shape)
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=method).astype(np.float32)
    shapes, edges = _contrast(small, *COARSE), _contrast(small, *FINE)
    return Condition(
        brightness=round(float(small.mean()) / 255, 4),
        contrast=round(shapes / 255, 4),
        crispness=round(edges / max(shapes, 1e-6), 4),
    )


def _contrast(grey: MatLike, narrow: float, wide: float) -> float:
    band = cv2.absdiff(cv2.GaussianBlur(grey, (0, 0), narrow), cv2.GaussianBlur(grey, (0, 0), wide))
    return float(np.percentile(np.asarray(band[::2, ::2], np.float32), STRONGEST))
