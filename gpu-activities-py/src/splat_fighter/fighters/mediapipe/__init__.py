"""MediaPipe's models of a pose and a face. They run as a process in an environment of their own."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from splat_fighter.fighters.environments import run_in

VARIABLE = "SPLAT_FIGHTER_KEYPOINTS"

type Landmarks = dict[str, list[list[float]]]
"""Under "pose" and "face", where one was found: across, down, and how likely it is in sight."""


def is_ready() -> bool:
    return bool(os.environ.get(VARIABLE))


def landmarks_in(cutouts: Sequence[Path]) -> list[Landmarks]:
    lines: list[str] = []
    run_in("MediaPipe", VARIABLE, f"{__package__}.landmarks", cutouts, lines.append)
    return [json.loads(line) for line in lines]
