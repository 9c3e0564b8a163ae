"""Hunyuan3D's multi-view model, which makes a shape without colours."""

import os
from collections.abc import Sequence
from pathlib import Path

from splat_fighter.cards import visible_card
from splat_fighter.fighters.environments import run_in
from splat_fighter.progress import Progress, unreported

VARIABLE = "SPLAT_FIGHTER_HUNYUAN"
BACKEND = "hunyuan3d-2mv"
HEADINGS = {"front": 0, "left": 270, "back": 180, "right": 90}
"""In `left`, the person faces the picture's left."""
ASKEW = 30
"""Degrees. A photo that is further from all four sides is left out."""
DONE = "Done:"
"""Begins the lines in which its process says how far it is."""


def is_ready() -> bool:
    """Whether it is installed, and a card answers now."""
    return bool(os.environ.get(VARIABLE)) and visible_card() is not None


def sides_of(photos: Sequence[tuple[Path, int]]) -> dict[str, Path]:
    """The first cut-out of each side, given each one's heading."""
    return {
        side: path
        for side, heading in HEADINGS.items()
        for path, degrees in reversed(photos)
        if abs((degrees - heading + 180) % 360 - 180) <= ASKEW
    }


def sculpt(sides: dict[str, Path], model: Path, progress: Progress = unreported) -> None:
    def hear(line: str) -> None:
        if line.startswith(DONE):
            progress(float(line.removeprefix(DONE)))

    pictures = [f"{side}={path}" for side, path in sides.items()]
    run_in("Hunyuan3D", VARIABLE, f"{__package__}.shaping", [model, *pictures], hear)
