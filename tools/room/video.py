"""Films a walk as an H.264 video."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .camera import PHONE, Photographer
from .paint import Array
from .walk import FRAMES_PER_SECOND


def film(photographer: Photographer, poses: Array, video: Path, size: int | None = None) -> None:
    """Nearly without loss; or, in two slow passes, as well as `size` bytes allow."""
    video.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        frames = Path(scratch) / "frames.rgb"
        with frames.open("wb") as file:
            for index, pose in enumerate(poses):
                file.write(photographer.picture(pose).tobytes())
                print(f"\rFrame {index + 1} of {len(poses)}", end="", file=sys.stderr)
        print(file=sys.stderr)
        command = [
            *("ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgb24"),
            *("-video_size", f"{PHONE.width}x{PHONE.height}", "-framerate", str(FRAMES_PER_SECOND)),
            *("-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-i", str(frames)),
            *("-vf", "scale=out_color_matrix=bt709,format=yuv420p", "-c:v", "libx264"),
        ]
        if size is None:
            command += ["-preset", "ultrafast", "-crf", "12"]
        else:
            rate = size * 8 * FRAMES_PER_SECOND // len(poses)
            command += ["-preset", "slower", "-b:v", str(rate), "-passlogfile", f"{scratch}/pass"]
            subprocess.run([*command, "-pass", "1", "-f", "null", "-"], check=True)
            command += ["-pass", "2"]
        subprocess.run([*command, "-movflags", "+faststart", str(video)], check=True)
