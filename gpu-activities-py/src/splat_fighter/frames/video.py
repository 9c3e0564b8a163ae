"""The frames of a video, chosen in one pass over it."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2

from splat_fighter.frames.decode import decode_frames, expected_frames, read_times
from splat_fighter.frames.options import MIN_FRAMES, FrameOptions
from splat_fighter.frames.pictures import image_name, sharpness
from splat_fighter.frames.probe import SEND_AGAIN, probe_video, spoken
from splat_fighter.frames.spread import Candidate, Odometer, Shortlist, spread
from splat_fighter.progress import Progress
from splat_fighter.refusal import Refusal
from splat_fighter.sources import Sources

PLAYABLE_SHARE = 0.8
"""An interrupted copy can have the full size, and zeros where its later frames should be."""
FILM_LONGER = "Walk slowly through the room for 20 to 40 seconds while you film."


def select_video_frames(
    path: Path, images: Path, options: FrameOptions, progress: Progress
) -> Sources:
    video = probe_video(path, options.max_seconds)
    if video.seconds < options.min_seconds:
        raise Refusal(
            "too-short",
            f"The video is too short: it lasts {spoken(video.seconds)}, "
            f"and a room needs at least {spoken(options.min_seconds)}.",
            FILM_LONGER,
        )
    with TemporaryDirectory(dir=images.parent) as scratch:
        times_file = Path(scratch) / "times.txt"
        shortlist = Shortlist(Path(scratch), options.max_frames)
        odometer = Odometer()
        with closing(decode_frames(video, options.long_side, times_file)) as pictures:
            for index, picture in enumerate(pictures):
                grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
                shortlist.offer(Candidate(index, odometer.advance(grey), sharpness(grey)), picture)
                progress(min(1.0, (index + 1) / expected_frames(video)))
        times = read_times(times_file)
        playable = max(times, default=0.0)
        if playable < PLAYABLE_SHARE * video.seconds - 1:
            raise Refusal(
                "truncated",
                f"The video is damaged: it should last {spoken(video.seconds)}, "
                f"but cannot be played beyond {spoken(playable)}.",
                SEND_AGAIN,
            )
        if len(times) < MIN_FRAMES:
            raise Refusal(
                "too-short",
                f"The video has too few frames: {len(times)}, "
                f"and a room needs at least {MIN_FRAMES}.",
                FILM_LONGER,
            )
        sources: Sources = {}
        for number, candidate in enumerate(spread(shortlist.candidates, options.max_frames)):
            shortlist.path(candidate).rename(images / image_name(number))
            sources[image_name(number)] = round(times[candidate.index], 4)
        return sources
