"""`python -m splat_fighter.bench.train INPUT --json FILE`: draft quality on held-out views."""

import argparse
import json
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from splat_fighter.capture import Camera, Capture, read_capture
from splat_fighter.frames import FrameOptions, select_frames
from splat_fighter.poses import solve_poses
from splat_fighter.refusal import Refusal
from splat_fighter.splats import Splats
from splat_fighter.training import TrainingOptions, reference, render
from splat_fighter.training.photos import camera_within, read_photo
from splat_fighter.training.rendering import BLACK, NEAR
from splat_fighter.training.table import table_of
from splat_fighter.training.trainer import train_in_detail
from splat_fighter.training.warm_up import warm_up

HOLD_OUT_EVERY = 8
SEEDS = (0, 1, 2)
"""With so few held-out views, one floater moves a single run's figure by a decibel."""
DRAFT_FRAMES = FrameOptions(max_frames=200)
REFUSED = 2


def psnr(picture: NDArray[np.floating], photo: NDArray[np.uint8]) -> float:
    return float(-10 * np.log10(np.mean((np.clip(picture, 0, 1) - photo / 255) ** 2)))


def measure(capture: Capture, options: TrainingOptions, seeds: Sequence[int]) -> dict[str, float]:
    """Means over the seeds."""
    runs, splats = zip(*(_run(capture, replace(options, seed=seed)) for seed in seeds), strict=True)
    return {
        **{name: float(np.mean([run[name] for run in runs])) for name in runs[0]},
        "lowestPsnr": min(run["psnr"] for run in runs),
        "highestPsnr": max(run["psnr"] for run in runs),
        **_render_times(splats[0], camera_within(capture.views[0], options.long_side)),
    }


def _run(capture: Capture, options: TrainingOptions) -> tuple[dict[str, float], Splats]:
    views = capture.views
    held_out = range(0, len(views), HOLD_OUT_EVERY)
    trained_on = [index for index in range(len(views)) if index not in held_out]
    warm_up()
    began, began_cpu = time.perf_counter(), time.process_time()
    outcome = train_in_detail(replace(capture, views=[views[i] for i in trained_on]), options)
    seconds, cpu_seconds = time.perf_counter() - began, time.process_time() - began_cpu

    plain, exposed, nearest = [], [], []
    for index in held_out:
        camera = camera_within(views[index], options.long_side)
        picture, photo = render(outcome.splats, camera), read_photo(views[index], camera)
        plain.append(psnr(picture, photo))
        # The exposure comes from the frames before and after, never from the photo itself.
        gains = [np.interp(index, trained_on, channel) for channel in outcome.gains.T]
        exposed.append(psnr(picture * np.array(gains), photo))
        neighbour = min(trained_on, key=lambda other: abs(other - index))
        nearest.append(psnr(read_photo(views[neighbour], camera) / 255, photo))

    return {
        "psnr": float(np.mean(plain)),
        "psnrWithExposure": float(np.mean(exposed)),
        "nearestPhotoPsnr": float(np.mean(nearest)),
        "cpuSeconds": cpu_seconds,
        "wallSeconds": seconds,
        "steps": outcome.steps,
        "msPerStep": 1000 * cpu_seconds / max(outcome.steps, 1),
        "splats": len(outcome.splats),
        "views": len(views),
    }, outcome.splats


def _render_times(splats: Splats, camera: Camera) -> dict[str, float]:
    table = table_of(splats)
    return {
        "msPerRender": _cpu_ms(lambda: render(splats, camera), repeats=20),
        "referenceMsPerRender": _cpu_ms(lambda: reference.draw(table, camera, BLACK, NEAR), 1),
    }


def _cpu_ms(work: Callable[[], object], repeats: int) -> float:
    began = time.process_time()
    for _ in range(repeats):
        work()
    return 1000 * (time.process_time() - began) / repeats


def _solved(source: Path, scratch: Path) -> Capture:
    if (source / "sparse").is_dir() and (source / "sources.json").is_file():
        return read_capture(source)
    select_frames(source, scratch / "frames", DRAFT_FRAMES)
    solve_poses(scratch / "frames", scratch / "capture")
    return read_capture(scratch / "capture")


def main() -> int:
    draft = TrainingOptions()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", type=Path, help="a video, a folder of photos or a solved capture")
    parser.add_argument("--json", type=Path, help="writes the figures there, and prints none")
    parser.add_argument("--seed", type=int, nargs="+", default=SEEDS)
    parser.add_argument("--cpu-seconds", type=float, default=draft.cpu_seconds)
    arguments = parser.parse_args()
    if not arguments.input.exists():
        parser.error(f"{arguments.input} does not exist")

    options = replace(draft, cpu_seconds=arguments.cpu_seconds)
    with TemporaryDirectory() as scratch:
        try:
            capture = _solved(arguments.input, Path(scratch))
        except Refusal as refusal:
            print(refusal, file=sys.stderr)
            return REFUSED
        figures = json.dumps(measure(capture, options, arguments.seed), indent=2)
    if arguments.json:
        arguments.json.write_text(f"{figures}\n")
    else:
        print(figures)
    return 0


if __name__ == "__main__":
    sys.exit(main())
