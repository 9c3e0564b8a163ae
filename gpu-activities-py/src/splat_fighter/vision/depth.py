"""Metres to each pixel of a picture, as a model judges from the picture alone."""

import os
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .running import ModelHost, ModelUnavailableError

DEFAULT_DEPTH_MODEL = "depth-anything/Depth-Anything-V2-Metric-Indoor-Small-hf"
_SECONDS = 120
"""The first download included. The draft waits for it."""


def depth_model_name() -> str:
    return os.environ.get("SPLAT_FIGHTER_DEPTH_MODEL", DEFAULT_DEPTH_MODEL)


def estimate_depths(pictures: Sequence[NDArray[np.uint8]]) -> list[NDArray[np.float32]]:
    """From (height, width, 3) sRGB to (height, width) along the camera's axis."""
    if not depth_model_name():
        raise ModelUnavailableError("The depth model is switched off.")
    with ModelHost() as host:
        model = host.load("depth", depth_model_name(), _SECONDS)
        return [model("estimate", picture) for picture in pictures]
