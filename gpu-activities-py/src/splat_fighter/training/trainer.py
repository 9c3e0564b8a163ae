"""The loop: draw a view, compare it with its photo, move the splats, and at times refine."""

import time
from dataclasses import dataclass

import numpy as np

from splat_fighter.capture import Camera, Capture
from splat_fighter.progress import Progress, unreported
from splat_fighter.splats import Splats

from . import schedule
from .crew import Crew, single_threaded_libraries
from .depth_maps import measure_depths
from .exposure import adjust_gains, fitted_log_gains
from .kernels.layout import NEARNESS_PLANE, Floats
from .options import TrainingOptions
from .photos import Bytes, Photos
from .preview import Preview
from .rasteriser import FAINTEST, Rasteriser
from .refinement import refine, useful
from .relief import relief_gradient
from .rendering import BLACK
from .seeding import FEWEST_SEEDS, seed_splats
from .state import Checkpoint, State
from .stereo import GRID
from .table import learner_of, splats_of, table_of
from .warm_up import warm_up

SEEDS_SHARE = 0.3
"""Of the cap, at most."""
DEPTH_MAPS_PER_SECOND = 0.8
"""Of the budget. They then take about a twentieth of it."""
MOST_DEPTH_MAPS = 200
NEAR_SHARE = 0.02
"""The near plane, as a share of the median depth of what the views saw."""
CHECKPOINT_INTERVAL = 0.05
USABLE_BUDGET = 0.995
"""The rest is for the last step and the result."""

_SEEDING, _ORDER, _BACKGROUND = range(3)
_GREEN = 1


@dataclass(frozen=True)
class Outcome:
    splats: Splats
    gains: Floats
    """(views, 3) each photo is its picture times these."""
    steps: int


def train(capture: Capture, options: TrainingOptions, progress: Progress = unreported) -> Splats:
    """Splats in the capture's space. An exception from `progress` ends the training."""
    return train_in_detail(capture, options, progress).splats


def train_in_detail(
    capture: Capture, options: TrainingOptions, progress: Progress = unreported
) -> Outcome:
    if len(capture.points) < FEWEST_SEEDS or not any(len(view.seen) for view in capture.views):
        raise ValueError(f"Training needs views that saw at least {FEWEST_SEEDS} sparse points")
    # Compiling, where the cache is cold, is not charged to the budget.
    warm_up()
    with single_threaded_libraries(), Crew(options.threads) as crew:
        return _Training(capture, options, progress, Rasteriser(crew)).run()


