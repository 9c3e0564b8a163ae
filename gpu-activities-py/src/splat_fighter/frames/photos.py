"""A folder of photos as frames."""

import re
from pathlib import Path

import numpy as np

from splat_fighter.frames.options import MIN_FRAMES, FrameOptions
from splat_fighter.frames.pictures import image_name, write_jpeg
from splat_fighter.frames.stills import is_photo, read_still
from splat_fighter.progress import Progress
from splat_fighter.refusal import Refusal
from splat_fighter.sources import Sources


def select_photos(folder: Path, images: Path, options: FrameOptions, progress: Progress) -> Sources:
    photos = sorted(filter(is_photo, folder.iterdir()), key=_in_counting_order)
    _check_count(len(photos), options)
    spread = np.linspace(0, len(photos) - 1, min(len(photos), options.max_frames))
    sources: Sources = {}
    for number, index in enumerate(spread):
        photo = photos[round(index)]
        write_jpeg(images / image_name(number), read_still(photo, options))
        sources[image_name(number)] = photo.name
        progress((number + 1) / len(spread))
    return sources


def _in_counting_order(path: Path) -> str:
    """Puts `9.jpg` before `10.jpg`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.name.casefold())


def _check_count(count: int, options: FrameOptions) -> None:
    advice = "Take 30 or more JPEG, PNG or HEIC photos of the room, with a step between each two."
    if count == 0:
        raise Refusal("empty", "The folder holds no JPEG, PNG or HEIC photos.", advice)
    if count < MIN_FRAMES:
        raise Refusal(
            "too-short",
            f"There are too few photos: {count}, and a room needs at least {MIN_FRAMES}.",
            advice,
        )
    if count > options.max_photos:
        raise Refusal(
            "too-large",
            f"There are too many photos: {count}, and the limit is {options.max_photos}.",
            "Leave out those that show almost the same view.",
        )
