"""Masks of concepts in a frame, from the best models that can be had."""

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from splat_fighter.room.space import Mask
from splat_fighter.splats import Floats
from splat_fighter.vision import ModelHost, ModelUnavailableError
from splat_fighter.vision.running import Model

from .frames import Frame, Picture

DEFAULT_MODELS = {
    "SPLAT_FIGHTER_CONCEPT_MODEL": "facebook/sam3",
    "SPLAT_FIGHTER_DETECTORS": "IDEA-Research/grounding-dino-tiny,facebook/detr-resnet-50",
    "SPLAT_FIGHTER_OUTLINER": "facebook/sam2.1-hiera-tiny",
    "SPLAT_FIGHTER_CLASSIFIER": "microsoft/resnet-50",
}
LOAD_SECONDS = 1200
"""The first download included. The arena is playable meanwhile."""
SPECK = 12
GRAB_CUT_SIDE = 160
GRAB_CUT_ROUNDS = 3

type Outliner = Callable[[Frame, Floats, Floats | None], Sequence[Mask]]
"""A mask for each of (N, 4) boxes: left, top, right and bottom, as shares of the picture.

Hints, if any, are (N, 2, 2): a point that is on the thing, and one that is not.
"""


@dataclass(frozen=True, eq=False)
class Instance:
    """One thing in one frame."""

    concept: str
    score: float
    mask: Mask


@dataclass(frozen=True)
class Segmenter:
    backend: str
    find: Callable[[Frame], list[Instance]]
    outline: Outliner | None
    """For things that `find` missed in a frame. None where it misses little."""
    unknown: list[str]
    """The concepts that it cannot look for."""
    name: Callable[[Sequence[Picture]], str | None] = lambda _: None
    """Which concept some close-ups of one thing show, if any."""


def load_segmenter(
    host: ModelHost, concepts: Sequence[str], may_be_large: bool = True
) -> Segmenter:
    """Raises ModelUnavailableError, with the last reason, if not even a detector loads."""
    # SAM 3 takes a CPU tens of seconds a frame, so there it runs only when it is asked for.
    if may_be_large and ("SPLAT_FIGHTER_CONCEPT_MODEL" in os.environ or host.has_gpu()):
        try:
            return _sam3(*first_to_load(host, "concepts", "SPLAT_FIGHTER_CONCEPT_MODEL"), concepts)
        except ModelUnavailableError:
            pass
    name, detector = first_to_load(host, "boxes", "SPLAT_FIGHTER_DETECTORS")
    outliner_name, outline = _load_outliner(host)
    known = detector("known", list(concepts))

    def find(frame: Frame) -> list[Instance]:
        found = detector("find", frame.picture, known) if known else []
        masks = outline(frame, np.array([box for *_, box in found]), None) if found else []
        return [Instance(it[0], it[1], mask) for it, mask in zip(found, masks, strict=True)]

    unknown = [concept for concept in concepts if concept not in known]
    segmenter = Segmenter(f"{name} + {outliner_name}", find, outline, unknown)
    try:
        _, classifier = first_to_load(host, "labels", "SPLAT_FIGHTER_CLASSIFIER")
    except ModelUnavailableError:
        return segmenter
    return replace(segmenter, name=lambda pictures: classifier("name", pictures, list(concepts)))


def _sam3(name: str, model: Model, concepts: Sequence[str]) -> Segmenter:
    def find(frame: Frame) -> list[Instance]:
        return [Instance(*it) for it in model("find", frame.picture, list(concepts), frame.shape)]

    return Segmenter(name, find, None, [])


def _load_outliner(host: ModelHost) -> tuple[str, Outliner]:
    try:
        name, model = first_to_load(host, "outlines", "SPLAT_FIGHTER_OUTLINER")
    except ModelUnavailableError:
        return "GrabCut", lambda frame, boxes, _: [grab_cut(frame, box) for box in boxes]
    return name, lambda frame, boxes, hints: [
        _without_specks(mask)
        for mask in model("outline", frame.number, frame.picture, boxes, hints, frame.shape)
    ]


def _without_specks(mask: Mask) -> Mask:
    """A busy pattern leaves a mask with pinholes, and with specks around it."""
    for _ in range(2):
        _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
        mask = ~(mask & (stats[:, cv2.CC_STAT_AREA] > SPECK)[labels.astype(np.intp)])
    return mask


def first_to_load(host: ModelHost, module: str, variable: str) -> tuple[str, Model]:
    reason = ModelUnavailableError(f"{variable} names no model.")
    for name in filter(None, os.environ.get(variable, DEFAULT_MODELS[variable]).split(",")):
        try:
            return Path(name).name, host.load(module, name, LOAD_SECONDS)
        except ModelUnavailableError as error:
            print(error, file=sys.stderr)
            reason = error
    raise reason


def grab_cut(frame: Frame, box: Floats) -> Mask:
    """What in the box differs in colour from its surroundings."""
    height, width = frame.shape
    picture = cv2.resize(frame.picture, (width, height), interpolation=cv2.INTER_AREA)
    left, top, right, bottom = np.round(box * (width, height, width, height)).astype(int).tolist()
    margin = max(right - left, bottom - top) // 4 + 2
    window = np.s_[max(top - margin, 0) : bottom + margin, max(left - margin, 0) : right + margin]
    mask = np.zeros(frame.shape, bool)
    mask[top:bottom, left:right] = True
    shrink = min(1.0, GRAB_CUT_SIDE / max(mask[window].shape))
    small = cv2.resize(picture[window], None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    guess = np.where(mask[window], cv2.GC_PR_FGD, cv2.GC_BGD).astype(np.uint8)
    labels = cv2.resize(guess, small.shape[1::-1], interpolation=cv2.INTER_NEAREST)
    # Each side needs a few pixels for each of its five colours.
    if min(np.count_nonzero(labels), np.count_nonzero(labels == cv2.GC_BGD)) < 25:
        return mask
    cv2.setRNGSeed(0)
    models = np.zeros((1, 65)), np.zeros((1, 65))
    cv2.grabCut(small, labels, (0, 0, 0, 0), *models, GRAB_CUT_ROUNDS, cv2.GC_INIT_WITH_MASK)
    kept = (labels == cv2.GC_PR_FGD).astype(np.float32)
    mask[window] = cv2.resize(kept, guess.shape[::-1]) > 0.5
    return mask