class _Training:
    def __init__(
        self, capture: Capture, options: TrainingOptions, progress: Progress, rasteriser: Rasteriser
    ) -> None:
        self._clock_origin = time.process_time()
        self._capture, self._options, self._progress = capture, options, progress
        self._rasteriser = rasteriser
        self._photos = Photos(capture.views)
        depths = [view.camera.project(capture.points[view.seen])[1] for view in capture.views]
        self._near = NEAR_SHARE * float(np.median(np.concatenate(depths)))
        self._course = schedule.FROM_SEEDS if options.start is None else schedule.FROM_A_DRAFT
        self._preview = options.preview and Preview(
            options.preview, capture, rasteriser, self._near
        )
        self._checkpoint = options.checkpoint and Checkpoint(options.checkpoint, capture, options)
        self._state = (self._checkpoint and self._checkpoint.read()) or self._first_state()
        self._clock_origin -= self._state.cpu_seconds

    def run(self) -> Outcome:
        state = self._state
        saved_at = self._done(state.steps)
        while (done := self._done(state.steps)) < 1:
            if self._checkpoint and done - saved_at >= CHECKPOINT_INTERVAL:
                state.cpu_seconds = self._cpu_seconds()
                self._checkpoint.write(state)
                saved_at = done
            if self._preview and self._preview.is_due():
                self._preview.write(state.learner.table)
            self._progress(done)
            self._step(done)
            if self._refinement_is_due(done):
                target = self._course.splats_at(done, state.seeds, self._options.splat_cap)
                state.learner, state.count = refine(state.learner, target)
                state.refined_at_step, state.refined_at_done = state.steps, done

        saw_every_view = state.steps - state.refined_at_step >= len(self._capture.views)
        kept = useful(state.learner) if saw_every_view else np.arange(state.count)
        if self._preview:
            self._preview.write(state.learner.table)
        self._progress(1.0)
        return Outcome(splats_of(state.learner.table[kept]), np.exp(state.log_gains), state.steps)

    def _cpu_seconds(self) -> float:
        return time.process_time() - self._clock_origin

    def _done(self, steps: int) -> float:
        if self._options.steps is not None:
            return steps / self._options.steps
        return min(self._cpu_seconds() / (USABLE_BUDGET * self._options.cpu_seconds), 1.0)

    def _random(self, *purpose: int) -> np.random.Generator:
        """Depends on no earlier draw, so that a resumed training goes the same way."""
        return np.random.default_rng([self._options.seed, *purpose])

    def _first_state(self) -> State:
        draft = self._options.start
        return self._seeded_state() if draft is None else self._state_of(draft)

    def _state_of(self, draft: Splats) -> State:
        """The draft has learned what depth maps could tell it. Its exposures are found again."""
        table = table_of(draft)
        log_gains = np.zeros((len(self._capture.views), 3), np.float32)
        for view in range(len(log_gains)):
            self._progress(self._done(0))
            camera, photo = self._photo_at(view, 0)
            drawing = self._rasteriser.draw(table, camera, BLACK, self._near)
            log_gains[view] = fitted_log_gains(drawing, photo)
        return State(learner_of(table), len(draft), len(draft), {}, log_gains)

    def _seeded_state(self) -> State:
        capture, options = self._capture, self._options
        most_maps = min(round(DEPTH_MAPS_PER_SECOND * options.cpu_seconds), MOST_DEPTH_MAPS)
        maps = measure_depths(capture, most_maps, lambda _: self._progress(self._done(0)))
        most_seeds = max(FEWEST_SEEDS, round(SEEDS_SHARE * options.splat_cap))
        seeds = seed_splats(capture, maps, most_seeds, self._random(_SEEDING))
        return State(
            learner=learner_of(table_of(seeds)),
            count=len(seeds),
            seeds=len(seeds),
            depth_maps=maps,
            log_gains=np.zeros((len(capture.views), 3), np.float32),
        )

    def _photo_at(self, view: int, done: float) -> tuple[Camera, Bytes]:
        return self._photos.at(view, self._course.long_side_at(done, self._options.long_side))

    def _step(self, done: float) -> None:
        state, views, age = self._state, self._capture.views, self._course.age_at(done)
        lap, turn = divmod(state.steps, len(views))
        view = int(self._random(_ORDER, lap).permutation(len(views))[turn])
        camera, photo = self._photo_at(view, done)
        # A background that changes at every step can only be beaten by opaque surfaces.
        background = self._random(_BACKGROUND, state.steps).random(3)
        drawing = self._rasteriser.draw(
            state.learner.table, camera, background, self._near, FAINTEST
        )
        gains = np.exp(state.log_gains[view])
        comparison = self._rasteriser.compare(drawing, photo, gains, schedule.thinness_at(age))

        nearness = np.s_[NEARNESS_PLANE, : camera.height, : camera.width]
        grid, depth_map = views[view].camera.scaled(GRID), state.depth_maps.get(view)
        comparison.gradient[nearness] += relief_gradient(
            drawing.picture[nearness],
            photo[_GREEN, :, : camera.width],
            (grid.width, grid.height),
            depth_map.depths if depth_map else None,
            schedule.relief_weights_at(age),
        )

        rules = schedule.rules_at(age)
        self._rasteriser.descend(drawing, comparison.gradient, state.learner, rules)
        pixels = np.float32(camera.width * camera.height)
        adjust_gains(state.log_gains, view, comparison.by_log_gains / pixels)
        state.steps += 1

    def _refinement_is_due(self, done: float) -> bool:
        """Only after a whole lap of the views, when the tallies speak for every splat."""
        return (
            self._state.steps % len(self._capture.views) == 0
            and done - self._state.refined_at_done >= schedule.REFINEMENT_INTERVAL
            and done <= schedule.REFINEMENT_ENDS
        )
