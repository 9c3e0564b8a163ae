"""The `ns-train` command line for one training."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from splat_fighter.capture import Capture
from splat_fighter.training import TrainingOptions
from splat_fighter.training.preview import LONG_SIDE, overview

from . import data_set
from .installation import METHOD

STEPS_PER_ROOT_SECOND = 200
"""Of a quality's CPU budget. A GPU's step takes much the same time at any size."""
HALF_SIZE_SHARE = 0.3
"""Of the steps, for pictures of at least twice `SMALLEST_SIDE`."""
SMALLEST_SIDE = 400
GROWING_SHARE = 0.6
SHORTEST_REFINEMENT = 100

type Flags = dict[str, object]


@dataclass(frozen=True)
class Files:
    scratch: Path

    @property
    def data_set(self) -> Path:
        return self.scratch / "data"

    @property
    def start(self) -> Path:
        return self.scratch / "start.ply"

    @property
    def run(self) -> Path:
        """nerfstudio's choice, from the output folder and the run's three names."""
        return self.scratch / "room" / METHOD / "run"


def steps_of(options: TrainingOptions) -> int:
    return options.steps or math.ceil(STEPS_PER_ROOT_SECOND * math.sqrt(options.cpu_seconds))


def training_command(capture: Capture, options: TrainingOptions, files: Files) -> list[str]:
    """The arguments for nerfstudio's Python."""
    run: Flags = {
        "data": files.data_set,
        "output-dir": files.scratch,
        "experiment-name": files.run.parents[1].name,
        "timestamp": files.run.name,
        "max-num-iterations": steps_of(options),
        "machine.seed": options.seed,
        "pipeline.datamanager.train-cameras-sampling-seed": options.seed,
        "start": files.start,
    }
    if options.preview is not None:
        run["preview"] = options.preview.absolute()
        run["preview-view"] = capture.views.index(overview(capture))
        run["preview-side"] = LONG_SIDE
    return [
        *("-m", "nerfstudio.scripts.train", METHOD),
        *_words(run),
        *_words(_model_flags(capture, options), "pipeline.model."),
        "colmap",
        *_words(_parser_flags(capture)),
    ]


def _model_flags(capture: Capture, options: TrainingOptions) -> Flags:
    steps = steps_of(options)
    sides = (max(view.camera.width, view.camera.height) for view in capture.views)
    return {
        "splat-cap": options.splat_cap,
        "steps": steps,
        "num-downscales": int(min(options.long_side, *sides) >= 2 * SMALLEST_SIDE),
        "resolution-schedule": math.ceil(HALF_SIZE_SHARE * steps),
        "stop-split-at": round(GROWING_SHARE * steps),
        # Only after a whole lap of the views do the tallies speak for every splat.
        "refine-every": max(len(capture.views), min(SHORTEST_REFINEMENT, steps // 10)),
    }


def _parser_flags(capture: Capture) -> Flags:
    depths = [view.camera.project(capture.points[view.seen])[1] for view in capture.views]
    return {
        "colmap-path": data_set.MODEL,
        "images-path": data_set.IMAGES,
        "downscale-factor": 1,
        "eval-mode": "all",
        # splatfacto's rates and sizes are absolute. Its own unit, the reach of the camera's path,
        # says little about a room; the usual distance to what was filmed does.
        "auto-scale-poses": False,
        "scale-factor": 1 / float(np.median(np.concatenate(depths))),
    }


def _words(flags: Flags, prefix: str = "") -> list[str]:
    return [word for name, value in flags.items() for word in (f"--{prefix}{name}", str(value))]
