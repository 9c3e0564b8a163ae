"""Matching and mapping, with more effort when the first try loses much of the capture."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pycolmap

from splat_fighter.capture import read_capture
from splat_fighter.frames.options import MIN_FRAMES
from splat_fighter.poses.data_set import write_data_set
from splat_fighter.poses.diagnosis import (
    is_hand_held_turn,
    is_pure_turn,
    no_parallax,
    unsolved,
    was_mostly_placed,
)
from splat_fighter.poses.effort import QUICK, THOROUGH
from splat_fighter.poses.evidence import PATH_PICTURE, draw_frames, draw_path
from splat_fighter.poses.mapping import largest_model
from splat_fighter.poses.matching import match_frames
from splat_fighter.poses.symptoms import examine
from splat_fighter.progress import Progress, part, unreported
from splat_fighter.sources import read_sources

BACKEND = "colmap"
USABLE_SHARE = 0.3
USABLE_FRAMES = 30
"""A piece of a capture is worth an arena when it has this many frames, or that share of them."""


def solve_poses(
    frames_dir: Path, out_dir: Path, progress: Progress = unreported, share: float = 1.0
) -> int:
    """Solves what `select_frames` wrote and returns how many frames it placed, or refuses.

    `out_dir` gets `images/` and `sparse/0/` with pinhole cameras, `sources.json`, a picture of
    the path, and `symptoms.json` for the parallax gate. `share` is of the usual features.
    """
    pycolmap.logging.minloglevel = pycolmap.logging.FATAL.value
    selected = read_sources(frames_dir)
    images = [frames_dir / "images" / name for name in selected]
    out_dir.mkdir(parents=True, exist_ok=True)

    quick, thorough = (replace(it, features=round(it.features * share)) for it in (QUICK, THOROUGH))
    graph = match_frames(images, quick, part(progress, 0.0, 0.5))
    symptoms = examine(graph, selected)
    show = partial(draw_frames, frames_dir / "images", out=out_dir / "evidence.jpg")
    if is_pure_turn(symptoms):
        # The mapper would search long for a first pair, and could only find a false one.
        raise no_parallax(show(selected))
    model = largest_model(graph, quick, out_dir, part(progress, 0.5, 0.85))

    if not was_mostly_placed(symptoms, _placed(model)) and not is_hand_held_turn(symptoms):
        graph = match_frames(images, thorough, part(progress, 0.85, 0.94))
        second = largest_model(graph, thorough, out_dir, part(progress, 0.94, 0.98))
        model = max(model, second, key=_placed)

    needed = max(MIN_FRAMES, min(USABLE_FRAMES, USABLE_SHARE * len(images)))
    if model is None or _placed(model) < needed:
        raise unsolved(symptoms, set(), show)
    write_data_set(model, frames_dir / "images", selected, out_dir)
    symptoms.write(out_dir)
    draw_path(read_capture(out_dir), out_dir / PATH_PICTURE)
    progress(1.0)
    return _placed(model)


def _placed(model: pycolmap.Reconstruction | None) -> int:
    return 0 if model is None else model.num_reg_images()
