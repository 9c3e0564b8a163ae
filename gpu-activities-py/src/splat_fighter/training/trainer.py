"""The loop: draw a view, compare it with its photo, move the splats, and at times refine."""

import time

import numpy as np

from splat_fighter.capture import Capture
from splat_fighter.progress import Progress, unreported
from splat_fighter.splats import Splats

from . import schedule
from .crew import Crew
from .options import TrainingOptions
from .photos import Photos
from .rasteriser import Rasteriser
from .refinement import learner_of, refine, useful
from .seeding import seed_splats
from .state import State, fingerprint_of, read_checkpoint, write_checkpoint
from .table import splats_of, table_of

CHECKPOINTS = 20
SEEDS_SHARE = 0.3
NEAR_SHARE = 0.02


def train(capture: Capture, options: TrainingOptions, progress: Progress = unreported) -> Splats:
    """Splats in the capture's space. An exception from `progress` ends the training."""
    return Training(capture, options).run(progress)


class Training:
    def __init__(self, capture: Capture, options: TrainingOptions) -> None:
        began = time.process_time()
        self._capture, self._options = capture, options
        self._photos = Photos(capture.views)
        self._fingerprint = fingerprint_of(capture, options)
        saved = options.checkpoint and read_checkpoint(options.checkpoint, self._fingerprint)
        self.state = saved or self._first_state()
        self.state.cpu_seconds += time.process_time() - began
        depths = [view.camera.project(capture.points[view.seen])[1] for view in capture.views]
        self._near = NEAR_SHARE * float(np.median(np.concatenate(depths)))

    @property
    def done(self) -> float:
        if self._options.steps is not None:
            return self.state.steps / self._options.steps
        return min(self.state.cpu_seconds / self._options.cpu_seconds, 1.0)

    @property
    def splats(self) -> Splats:
        return splats_of(self.state.learner.table[: self.state.count])

    def run(self, progress: Progress = unreported) -> Splats:
        state, checkpoint = self.state, self._options.checkpoint
        origin = time.process_time() - state.cpu_seconds
        saved_at = self.done
        with Crew(self._options.threads) as crew:
            rasteriser = Rasteriser(crew)
            while self.done < 1:
                progress(self.done)
                self._step(rasteriser)
                self._refine_if_due()
                state.cpu_seconds = time.process_time() - origin
                if checkpoint and self.done - saved_at >= 1 / CHECKPOINTS:
                    write_checkpoint(checkpoint, self._fingerprint, state)
                    saved_at = self.done
        progress(1.0)
        return self.splats

    def _random(self, *purpose: int) -> np.random.Generator:
        """Depends on no earlier draw, so that a resumed training goes the same way."""
        return np.random.default_rng([self._options.seed, *purpose])

    def _first_state(self) -> State:
        most = max(1, round(SEEDS_SHARE * self._options.splat_cap))
        seeds = seed_splats(self._capture, most, self._random(0))
        log_gains = np.zeros((len(self._capture.views), 3), np.float32)
        return State(learner_of(table_of(seeds)), len(seeds), len(seeds), log_gains)

    def _step(self, rasteriser: Rasteriser) -> None:
        state, views = self.state, len(self._capture.views)
        lap, turn = divmod(state.steps, views)
        view = int(self._random(1, lap).permutation(views)[turn])
        camera, photo = self._photos.at(
            view, schedule.long_side_at(self.done, self._options.long_side)
        )
        # A background that changes at every step can only be beaten by opaque surfaces.
        background = self._random(2, state.steps).random(3)
        drawing = rasteriser.draw(state.learner.table, camera, background, self._near)
        comparison = rasteriser.compare(drawing, photo, np.exp(state.log_gains[view]))
        rasteriser.descend(
            drawing, comparison.gradient, state.learner, schedule.rules_at(self.done)
        )
        state.steps += 1

    def _refine_if_due(self) -> None:
        state, views = self.state, len(self._capture.views)
        if (
            state.steps % views
            or self.done - state.refined_at_done < 1 / schedule.REFINEMENTS
            or self.done > schedule.REFINEMENT_ENDS
        ):
            return
        target = schedule.splats_at(self.done, state.seeds, self._options.splat_cap)
        keep = useful(state.learner, state.count)
        state.learner, state.count = refine(
            state.learner, keep, target, self._random(3, state.steps)
        )
        state.refined_at_step, state.refined_at_done = state.steps, self.done
