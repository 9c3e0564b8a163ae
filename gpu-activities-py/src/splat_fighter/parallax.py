"""The gate before training: did the camera move enough for depth to be measured?"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from splat_fighter.capture import Capture, read_capture
from splat_fighter.poses.diagnosis import (
    is_pure_turn,
    lost_frames_note,
    most_common_flaw,
    no_parallax,
    unsolved,
    was_mostly_placed,
)
from splat_fighter.poses.evidence import PATH_PICTURE
from splat_fighter.poses.symptoms import Symptoms
from splat_fighter.refusal import Refusal

MIN_DEGREES = 2.5
WEAK_DEGREES = 4.0
MIN_REACH = 0.25
"""With less, nothing was seen over more than 14°, and the fight camera finds only shreds."""
WEAK_REACH = 0.5
SAMPLED_POINTS = 4000
# A capture survives any two of these. With all three, its splats are smears from the fight camera.
STRAIGHT_AHEAD = 0.7
"""Of the walk's length, that goes where the camera points. What lies that way hardly shifts."""
FEW_POINTS = 250
"""Measured in the usual frame."""
MANY_FLAWED = 0.15
"""Of the frames: dark, plain or blurred."""


@dataclass(frozen=True)
class Parallax:
    median_degrees: float
    """The widest angle from which a typical point was seen."""
    reach: float
    """The width of the camera's path over the typical distance to what it saw."""
    notes: list[str]
    """For the uploader: what was lost or weak."""


def check_parallax(folder: Path) -> Parallax:
    """Judges what `solve_poses` wrote, and raises a `Refusal` if training would be wasted."""
    capture, symptoms = read_capture(folder), Symptoms.read(folder)
    path = folder / PATH_PICTURE
    if is_pure_turn(symptoms):
        raise no_parallax(path)
    placed = {view.image.name for view in capture.views}
    degrees, reach = median_degrees(capture), path_reach(capture)
    if degrees < MIN_DEGREES or reach < MIN_REACH:
        # The piece that was solved may be the one moment in which a good walk stood still.
        if was_mostly_placed(symptoms, len(placed)):
            raise no_parallax(path)
        raise unsolved(symptoms, placed, lambda _: path)
    _check_detail(capture, symptoms, path)
    notes = []
    if degrees < WEAK_DEGREES or reach < WEAK_REACH:
        notes.append(
            "The camera moved only a little, so there is little parallax and the room may look "
            "smeared from the side. A walk of a few metres gives a better arena."
        )
    if lost := lost_frames_note(symptoms, placed):
        notes.append(lost)
    return Parallax(degrees, reach, notes)


def _check_detail(capture: Capture, symptoms: Symptoms, path: Path) -> None:
    flawed = sum(it.is_dark or it.is_plain or it.is_blurred for it in symptoms.conditions)
    if (
        flawed >= MANY_FLAWED * len(symptoms.conditions)
        and np.median([len(view.seen) for view in capture.views]) < FEW_POINTS
        and share_ahead(capture) > STRAIGHT_AHEAD
    ):
        flaw, _ = most_common_flaw(symptoms, symptoms.selected)
        raise Refusal(
            flaw.cause,
            f"There is too little detail to build the room from: {flawed} of "
            f"{len(symptoms.conditions)} pictures are blurred, plain or dark, and the walk goes "
            "straight ahead, so nothing is seen from the side.",
            "Switch on more light, and film one room: walk slowly round it, stepping sideways, "
            "with its furniture in view.",
            path,
        )


def share_ahead(capture: Capture) -> float:
    steps = np.diff([view.camera.position for view in capture.views], axis=0)
    forwards = np.array([view.camera.rotation[2] for view in capture.views[1:]])
    return float(np.abs((steps * forwards).sum(axis=1)).sum() / np.linalg.norm(steps, axis=1).sum())


def median_degrees(capture: Capture) -> float:
    positions = np.array([view.camera.position for view in capture.views])
    stride = len(capture.points) // SAMPLED_POINTS + 1
    seen_from: dict[int, list[int]] = {}
    for number, view in enumerate(capture.views):
        for point in view.seen[view.seen % stride == 0]:
            seen_from.setdefault(int(point), []).append(number)
    cosines = []
    for index, views in seen_from.items():
        rays = positions[views] - capture.points[index]
        rays /= np.linalg.norm(rays, axis=1, keepdims=True)
        cosines.append((rays @ rays.T).min())
    return float(np.degrees(np.arccos(min(1.0, np.median(cosines)))))


def path_reach(capture: Capture) -> float:
    positions = np.array([view.camera.position for view in capture.views])
    width = np.linalg.norm(positions[:, None] - positions, axis=2).max()
    distances = [
        np.linalg.norm(capture.points[view.seen] - view.camera.position, axis=1)
        for view in capture.views
    ]
    return float(width / np.median(np.concatenate(distances)))
