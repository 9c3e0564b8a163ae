"""All that a training has learned so far, and its checkpoint file."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from splat_fighter.capture import Capture

from .kernels.descent import Learner
from .kernels.layout import Floats
from .options import TrainingOptions
from .refinement import learner_of

_VERSION = 1


@dataclass
class State:
    learner: Learner
    count: int
    """Splats in the learner's rows. The rest is padding."""
    seeds: int
    """Splats at the start."""
    log_gains: Floats
    """(views, 3) each photo's exposure and white balance, against the splats' colours."""
    steps: int = 0
    cpu_seconds: float = 0.0
    refined_at_step: int = 0
    refined_at_done: float = 0.0


_NUMBERS = ("count", "seeds", "steps", "cpu_seconds", "refined_at_step", "refined_at_done")


def fingerprint_of(capture: Capture, options: TrainingOptions) -> str:
    """The same for two trainings exactly when one may resume from the other."""
    digest = hashlib.sha256(
        repr((_VERSION, replace(options, checkpoint=None, threads=None))).encode()
    )
    digest.update(capture.points.tobytes())
    for view in capture.views:
        digest.update(view.camera.translation.tobytes())
    return digest.hexdigest()


def write_checkpoint(path: Path, fingerprint: str, state: State) -> None:
    """Replaces the file in one move, so that a kill leaves the older one whole."""
    contents = {name: getattr(state, name) for name in (*_NUMBERS, "log_gains")}
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    with partial.open("wb") as file:
        np.savez(file, fingerprint=fingerprint, **contents, **state.learner._asdict())
    partial.replace(path)


def read_checkpoint(path: Path, fingerprint: str) -> State | None:
    """None where the file is missing, damaged or another training's: the cure is to start anew."""
    try:
        with path.open("rb") as file, np.load(file) as saved:
            if saved["fingerprint"] != fingerprint:
                return None
            learner = learner_of(saved["table"])
            for name, array in learner._asdict().items():
                array[:] = saved[name]
            numbers = {name: saved[name].item() for name in _NUMBERS}
            return State(learner=learner, log_gains=saved["log_gains"], **numbers)
    except (FileNotFoundError, BadZipFile, EOFError, KeyError, ValueError):
        return None
