"""A video's frames, one at a time: upright, shrunk and in standard colours."""

import errno
import math
import os
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

import numpy as np
from numpy.typing import NDArray

from splat_fighter.frames.pictures import fitted_size
from splat_fighter.frames.probe import SEND_AGAIN, Video, input_arguments
from splat_fighter.memory import check_memory
from splat_fighter.refusal import Refusal

INTERRUPTED = b"Exiting normally, received signal"
"""ffmpeg's last line after SIGTERM or SIGINT. Its status does not tell: while it is still opening
the file, that can be 0 or the status of a damaged video."""
MIN_FRAME_GAP = 0.028
"""Seconds. It keeps all frames at 30 a second, and every other one at 60."""

TONE_MAP = "scale=out_transfer=bt709:out_primaries=bt709:intent=perceptual"


def decode_frames(video: Video, long_side: int, times_file: Path) -> Generator[NDArray[np.uint8]]:
    """Yields BGR pictures. Once they are exhausted, `read_times(times_file)` dates them."""
    width, height = fitted_size(video.width, video.height, long_side)
    filters = [
        f"select='isnan(prev_selected_t)+gte(t-prev_selected_t,{MIN_FRAME_GAP})'",
        f"scale={width}:{height}:flags=area+accurate_rnd+full_chroma_int",
        *(["format=yuv444p10le", TONE_MAP] if video.hdr else []),
        "format=bgr24",
    ]
    # Each thread holds frames of the full size. 0 leaves their number to ffmpeg.
    threads = os.environ.get("PYTHON_CPU_COUNT", "0")
    command = [
        *("ffmpeg", "-v", "info", "-nostats", "-nostdin", "-threads", threads),
        *input_arguments(video.path),
        *("-map", f"0:{video.stream}", "-vf", ",".join(filters)),
        *("-fps_mode", "passthrough", "-enc_time_base", "filter"),
        *("-stats_enc_pre", str(times_file.absolute()), "-stats_enc_pre_fmt", "{t}"),
        *("-f", "rawvideo", "pipe:1"),
    ]
    frame_bytes = width * height * 3
    with (
        Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE) as ffmpeg,
        ThreadPoolExecutor(1) as listener,
    ):
        assert ffmpeg.stdout is not None and ffmpeg.stderr is not None
        last_line = listener.submit(_last_line, ffmpeg.stderr)
        try:
            while len(pixels := ffmpeg.stdout.read(frame_bytes)) == frame_bytes:
                yield np.frombuffer(pixels, np.uint8).reshape(height, width, 3)
            status = ffmpeg.wait()
        finally:
            ffmpeg.kill()
    # ffmpeg exits with the low byte of the negated error number.
    if (number := 256 - status) in (errno.ENOSPC, errno.EDQUOT, errno.ENOMEM):
        raise OSError(number, os.strerror(number))
    if status < 0:
        check_memory("ffmpeg", "", status)
        raise RuntimeError(f"ffmpeg was ended by signal {-status}.")
    if INTERRUPTED in last_line.result():
        raise RuntimeError("ffmpeg was stopped by another program.")
    if status > 0:
        raise Refusal("truncated", "The video is damaged: it cannot be decoded.", SEND_AGAIN)


def _last_line(lines: Iterable[bytes]) -> bytes:
    return b"".join(deque(lines, maxlen=1))


def expected_frames(video: Video) -> int:
    """About how many pictures `decode_frames` yields."""
    return math.ceil(video.frames / math.ceil(MIN_FRAME_GAP * video.frames / video.seconds))


def read_times(times_file: Path) -> list[float]:
    return [float(time) for time in times_file.read_text().split()]
