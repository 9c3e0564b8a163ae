"""`python -m splat_fighter.bench.poses INPUT FILE`: poses, beside pycolmap's own pipeline."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import pycolmap

from splat_fighter.frames import FrameOptions, select_frames
from splat_fighter.poses import solve_poses
from splat_fighter.refusal import Refusal

STANDARD_FRAMES = FrameOptions(max_frames=400)


def plain_colmap(images: Path, scratch: Path) -> int:
    """All defaults, but for the one lens that a video has. Returns the largest model's frames."""
    database = scratch / "plain.db"
    pycolmap.extract_features(database, images, camera_mode=pycolmap.CameraMode.SINGLE)
    pycolmap.match_sequential(database)
    models = pycolmap.incremental_mapping(database, images, scratch)
    return max((model.num_reg_images() for model in models.values()), default=0)


def _timed(work: Callable[[], int]) -> tuple[int, float]:
    began = time.perf_counter()
    return work(), time.perf_counter() - began


def measure(source: Path, scratch: Path) -> dict[str, float]:
    frames = scratch / "frames"
    selected = select_frames(source, frames, STANDARD_FRAMES)
    placed, seconds = _timed(lambda: solve_poses(frames, scratch / "capture"))
    plain_placed, plain_seconds = _timed(lambda: plain_colmap(frames / "images", scratch))
    return {
        "frames": len(selected),
        "placed": placed,
        "seconds": seconds,
        "plainColmapPlaced": plain_placed,
        "plainColmapSeconds": plain_seconds,
        "ratioToPlainColmap": seconds / plain_seconds,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", type=Path, help="a video or a folder of photos")
    parser.add_argument("figures", type=Path, help="the JSON file to write")
    arguments = parser.parse_args()
    if not arguments.input.exists():
        parser.error(f"{arguments.input} does not exist")
    with TemporaryDirectory() as scratch:
        try:
            figures = measure(arguments.input, Path(scratch))
        except Refusal as refusal:
            sys.exit(str(refusal))
    arguments.figures.write_text(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
