"""From an upload to trained splats, in the capture's own space."""

from splat_fighter import contracts
from splat_fighter.worker.attempt import Attempt
from splat_fighter.worker.backends import CPU_TRAINER, best_trainer
from splat_fighter.worker.photo_archive import unpack_photos

FEWEST_SPLATS = 1000
"""A lack of memory lowers no cap below this."""


def select_frames(
    request: contracts.SelectFramesInput, attempt: Attempt
) -> contracts.SelectFramesOutput:
    from splat_fighter import frames

    options = frames.FrameOptions(
        max_frames=request.max_frames,
        long_side=attempt.side(request.long_side),
        max_seconds=request.max_seconds,
        max_photos=request.max_photos,
        max_photo_bytes=request.max_photo_bytes,
        max_photo_pixels=request.max_photo_pixels,
    )
    attempt.note_if_smaller(f"the frames were shrunk to at most {options.long_side} pixels")
    source = attempt.blobs.existing(request.source)
    if request.kind == "photos" and source.is_file():
        source = unpack_photos(source, attempt.scratch / "photos", request.max_photos)
    selected = frames.select_frames(source, attempt.out / "frames", options, attempt.progress)
    return contracts.SelectFramesOutput(
        frames=f"{request.into}/frames", selected=len(selected), seconds=attempt.seconds()
    )


def solve_poses(request: contracts.SolvePosesInput, attempt: Attempt) -> contracts.SolvePosesOutput:
    from splat_fighter import poses

    frames = attempt.blobs.existing(request.frames)
    attempt.note_if_smaller("the camera's path was sought from fewer details of each frame")
    registered = poses.solve_poses(frames, attempt.out / "capture", attempt.progress, attempt.share)
    return contracts.SolvePosesOutput(
        capture=f"{request.into}/capture",
        path_picture=f"{request.into}/capture/{poses.PATH_PICTURE}",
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
    from splat_fighter import nerfstudio, training
    from splat_fighter.capture import read_capture
    from splat_fighter.splats import read_ply, write_ply

    capture = attempt.blobs.existing(request.capture)
    cap = max(min(request.splat_cap, FEWEST_SPLATS), round(request.splat_cap * attempt.share))
    side = attempt.side(request.long_side)
    attempt.note_if_smaller(f"the room has less detail: at most {cap:,} splats, at {side} pixels")
    start = None if request.start is None else read_ply(attempt.blobs.existing(request.start))
    if start is not None and attempt.share < 1 and len(start) > cap:
        showing = start.opacities * start.scales.prod(axis=1) ** (2 / 3)
        start = start.take(showing.argsort()[-cap:])
    # From sparse points alone, splatfacto paints plain walls as fog, and takes longer to.
    backend = CPU_TRAINER if start is None else best_trainer()
    attempt.kept.mkdir(parents=True, exist_ok=True)
    checkpoint = "checkpoint.npz" if attempt.share == 1 else f"checkpoint-{attempt.share}.npz"
    with attempt.blobs.replaceable(request.preview) as preview:
        options = training.TrainingOptions(
            splat_cap=cap,
            long_side=side,
            cpu_seconds=request.cpu_seconds,
            checkpoint=attempt.kept / checkpoint,
            start=start,
            preview=preview,
        )
        if backend == CPU_TRAINER:
            splats = training.train(read_capture(capture), options, attempt.progress)
        else:
            splats = nerfstudio.train(capture, options, attempt.progress)
    write_ply(attempt.out / "splats.ply", splats)
    return contracts.TrainSplatsOutput(
        splats=f"{request.into}/splats.ply",
        count=len(splats),
        backend=backend,
        seconds=attempt.seconds(),
    )
