"""What the frames and their matches say about a capture, whether or not it can be solved."""

from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from splat_fighter.poses.condition import Condition, condition_of
from splat_fighter.poses.features import Features
from splat_fighter.poses.matching import ViewGraph, on_all_cores
from splat_fighter.progress import unreported
from splat_fighter.sources import Sources

FIRM_MATCHES = 30
"""Fewer matches than this can agree by chance."""
SAMPLED_LINKS = 300
SAMPLED_MATCHES = 60
FOCAL_LENGTHS = np.geomspace(0.25, 2.0, 60)
"""In long sides of the picture: from ultra-wide to a 72 mm lens."""


class Symptoms(BaseModel):
    selected: Sources
    """All frames, also those that were not placed."""
    conditions: list[Condition]
    linked: list[bool]
    """Whether each frame but the last shares firm matches with a later one."""
    shift: float | None
    """How far things move between frames beyond what turning the camera explains, in long sides
    of the picture. It needs no model, so a false model cannot fool it. None without matches."""

    def write(self, capture: Path) -> None:
        (capture / "symptoms.json").write_text(self.model_dump_json(), encoding="utf-8")

    @staticmethod
    def read(capture: Path) -> "Symptoms":
        return Symptoms.model_validate_json((capture / "symptoms.json").read_bytes())


def examine(graph: ViewGraph, selected: Sources) -> Symptoms:
    firm = [link for link in graph.links if len(link.matches) >= FIRM_MATCHES]
    linked = {link.first for link in firm if link.second - link.first <= 2}
    shift = None
    if firm:
        starts, ends = [], []
        for link in (firm[index] for index in _evenly(len(firm), min(len(firm), SAMPLED_LINKS))):
            matches = link.matches[_evenly(len(link.matches), SAMPLED_MATCHES)]
            starts.append(_from_centre(graph.features[link.first])[matches[:, 0]])
            ends.append(_from_centre(graph.features[link.second])[matches[:, 1]])
        shift = unexplained_shift(np.array(starts), np.array(ends))
    return Symptoms(
        selected=selected,
        conditions=on_all_cores(condition_of, graph.images, unreported),
        linked=[frame in linked for frame in range(len(graph.images) - 1)],
        shift=shift,
    )


def unexplained_shift(starts: NDArray[np.float64], ends: NDArray[np.float64]) -> float:
    """What is left of matches (pairs, n, 2) after the best pure turn, through the best lens.

    A homography would also explain a walk along a flat wall; a rotation does not. The result is
    the median match of a pair near the top, because neighbouring frames never shift much.
    """
    left = on_all_cores(partial(_left_after_turning, starts, ends), list(FOCAL_LENGTHS), unreported)
    return min(float(np.quantile(np.median(each, axis=1), 0.9)) for each in left)


def _left_after_turning(
    starts: NDArray[np.float64], ends: NDArray[np.float64], focal: float
) -> NDArray[np.float64]:
    """Kabsch's rotation for each pair, reweighted so that wrong matches count for little."""
    before, after = _rays(starts, focal), _rays(ends, focal)
    weights = np.ones(starts.shape[:2])
    for _ in range(4):
        u, _, vt = np.linalg.svd((before * weights[..., None]).transpose(0, 2, 1) @ after)
        u[:, :, 2] *= np.linalg.det(u @ vt)[:, None]
        left: NDArray[np.float64] = focal * np.linalg.norm(before @ u @ vt - after, axis=2)
        weights = 1 / (left**2 + np.median(left, axis=1, keepdims=True) ** 2 + 1e-12)
    return left


def _rays(points: NDArray[np.float64], focal: float) -> NDArray[np.float64]:
    rays = np.dstack([points, np.full(points.shape[:2], focal)])
    rays /= np.linalg.norm(rays, axis=2, keepdims=True)
    return rays


def _from_centre(frame: Features) -> NDArray[np.float64]:
    size = np.array([frame.width, frame.height], np.float64)
    return (frame.points - size / 2) / max(frame.width, frame.height)


def _evenly(length: int, count: int) -> NDArray[np.int64]:
    return np.linspace(0, length - 1, count).round().astype(np.int64)
