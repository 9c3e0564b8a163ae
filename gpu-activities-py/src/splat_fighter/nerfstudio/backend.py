"""One training: the data set, `ns-train`, and the way back."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from splat_fighter.capture import Capture
from splat_fighter.progress import Progress, unreported
from splat_fighter.splats import Splats, read_ply, write_ply
from splat_fighter.training import TrainingOptions

from .axes import read_similarity
from .command import Files, steps_of, training_command
from .data_set import write_data_set
from .process import TrainingFailed, run_python
from .protocol import RESULT, Report, parse_report


@dataclass(frozen=True)
class Outcome:
    splats: Splats
    report: Report


def train_in_detail(
    capture: Capture, options: TrainingOptions, progress: Progress = unreported
) -> Outcome:
    start = options.start
    if start is None:
        raise ValueError("nerfstudio goes on from a draft: give one as `start`.")
    steps, latest = steps_of(options), Report(0, len(start))

    def follow(line: str) -> None:
        nonlocal latest
        latest = parse_report(line) or latest
        progress(latest.steps / steps)

    with TemporaryDirectory(prefix="splat-fighter-") as scratch:
        files = Files(Path(scratch))
        write_data_set(capture, options.long_side, files.data_set)
        write_ply(files.start, start)
        run_python(training_command(capture, options, files), follow)
        # nerfstudio takes an interruption for a success.
        if not (files.run / RESULT).exists():
            raise TrainingFailed(f"nerfstudio stopped after {latest.steps} of {steps} steps.")
        back = np.linalg.inv(read_similarity(files.run))
        return Outcome(read_ply(files.run / RESULT).transformed(back), latest)
