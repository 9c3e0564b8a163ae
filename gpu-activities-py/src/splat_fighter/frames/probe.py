"""What a file holds, found out without decoding it; and the refusals that follow."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from splat_fighter.frames.stills import is_photo
from splat_fighter.refusal import Refusal

CONTAINERS = "mov,matroska,avi,mpegts"
"""None of these makes ffmpeg open a second file, as a playlist would."""
MP4_SIGNATURE = b"ftyp"
MATROSKA_SIGNATURE = b"\x1a\x45\xdf\xa3"
AVIF_BRAND = b"ftypavif"
HDR_TRANSFERS = ("arib-std-b67", "smpte2084")
MISSING_SECONDS_ALLOWED = 0.5
"""A header's length and the last frame's end differ a little in healthy files."""
MAX_PIXELS = 8192 * 4320

SEND_A_VIDEO = "Send the video as your phone saved it: an MP4, MOV, WebM or MKV file."
SEND_AGAIN = "Copy the whole video from your phone again, and send that."


@dataclass(frozen=True)
class Video:
    path: Path
    stream: int
    width: float
    """As shown: upright, in square pixels."""
    height: float
    seconds: float
    frames: int
    hdr: bool


class _SideData(BaseModel):
    rotation: float = 0


class _Stream(BaseModel):
    """The part of ffprobe's description that matters here."""

    index: int
    codec_type: str = ""
    disposition: dict[str, int] = {}
    width: int = 0
    height: int = 0
    sample_aspect_ratio: str = "1:1"
    color_transfer: str = ""
    duration: float | None = None
    tags: dict[str, str] = {}
    side_data_list: list[_SideData] = []

    def shown_size(self) -> tuple[float, float]:
        across, down = map(int, self.sample_aspect_ratio.split(":"))
        width = self.width * (across / down if across and down else 1)
        on_its_side = any(round(side.rotation) % 180 == 90 for side in self.side_data_list)
        return (self.height, width) if on_its_side else (width, self.height)

    def declared_end(self) -> float:
        """Seconds; 0 where the header doesn't say, as in a browser's recording."""
        if self.duration is not None:
            return self.duration
        try:
            hours, minutes, seconds = map(float, self.tags.get("DURATION", "").split(":"))
        except ValueError:
            return 0.0
        return 3600 * hours + 60 * minutes + seconds


def input_arguments(path: Path) -> list[str]:
    """Makes ffmpeg or ffprobe read this file and nothing else."""
    only_this = ["-protocol_whitelist", "file", "-format_whitelist", CONTAINERS]
    return [*only_this, "-i", f"file:{path.absolute()}"]


def probe_video(path: Path, max_seconds: float) -> Video:
    """Refuses what is no whole video, or is longer than `max_seconds`."""
    if path.stat().st_size == 0:
        raise Refusal("empty", "The file is empty.", SEND_AGAIN)
    if _is_still(path):
        raise Refusal(
            "too-short",
            "This is a single photo, which is too little to show a room.",
            "Film a slow walk through the room, or send 30 or more photos of it together.",
        )
    stream = _main_stream(path)
    if stream.width * stream.height > MAX_PIXELS:
        raise Refusal(
            "too-large",
            f"The picture is too large: {stream.width} by {stream.height}, and the limit is 8K.",
            "Film at 1080p or 4K.",
        )
    start, end, frames = _span_of_frames(path, stream.index, max_seconds + 2)
    if end - start > max_seconds + MISSING_SECONDS_ALLOWED:
        raise Refusal(
            "too-long",
            f"The video is too long: the limit is {spoken(max_seconds)}.",
            "Trim it to one walk through one room. Half a minute is usually enough.",
        )
    if end < stream.declared_end() - MISSING_SECONDS_ALLOWED:
        raise Refusal(
            "truncated",
            f"The video is truncated: it should last {spoken(stream.declared_end())}, "
            f"but the file ends after {spoken(end)}.",
            SEND_AGAIN,
        )
    hdr = stream.color_transfer in HDR_TRANSFERS
    return Video(path, stream.index, *stream.shown_size(), end - start, frames, hdr)


def spoken(seconds: float) -> str:
    amount, unit = (seconds / 60, "minute") if seconds >= 120 else (seconds, "second")
    number = f"{round(amount, 1):g}"
    return f"{number} {unit}" if number == "1" else f"{number} {unit}s"


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(12)


def _is_still(path: Path) -> bool:
    return is_photo(path) or _head(path)[4:] == AVIF_BRAND


def _ffprobe(path: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    probe = subprocess.run(
        ["ffprobe", "-v", "quiet", *arguments, *input_arguments(path)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    # 1 is ffprobe's verdict on the file. Anything else is our failure, and worth a retry.
    if probe.returncode != 1:
        probe.check_returncode()
    return probe


def _main_stream(path: Path) -> _Stream:
    answer = _ffprobe(path, "-show_streams", "-of", "json").stdout.decode(errors="replace")
    streams = [
        _Stream.model_validate(each) for each in json.loads(answer or "{}").get("streams", [])
    ]
    pictures = [each for each in streams if each.width and not each.disposition.get("attached_pic")]
    if pictures:
        return max(pictures, key=lambda stream: stream.width * stream.height)
    if any(stream.codec_type == "audio" for stream in streams):
        raise Refusal("not-a-video", "This file is not a video: it has no picture.", SEND_A_VIDEO)
    head = _head(path)
    if head[4:8] == MP4_SIGNATURE or head.startswith(MATROSKA_SIGNATURE):
        raise Refusal(
            "truncated",
            "The video is truncated: a part that it cannot be played without is missing.",
            SEND_AGAIN,
        )
    raise Refusal("not-a-video", "This file is not a video.", SEND_A_VIDEO)


def _span_of_frames(path: Path, stream: int, limit_seconds: float) -> tuple[float, float, int]:
    """Start, end and count of the frames that are really there, whatever the header claims."""
    probe = _ffprobe(
        path,
        *("-select_streams", str(stream), "-read_intervals", f"%+{limit_seconds}"),
        *("-show_entries", "packet=pts_time,dts_time,duration_time,flags", "-of", "csv=p=0"),
    )
    start, end, count = float("inf"), 0.0, 0
    for line in filter(None, probe.stdout.decode().splitlines()):
        shown, decoded, duration, flags = line.split(",")[:4]
        time = decoded if shown == "N/A" else shown
        # A phone trims a video by marking frames as discarded.
        if time != "N/A" and "D" not in flags:
            count += 1
            start = min(start, float(time))
            end = max(end, float(time) + (0.0 if duration == "N/A" else float(duration)))
    return min(start, end), end, count
