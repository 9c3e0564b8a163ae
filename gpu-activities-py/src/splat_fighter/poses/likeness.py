"""Which frames may show the same place, from one short vector a frame (VLAD: Jégou et al.)."""

import warnings
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.vq import kmeans2

from splat_fighter.poses.features import Features

WORDS = 48
STRONGEST = 1000
SAMPLED = 20_000
ROUNDS = 5


def likenesses(frames: Sequence[Features]) -> NDArray[np.float32]:
    """(frames, frames) cosines. The words are learned from the capture itself."""
    descriptors = [frame.descriptors[:STRONGEST] for frame in frames]
    everything = np.vstack(descriptors)
    if len(everything) < WORDS:
        return np.zeros((len(frames), len(frames)), np.float32)
    sample = everything[:: len(everything) // SAMPLED + 1].astype(np.float32)
    with warnings.catch_warnings(action="ignore"):  # A word that nothing is near does no harm.
        words, _ = kmeans2(sample, WORDS, ROUNDS, minit="points", rng=np.random.default_rng(0))
    summaries = np.array([_summary(each, words.astype(np.float32)) for each in descriptors])
    summaries = _unit(summaries - summaries.mean(axis=0))
    return np.asarray(summaries @ summaries.T, np.float32)


def revisits(likeness: NDArray[np.float32], frame: int, apart: int, most: int) -> list[int]:
    """The frames most like this one, more than `apart` from it, and none right beside another."""
    left, chosen = likeness[frame].copy(), list[int]()
    left[max(0, frame - apart) : frame + apart + 1] = -np.inf
    while len(chosen) < most and left.max() > -np.inf:
        chosen.append(best := int(left.argmax()))
        left[max(0, best - apart // 4) : best + apart // 4 + 1] = -np.inf
    return chosen


def _summary(descriptors: NDArray[np.uint8], words: NDArray[np.float32]) -> NDArray[np.float32]:
    nearest = (descriptors @ words.T - (words**2).sum(axis=1) / 2).argmax(axis=1)
    belongs = np.eye(len(words), dtype=np.float32)[nearest]
    residuals = belongs.T @ descriptors - belongs.sum(axis=0)[:, None] * words
    return _unit(residuals).ravel()


def _unit(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6))
