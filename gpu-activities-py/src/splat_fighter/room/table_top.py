"""Tells a close-up of a table top from a walk through a room."""

import numpy as np

from .floor import Plane, fit_slab
from .space import Array

STEEP = np.radians(-28)
AIM_SPREAD = 0.25
"""How far the lenses' axes may pass from one point, as a share of their distance from it."""
NEAR_AIM = 1.0
"""As a share of that distance too: the table is sought within this of the point."""
SLAB = 0.03
LEAST_SHARE = 0.3
"""Of the points there, that must lie on the table."""
FEWEST_POINTS = 30


def find_table_top(points: Array, cameras: Array, forwards: Array, doubt: float) -> Plane | None:
    """Nobody films a room by circling one spot on its floor. All three have +y about up."""
    if np.median(np.arcsin(forwards[:, 1])) > STEEP:
        return None
    across = np.eye(3) - forwards[:, :, None] * forwards[:, None, :]
    aim = np.linalg.lstsq(across.sum(axis=0), np.einsum("nij,nj->i", across, cameras))[0]
    distance = float(np.median(np.einsum("ni,ni->n", aim - cameras, forwards)))
    misses = np.linalg.norm(np.einsum("nij,nj->ni", across, aim - cameras), axis=1)
    if distance <= 0 or np.percentile(misses, 80) > AIM_SPREAD * distance:
        return None
    near = points[np.linalg.norm(points - aim, axis=1) < NEAR_AIM * distance]
    if len(near) < FEWEST_POINTS:
        return None
    heights = np.sort(near[:, 1])
    within = np.searchsorted(heights, heights + SLAB * distance) - np.arange(len(heights))
    first = int(within.argmax())
    height = float(heights[first + within[first] // 2])
    drop = float(np.median(cameras[:, 1])) - height
    if within[first] < LEAST_SHARE * len(near) or drop <= 0:
        return None
    return fit_slab(near, height, drop, doubt)
