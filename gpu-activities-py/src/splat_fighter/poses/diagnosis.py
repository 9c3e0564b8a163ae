"""From a capture's symptoms to what its maker is told."""

from collections.abc import Set
from itertools import groupby
from statistics import fmean, median

from splat_fighter.poses.symptoms import Symptoms
from splat_fighter.refusal import Refusal

PURE_TURN_SHIFT = 0.0025
"""Noise and lens distortion leave up to this much of a turn unexplained."""
HAND_HELD_TURN_SHIFT = 0.008
"""A hand that turns a phone also moves it a little. Walks give several times as much."""
MOSTLY = 0.75
DARK = 0.12
NOTEWORTHY_LOSS = 0.05


def is_pure_turn(symptoms: Symptoms) -> bool:
    return _shifts_less_than(symptoms, PURE_TURN_SHIFT)


def is_hand_held_turn(symptoms: Symptoms) -> bool:
    return _shifts_less_than(symptoms, HAND_HELD_TURN_SHIFT)


def _shifts_less_than(symptoms: Symptoms, limit: float) -> bool:
    # Where most frames could not be followed, nothing is known about how the camera moved.
    followed = fmean(symptoms.linked) >= MOSTLY
    return followed and symptoms.shift is not None and symptoms.shift < limit


def was_mostly_placed(symptoms: Symptoms, placed: int) -> bool:
    return placed >= MOSTLY * len(symptoms.selected)


def no_parallax() -> Refusal:
    return Refusal(
        "parallax",
        "There is too little parallax: the camera stayed in one spot, so nothing shows how far "
        "away things are.",
        "Film while you walk: step sideways around the room, with the phone facing its middle, "
        "instead of turning on the spot.",
    )


def unsolved(symptoms: Symptoms) -> Refusal:
    """The likeliest reason why too few frames could be placed."""
    if is_hand_held_turn(symptoms):
        return no_parallax()
    if median(symptoms.brightness) < DARK:
        return Refusal(
            "unsolved",
            "The room is too dark to follow the camera through it.",
            "Switch on every light, open the curtains, and film again.",
        )
    if fmean(symptoms.linked) < MOSTLY:
        return Refusal(
            "unsolved",
            "The pictures share too little detail to follow the camera: they show plain "
            "surfaces, are blurred, or jump from one view to another.",
            "Move slowly in one take, and keep furniture and the floor in view, not bare walls.",
        )
    return Refusal(
        "unsolved",
        "The camera's path could not be worked out: it breaks into pieces too small to use.",
        "Walk slowly and turn gently, only while you walk. Keep mirrors, screens and moving "
        "people out of the picture, and don't zoom.",
    )


def lost_frames_note(symptoms: Symptoms, placed: Set[str]) -> str | None:
    total = len(symptoms.selected)
    lost = total - len(placed)
    if lost <= NOTEWORTHY_LOSS * total:
        return None
    runs = groupby(symptoms.selected.items(), key=lambda frame: frame[0] in placed)
    longest = max((list(run) for was_placed, run in runs if not was_placed), key=len)
    (_, first), (_, last) = longest[0], longest[-1]
    if isinstance(first, str) or isinstance(last, str):
        kind, where = "photos", first if first == last else f"{first} to {last}"
    else:
        kind, where = "frames", f"{_clock(first)} to {_clock(last + 1)} of the video"
    return (
        f"{lost} of {total} {kind} could not be placed ({where}"
        f"{'' if len(longest) == lost else ', and others'}), so what only they show is missing. "
        "Turning on the spot, bare walls and blur are the usual reasons."
    )


def _clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02d}"
