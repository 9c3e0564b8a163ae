"""All that a training has learned so far, and its checkpoint file."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from splat_fighter.capture import Capture

from .depth_maps import DepthMaps, depth_map_of
from .kernels.descent import Learner
from .kernels.layout import Floats
from .options import TrainingOptions
from .table import learner_of, table_of

_VERSION = 1


@dataclass
class State:
    learner: Learner
    count: int
    """Splats in the learner's rows. The rest is padding."""
    seeds: int
    """Splats at the start."""
    depth_maps: DepthMaps
    log_gains: Floats
    """(views, 3) each photo's exposure and white balance, against the splats' colours."""
    steps: int = 0
    cpu_seconds: float = 0.0
    refined_at_step: int = 0
    refined_at_done: float = 0.0


_NUMBERS = ("count", "seeds", "steps", "cpu_seconds", "refined_at_step", "refined_at_done")


class Checkpoint:
    """A file that only a training of the same capture with the same options resumes from."""

    def __init__(self, path: Path, capture: Capture, options: TrainingOptions) -> None:
        self._path, self._capture = path, capture
        recipe = (
            _VERSION,
            replace(options, checkpoint=None, threads=None, start=None, preview=None),
        )
        digest = hashlib.sha256(repr(recipe).encode() + capture.points.tobytes())
        for view in capture.views:
            digest.update(view.camera.translation.tobytes())
        if options.start is not None:
            digest.update(table_of(options.start).tobytes())
        self._fingerprint = digest.hexdigest()

    def write(self, state: State) -> None:
        """Replaces the file in one move, so that a kill leaves the older one whole."""
        contents = {name: getattr(state, name) for name in (*_NUMBERS, "log_gains")}
        contents |= state.learner._asdict()
        contents |= {f"depths_{view}": found.depths for view, found in state.depth_maps.items()}
        self._path.parent.mkdir(parents=True, exist_ok=True)
        partial = self._path.with_name(f"{self._path.name}.partial")
        with partial.open("wb") as file:
            np.savez(file, fingerprint=self._fingerprint, **contents)
        partial.replace(self._path)

    def read(self) -> State | None:
        """None if the file is missing, damaged or another's: the cure is to start anew."""
        try:
            with self._path.open("rb") as file, np.load(file) as saved:
                if saved["fingerprint"] != self._fingerprint:
                    return None
                learner = learner_of(saved["table"])
                for name, array in learner._asdict().items():
                    array[:] = saved[name]
                depth_maps = {
                    view: depth_map_of(self._capture, view, saved[f"depths_{view}"])
                    for view in range(len(self._capture.views))
                    if f"depths_{view}" in saved
                }
                numbers = {name: saved[name].item() for name in _NUMBERS}
                return State(
                    learner, depth_maps=depth_maps, log_gains=saved["log_gains"], **numbers
                )
        except (FileNotFoundError, BadZipFile, EOFError, KeyError, ValueError):
            return None
