"""nerfstudio's space: +z is the cameras' mean up, the origin their middle, and the unit its own."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


def read_similarity(run_folder: Path) -> NDArray[np.float64]:
    """The 4x4 matrix from the capture's space into nerfstudio's, as its data parser chose it."""
    saved = json.loads((run_folder / "dataparser_transforms.json").read_text("utf-8"))
    return similarity_of(np.array(saved["transform"]), saved["scale"])


def similarity_of(transform: NDArray[np.float64], scale: float) -> NDArray[np.float64]:
    """The 3x4 transform comes first, so the scale applies to its translation too."""
    return np.vstack([scale * transform, (0, 0, 0, 1)])
