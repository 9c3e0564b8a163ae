"""Training on an NVIDIA GPU by nerfstudio's splatfacto. docs/gpu.md describes it.

nerfstudio has an environment of its own, and only `plugin/` runs there. It passes through this
file, which therefore imports the trainer's libraries late.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from splat_fighter.progress import Progress, unreported

from .installation import is_ready
from .process import TrainingFailed

if TYPE_CHECKING:
    from splat_fighter.splats import Splats
    from splat_fighter.training import TrainingOptions

__all__ = ["BACKEND", "TrainingFailed", "is_ready", "train"]

BACKEND = "nerfstudio"


def train(
    capture_folder: Path, options: "TrainingOptions", progress: Progress = unreported
) -> "Splats":
    """Goes on from `options.start`. An exception from `progress` ends the training."""
    from splat_fighter.capture import read_capture

    from .backend import train_in_detail

    return train_in_detail(read_capture(capture_folder), options, progress).splats
