"""Each activity as a function from keys to keys.

The stages' libraries are imported where they are used: the worker itself stays small, and a child
process loads only what its one stage needs.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from splat_fighter import contracts
from splat_fighter.progress import Progress
from splat_fighter.worker.blobs import BlobStore


@dataclass(frozen=True)
class Attempt:
    blobs: BlobStore
    out: Path
    """Becomes the request's `into`."""
    kept: Path
    """Outlives this attempt, if the stage makes it."""
    progress: Progress
    started: float = field(default_factory=time.monotonic)

    def seconds(self) -> float:
        return round(time.monotonic() - self.started, 3)


def select_frames(
    request: contracts.SelectFramesInput, attempt: Attempt
) -> contracts.SelectFramesOutput:
    from splat_fighter import frames

    options = frames.FrameOptions(
        max_frames=request.max_frames, long_side=request.long_side, max_seconds=request.max_seconds
    )
    source = attempt.blobs.existing(request.video)
    selected = frames.select_frames(source, attempt.out / "frames", options, attempt.progress)
    return contracts.SelectFramesOutput(
        frames=f"{request.into}/frames", selected=len(selected), seconds=attempt.seconds()
    )


def solve_poses(request: contracts.SolvePosesInput, attempt: Attempt) -> contracts.SolvePosesOutput:
    from splat_fighter import poses

    frames = attempt.blobs.existing(request.frames)
    registered = poses.solve_poses(frames, attempt.out / "capture", attempt.progress)
    return contracts.SolvePosesOutput(
        capture=f"{request.into}/capture",
        registered=registered,
        backend=poses.BACKEND,
        seconds=attempt.seconds(),
    )


def check_parallax(
    request: contracts.CheckParallaxInput, attempt: Attempt
) -> contracts.CheckParallaxOutput:
    from splat_fighter import parallax

    verdict = parallax.check_parallax(attempt.blobs.existing(request.capture))
    return contracts.CheckParallaxOutput(
        median_degrees=verdict.median_degrees, notes=verdict.notes, seconds=attempt.seconds()
    )


def train_splats(
    request: contracts.TrainSplatsInput, attempt: Attempt
) -> contracts.TrainSplatsOutput:
    from splat_fighter import training
    from splat_fighter.capture import read_capture
    from splat_fighter.splats import write_ply

    capture = read_capture(attempt.blobs.existing(request.capture))
    attempt.kept.mkdir(parents=True, exist_ok=True)
    options = training.TrainingOptions(
        splat_cap=request.splat_cap,
        long_side=request.long_side,
        cpu_seconds=request.cpu_seconds,
        checkpoint=attempt.kept / "checkpoint.npz",
    )
    splats = training.train(capture, options, attempt.progress)
    write_ply(attempt.out / "splats.ply", splats)
    return contracts.TrainSplatsOutput(
        splats=f"{request.into}/splats.ply",
        count=len(splats),
        backend="cpu",
        seconds=attempt.seconds(),
    )


def level_room(request: contracts.LevelRoomInput, attempt: Attempt) -> contracts.LevelRoomOutput:
    from splat_fighter import room
    from splat_fighter.capture import read_capture
    from splat_fighter.splats import read_ply, write_ply

    capture = read_capture(attempt.blobs.existing(request.capture))
    levelled = room.level_room(capture, read_ply(attempt.blobs.existing(request.splats)))
    write_ply(attempt.out / "master.ply", levelled.splats)
    return contracts.LevelRoomOutput(
        master=f"{request.into}/master.ply",
        transform=levelled.transform.ravel().tolist(),
        capture_path=levelled.capture_path,
        seconds=attempt.seconds(),
    )


def find_stage(request: contracts.FindStageInput, attempt: Attempt) -> contracts.FindStageOutput:
    from splat_fighter import room
    from splat_fighter.splats import read_ply

    master = read_ply(attempt.blobs.existing(request.master))
    play = room.find_stage(master, request.capture_path)
    light = room.estimate_light(master, play)
    return contracts.FindStageOutput(play=play, light=light, seconds=attempt.seconds())


def crop_room(request: contracts.CropRoomInput, attempt: Attempt) -> contracts.CropRoomOutput:
    from splat_fighter import room
    from splat_fighter.splats import read_ply, write_ply

    master = read_ply(attempt.blobs.existing(request.master))
    splats = room.crop_room(master, request.capture_path, request.play, request.splat_cap)
    write_ply(attempt.out / "splats.ply", splats)
    attempt.progress(0.5)
    views, cover = attempt.out / "views", attempt.out / "cover.jpg"
    room.render_views(splats, request.capture_path, request.play, request.light, views, cover)
    return contracts.CropRoomOutput(
        splats=f"{request.into}/splats.ply",
        count=len(splats),
        views=f"{request.into}/views",
        cover=f"{request.into}/cover.jpg",
        seconds=attempt.seconds(),
    )


@dataclass(frozen=True)
class Stage[Input: contracts.ActivityInput, Output: contracts.ActivityOutput]:
    input: type[Input]
    output: type[Output]
    run: Callable[[Input, Attempt], Output]


type AnyStage = Stage[Any, Any]

STAGES: dict[str, AnyStage] = {
    "selectFrames": Stage(contracts.SelectFramesInput, contracts.SelectFramesOutput, select_frames),
    "solvePoses": Stage(contracts.SolvePosesInput, contracts.SolvePosesOutput, solve_poses),
    "checkParallax": Stage(
        contracts.CheckParallaxInput, contracts.CheckParallaxOutput, check_parallax
    ),
    "trainSplats": Stage(contracts.TrainSplatsInput, contracts.TrainSplatsOutput, train_splats),
    "levelRoom": Stage(contracts.LevelRoomInput, contracts.LevelRoomOutput, level_room),
    "findStage": Stage(contracts.FindStageInput, contracts.FindStageOutput, find_stage),
    "cropRoom": Stage(contracts.CropRoomInput, contracts.CropRoomOutput, crop_room),
}
