"""Checks what was sent for a fighter, before anything is spent on it."""

from dataclasses import replace
from pathlib import Path

import cv2

from splat_fighter.frames import FrameOptions
from splat_fighter.frames.stills import is_photo, read_still
from splat_fighter.refusal import Refusal

from .cutouts import FEWEST_PIXELS, too_small
from .model_files import EXPORT_AGAIN, is_model

LONG_SIDE = 3000
WHAT_TO_SEND = "Send JPEG, PNG or HEIC photos of one person, or one GLB."


def sort_out(folder: Path, max_photos: int) -> Path | list[Path]:
    """The one model in it, or its photos."""
    files = sorted(folder.iterdir())
    if not files:
        raise Refusal("empty", "There is nothing to make a fighter from.", WHAT_TO_SEND)
    if models := [it for it in files if is_model(it)]:
        if len(files) == 1:
            return models[0]
        message = f"The model {models[0].name} came with other files."
        raise Refusal("too-large", message, WHAT_TO_SEND)
    for file in files:
        if file.suffix.lower() == ".gltf":
            raise Refusal("outside-files", f"The model {file.name} is no GLB.", EXPORT_AGAIN)
        if not is_photo(file):
            raise Refusal("damaged", f"{file.name} is neither a photo nor a GLB.", WHAT_TO_SEND)
    if len(files) > max_photos:
        message = f"There are {len(files)} photos, and the limit is {max_photos}."
        raise Refusal("too-large", message, "Pick one from the front, the back and each side.")
    return files


def copy_pixels(photo: Path, target: Path, options: FrameOptions) -> None:
    """As an upright PNG, with nothing of when, where or with what it was taken."""
    pixels = read_still(photo, replace(options, long_side=LONG_SIDE), keeps_alpha=True)
    if len(pixels) < FEWEST_PIXELS or pixels.shape[1] < FEWEST_PIXELS / 4:
        raise too_small(photo.name)
    target.write_bytes(cv2.imencode(".png", pixels)[1].tobytes())
