"""Which features of two frames show the same spot."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from splat_fighter.poses.effort import Effort
from splat_fighter.poses.features import LONG_SIDE, Features, find_features
from splat_fighter.poses.likeness import likenesses, revisits
from splat_fighter.progress import Progress, part

MAX_DISTANCE = 0.7
"""Radians between two descriptors."""
MAX_RATIO = 0.85
"""The best match's distance over the second best's."""
MIN_MATCHES = 15
MIN_INLIER_SHARE = 0.3
EPIPOLAR_PIXELS = 1.5
GLANCE_FEATURES = 256
"""The strongest features, which are enough to tell whether two frames look alike."""
GLANCE_MATCHES = 10
GLANCED_AT = 5
"""Frames, for each lookalike that is wanted."""
BAND = 256
"""Rows of a table of similarities at a time, so that its several passes find it in the cache."""
MAX_THREADS = 8
"""Each holds a pyramid of up to 200 MB."""


@dataclass(frozen=True)
class Link:
    """Two frames whose matches agree on one movement of the camera."""

    first: int
    second: int
    matches: NDArray[np.uint32]
    """(n, 2) indices into the two frames' features."""
    fundamental: NDArray[np.float64]


@dataclass(frozen=True)
class ViewGraph:
    images: list[Path]
    features: list[Features]
    links: list[Link]


def match_frames(images: list[Path], effort: Effort, progress: Progress) -> ViewGraph:
    features = on_all_cores(
        lambda image: find_features(image, effort.features, effort.lift_shadows),
        images,
        part(progress, 0.0, 0.5),
    )
    pairs = _pairs_worth_matching(features, effort, part(progress, 0.5, 0.6))
    links = on_all_cores(lambda pair: _link(features, *pair), pairs, part(progress, 0.6, 1.0))
    return ViewGraph(images, features, [link for link in links if link is not None])


def match_descriptors(first: NDArray[np.uint8], second: NDArray[np.uint8]) -> NDArray[np.uint32]:
    """Mutual nearest neighbours that pass Lowe's ratio test, from one matrix product."""
    if min(len(first), len(second)) < 2:
        return np.empty((0, 2), np.uint32)
    ours, theirs = first / np.float32(512), np.ascontiguousarray(second.T) / np.float32(512)
    rows, nearest = np.arange(len(first)), np.empty(len(first), np.intp)
    best, next_best = np.empty((2, len(first)), np.float32)
    best_of_theirs = np.zeros(len(second), np.float32)
    for start in range(0, len(first), BAND):
        band = slice(start, start + BAND)
        cosines = ours[band] @ theirs
        np.maximum(best_of_theirs, cosines.max(axis=0), out=best_of_theirs)
        nearest[band] = cosines.argmax(axis=1)
        winners = rows[: len(cosines)], nearest[band]
        best[band], cosines[winners] = cosines[winners], 0
        next_best[band] = cosines.max(axis=1)
    mutual = best >= best_of_theirs[nearest]
    distance, runner_up = np.arccos(np.minimum([best, next_best], 1))
    kept = mutual & (distance < MAX_DISTANCE) & (distance < MAX_RATIO * runner_up)
    return np.column_stack([rows[kept], nearest[kept]]).astype(np.uint32)


def _pairs_worth_matching(
    features: list[Features], effort: Effort, progress: Progress
) -> list[tuple[int, int]]:
    count = len(features)
    glances = [frame.descriptors[:GLANCE_FEATURES] for frame in features]

    likeness = likenesses(features)

    def lookalikes(frame: int) -> list[int]:
        hopes = revisits(likeness, frame, max(effort.gaps), GLANCED_AT * effort.lookalikes)
        shared = {other: len(match_descriptors(glances[frame], glances[other])) for other in hopes}
        best = sorted(hopes, key=lambda other: -shared[other])[: effort.lookalikes]
        return [other for other in best if shared[other] >= GLANCE_MATCHES]

    pairs = {(first, first + gap) for gap in effort.gaps for first in range(count - gap)}
    for frame, others in enumerate(on_all_cores(lookalikes, range(count), progress)):
        pairs |= {(min(frame, other), max(frame, other)) for other in others}
    return sorted(pairs)


def _link(features: list[Features], first: int, second: int) -> Link | None:
    one, other = features[first], features[second]
    matches = match_descriptors(one.descriptors, other.descriptors)
    if len(matches) < MIN_MATCHES:
        return None
    pixels = EPIPOLAR_PIXELS * max(1.0, max(one.width, one.height) / LONG_SIDE)
    points = one.points[matches[:, 0]], other.points[matches[:, 1]]
    try:
        fundamental, agrees = cv2.findFundamentalMat(*points, cv2.USAC_DEFAULT, pixels, 0.999, 1000)
    except cv2.error:
        # USAC can fail an assertion of its own when all matches lie on one wall.
        fundamental, agrees = cv2.findFundamentalMat(*points, cv2.FM_RANSAC, pixels, 0.999, 1000)
    if fundamental is None:
        return None
    inliers = matches[agrees.ravel() > 0]
    if len(inliers) < max(MIN_MATCHES, MIN_INLIER_SHARE * len(matches)):
        return None
    return Link(first, second, inliers, np.asarray(fundamental, np.float64))


def on_all_cores[Item, Result](
    work: Callable[[Item], Result], items: Sequence[Item], progress: Progress
) -> list[Result]:
    results: list[Result] = []
    threads = min(MAX_THREADS, os.process_cpu_count() or 1)
    with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
        for result in pool.map(work, items):
            results.append(result)
            progress(len(results) / len(items))
    return results
