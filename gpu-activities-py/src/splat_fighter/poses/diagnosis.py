"""From a capture's symptoms to what its maker is told."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from statistics import fmean

from splat_fighter.poses.condition import Condition
from splat_fighter.poses.symptoms import Symptoms
from splat_fighter.refusal import Cause, Refusal
from splat_fighter.sources import Sources, label_of

PURE_TURN_SHIFT = 0.0025
"""Noise and lens distortion leave up to this much of a turn unexplained."""
HAND_HELD_TURN_SHIFT = 0.008
"""A hand that turns a phone also moves it a little. Walks give several times as much."""
MOSTLY = 0.75
COMMON = 0.35
NOTEWORTHY_LOSS = 0.05


@dataclass(frozen=True)
class Flaw:
    cause: Cause
    shows_in: Callable[[Condition], bool]
    message: str
    advice: str
    note: str
    """For a capture that passes without the frames that have it."""


FLAWS = (
    Flaw(
        "too-dark",
        lambda frame: frame.is_dark,
        "The room is too dark to follow the camera through it.",
        "Switch on every light, open the curtains, and film again.",
        "Many of them are dark.",
    ),
    Flaw(
        "no-texture",
        lambda frame: frame.is_plain,
        "There is too little texture to follow the camera: the pictures show plain surfaces.",
        "Stand back from bare walls, and keep furniture and the floor in view.",
        "Many of them show only plain surfaces.",
    ),
    Flaw(
        "too-blurred",
        lambda frame: frame.is_blurred,
        "The pictures are too blurred to follow the camera.",
        "Wipe the lens, switch on more light, and walk and turn half as fast.",
        "Many of them are blurred.",
    ),
)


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


def no_parallax(evidence: Path) -> Refusal:
    return Refusal(
        "parallax",
        "There is too little parallax: the camera stayed in one spot, so nothing shows how far "
        "away things are.",
        "Film while you walk: step sideways around the room, with the phone facing its middle, "
        "instead of turning on the spot.",
        evidence,
    )


def unsolved(symptoms: Symptoms, placed: Set[str], show: Callable[[Sources], Path]) -> Refusal:
    """The likeliest reason why too few frames could be placed. `show` draws those at fault."""
    if is_hand_held_turn(symptoms):
        return no_parallax(show(symptoms.selected))
    lost = _lost(symptoms, placed) or symptoms.selected
    if common := _common_flaw(symptoms, lost):
        flaw, frames = common
        return Refusal(flaw.cause, flaw.message, flaw.advice, show(frames))
    if fmean(symptoms.linked) < MOSTLY:
        return Refusal(
            "unsolved",
            "The pictures share too little to follow the camera: they jump from one view to "
            "another.",
            "Move slowly in one take. With photos, let each show half of what the last one did.",
            show(lost),
        )
    return Refusal(
        "unsolved",
        "The camera's path could not be worked out: it breaks into pieces too small to use.",
        "Walk slowly and turn gently, only while you walk. Keep mirrors, screens and moving "
        "people out of the picture, and don't zoom.",
        show(lost),
    )


def _lost(symptoms: Symptoms, placed: Set[str]) -> Sources:
    return {name: source for name, source in symptoms.selected.items() if name not in placed}


def most_common_flaw(symptoms: Symptoms, frames: Sources) -> tuple[Flaw, Sources]:
    """With those of the frames that have it."""
    conditions = dict(zip(symptoms.selected, symptoms.conditions, strict=True))
    flawed = [
        (flaw, {name: at for name, at in frames.items() if flaw.shows_in(conditions[name])})
        for flaw in FLAWS
    ]
    return max(flawed, key=lambda each: len(each[1]))


def _common_flaw(symptoms: Symptoms, frames: Sources) -> tuple[Flaw, Sources] | None:
    flaw, those = most_common_flaw(symptoms, frames)
    return (flaw, those) if len(those) >= COMMON * len(frames) else None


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
        kind, where = "frames", f"{label_of(first)} to {label_of(last + 1)} of the video"
    common = _common_flaw(symptoms, _lost(symptoms, placed))
    why = common[0].note if common else "Turning on the spot is the usual reason."
    return (
        f"{lost} of {total} {kind} could not be placed ({where}"
        f"{'' if len(longest) == lost else ', and others'}), so what only they show is missing. "
        f"{why}"
    )
