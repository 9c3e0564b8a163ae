"""Choosing frames that are sharp, and evenly spread by how far the picture has travelled.

Travel is optical flow added up, in picture sizes: a quick turn gets many frames, a pause few.
"""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike

from splat_fighter.frames.pictures import write_jpeg

FLOW_SIZE = 160
"""Pixels along the side of a square as large as the picture that flow is measured on."""
STEP = 0.06
"""The travel between chosen frames. Closer ones would add time and show nothing new."""
FEWEST = 30
"""Chosen even from a video that hardly moves."""
REACH = 0.35
"""How far from its place, in steps, a frame may be chosen for being sharper."""
SHORTLIST_PER_FRAME = 8


@dataclass(frozen=True)
class Candidate:
    index: int
    travel: float
    sharpness: float


class Odometer:
    """Adds up how far the picture moves from frame to frame."""

    CREEP = 0.001
    """Added for each frame, so that a still camera's frames are spread by time."""

    def __init__(self) -> None:
        self._flow = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
        self._flow.setFinestScale(1)
        self._previous: MatLike | None = None
        self._travel = 0.0

    def advance(self, grey: MatLike) -> float:
        scale = FLOW_SIZE / np.sqrt(grey.size)
        width, height = (max(64, round(side * scale)) for side in grey.shape[::-1])
        small = cv2.resize(grey, (width, height), interpolation=cv2.INTER_AREA)
        if self._previous is not None:
            no_guess = np.empty((0, 0), np.float32)
            flow = self._flow.calc(self._previous, small, no_guess)
            self._travel += float(np.linalg.norm(flow, axis=2).mean()) / FLOW_SIZE + self.CREEP
        self._previous = small
        return self._travel


class Shortlist:
    """The sharpest frame of each stretch of travel, kept on disk.

    When the list is full the stretches double, so it stays small however long the video is.
    """

    def __init__(self, folder: Path, max_frames: int) -> None:
        self.candidates: list[Candidate] = []
        self._folder = folder
        self._capacity = SHORTLIST_PER_FRAME * max_frames
        self._stretch = Odometer.CREEP

    def path(self, candidate: Candidate) -> Path:
        return self._folder / f"{candidate.index}.jpg"

    def offer(self, candidate: Candidate, picture: MatLike) -> None:
        if self._admit(candidate):
            write_jpeg(self.path(candidate), picture)
        while len(self.candidates) > self._capacity:
            self._stretch *= 2
            crowded, self.candidates = self.candidates, []
            for each in crowded:
                if not self._admit(each):
                    self.path(each).unlink()

    def _admit(self, candidate: Candidate) -> bool:
        if self.candidates:
            last = self.candidates[-1]
            if last.travel // self._stretch == candidate.travel // self._stretch:
                if last.sharpness >= candidate.sharpness:
                    return False
                self.path(self.candidates.pop()).unlink()
        self.candidates.append(candidate)
        return True


def spread(candidates: list[Candidate], max_frames: int) -> list[Candidate]:
    """The sharpest candidate near each of some evenly spaced places along the travel."""
    travel = np.array([candidate.travel for candidate in candidates])
    count = min(max_frames, max(FEWEST, round((travel[-1] - travel[0]) / STEP)))
    if len(candidates) <= count:
        return candidates
    sharpness = np.array([candidate.sharpness for candidate in candidates])
    places, step = np.linspace(travel[0], travel[-1], count, retstep=True)
    chosen: set[int] = set()
    for place in places:
        distance = np.abs(travel - place)
        near = np.flatnonzero(distance <= max(REACH * step, distance.min()))
        chosen.add(int(near[sharpness[near].argmax()]))
    return [candidates[index] for index in sorted(chosen)]
