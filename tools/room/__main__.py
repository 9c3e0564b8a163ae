"""Remakes the sample video and its ground truth. Run from the repository's root."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2

from .camera import light_room, photograph, set_up_masks, set_up_pictures
from .dorm import build_dorm
from .paint import Array
from .room import Room
from .truth import write_truth
from .walk import FRAMES_PER_SECOND, SECONDS, walk

VIDEO = Path("public/samples/dorm.mp4")
TRUTH = Path("tests/fixtures/dorm")
VIDEO_BYTES = 2_900_000
FRAMES_PER_MASK = 30


def _film(room: Room, poses: Array, scratch: Path) -> None:
    print("Baking the light", file=sys.stderr)
    set_up_pictures(room, light_room(room))
    for index, pose in enumerate(poses):
        photograph(pose, scratch / f"{index:04}.png")
        print(f"\rFrame {index + 1} of {len(poses)}", end="", file=sys.stderr)
    print(file=sys.stderr)


def _encode(scratch: Path) -> None:
    """Two passes, to spend the whole budget and no more."""
    VIDEO.parent.mkdir(parents=True, exist_ok=True)
    command = [
        *("ffmpeg", "-v", "error", "-y", "-framerate", str(FRAMES_PER_SECOND)),
        *("-i", str(scratch / "%04d.png"), "-passlogfile", str(scratch / "pass")),
        *("-vf", "scale=out_color_matrix=bt709:out_primaries=bt709,format=yuv420p"),
        *("-c:v", "libx264", "-preset", "slower", "-b:v", str(VIDEO_BYTES * 8 // SECONDS)),
    ]
    subprocess.run([*command, "-pass", "1", "-f", "null", "-"], check=True)
    subprocess.run([*command, "-pass", "2", "-movflags", "+faststart", str(VIDEO)], check=True)


def _write_masks(room: Room, poses: Array, scratch: Path) -> None:
    set_up_masks(room)
    masks = TRUTH / "masks"
    shutil.rmtree(masks, ignore_errors=True)
    masks.mkdir()
    for index in range(0, len(poses), FRAMES_PER_MASK):
        photograph(poses[index], scratch / "mask.png")
        numbers = cv2.imread(str(scratch / "mask.png"), cv2.IMREAD_GRAYSCALE)
        assert numbers is not None
        cv2.imwrite(str(masks / f"{index:04}.png"), numbers, [cv2.IMWRITE_PNG_COMPRESSION, 9])


def main() -> None:
    if shutil.which("ffmpeg") is None:
        sys.exit("ffmpeg is not on PATH. `npm run generate -- room` brings it.")
    room, poses = build_dorm(), walk()
    TRUTH.mkdir(parents=True, exist_ok=True)
    write_truth(room, poses, TRUTH)
    with TemporaryDirectory() as scratch:
        _write_masks(room, poses, Path(scratch))
        _film(room, poses, Path(scratch))
        _encode(Path(scratch))
    print(f"Wrote {VIDEO} ({VIDEO.stat().st_size:,} bytes) and {TRUTH}", file=sys.stderr)


if __name__ == "__main__":
    main()
