"""A full beard and a moustache: a mat that follows the jaw, with locks that flow to a point."""

import numpy as np
from scipy.spatial import KDTree

from splat_fighter.fighters.skeleton import BONE_ACROSS

from .figure import Figure
from .mesh import Floats, Mesh, cut, dot, ramp, unit
from .shapes import curve, strand

LOCK_SPACING = 0.008
LOCK_PROFILE = np.array([0.55, 1, 0.95, 0.65, 0.05])
"""A lock's width from root to tip."""
GRIZZLED = np.array([0.34, 0.31, 0.29])
"""The tint that the beard keeps at the sides, while its middle has turned white."""


def _mouth(figure: Figure) -> Floats:
    """The middle of the lips, at their front."""
    lips = figure.skin.positions[figure.regions["lips"] > 0.5]
    return np.array([0, lips[:, 1].mean(), lips[:, 2].max()])


def _spaced(points: Floats, random: np.random.Generator) -> list[int]:
    """Indices of points that cover the rest evenly."""
    tree = KDTree(points)
    free = np.ones(len(points), dtype=bool)
    chosen = []
    for index in random.permutation(len(points)).tolist():
        if free[index]:
            chosen.append(index)
            free[tree.query_ball_point(points[index], LOCK_SPACING)] = False
    return chosen


def _lock(way: list[Floats], facing: Floats, width: float, shade: float) -> Mesh:
    path = curve(np.array(way), len(LOCK_PROFILE))
    lock = strand("head", path, facing, width * LOCK_PROFILE, 0.5, sides=4)
    return lock.shaded(np.repeat(np.linspace(0.75, 1, len(path)), 4) * shade)


def _moustache(mouth: Floats, random: np.random.Generator) -> Mesh:
    """Locks that part under the nose and droop past the corners of the mouth."""
    locks = []
    for out in np.linspace(0, 1, 6):
        way = [
            [0.001 + 0.016 * out, 0.019 - 0.002 * out, -0.004 - 0.008 * out],
            [0.01 + 0.024 * out, 0.012 - 0.008 * out, 0.004 - 0.011 * out],
            [0.017 + 0.026 * out, 0.002 - 0.045 * out**1.5, 0.002 - 0.008 * out],
        ]
        shade = random.uniform(0.85, 1)
        locks.append(_lock(list(mouth + way), np.array([0.3, 0.2, 1]), 0.0075, shade))
    left = Mesh.join(locks)
    return Mesh.join([left, left.mirrored(BONE_ACROSS)])


def full_beard(figure: Figure, growth: Floats, random: np.random.Generator) -> Mesh:
    """`growth` is how thickly it covers each of the skin's vertices, from 0 to 1."""
    skin, mouth = figure.skin, _mouth(figure)
    normals = unit(skin.blurred(skin.normals(), 6))
    x, y, _ = (skin.positions - mouth).T
    clear_of_lips = ramp(np.hypot(x / 0.036, np.minimum(y + 0.002, 0) / 0.013), 0.9, 1.3)
    thickness = 0.001 + 0.007 * ramp(growth, 0.5, 1) * clear_of_lips
    mat, _ = cut(skin.moved(skin.positions + normals * thickness[:, None]), growth - 0.5)

    point = mouth + np.array([0, -0.17, 0.025])
    rooted = (growth > 0.6) & (clear_of_lips > 0.5) & (figure.share_of("head") > 0.5)
    rooted &= dot(normals, skin.positions - mouth - [0, 0, -0.06]) > 0
    rooted &= skin.blurred(figure.regions["inside-mouth"] + figure.regions["lips"], 3) < 0.1
    roots, outwards = skin.positions[rooted], normals[rooted]
    locks = []
    for index in _spaced(roots, random):
        root, outward = roots[index], outwards[index]
        flow = unit(unit(point - root) + random.normal(0, 0.07, 3))
        flow = unit(flow - outward * np.minimum(dot(flow, outward), 0))
        length = np.interp(root[1] - mouth[1], [-0.05, 0, 0.06], [0.085, 0.07, 0.04])
        length *= random.uniform(0.85, 1.1)
        swell = outward * 0.2 * length
        way = [root, root + flow * length / 2 + swell, root + flow * length + swell]
        facing = unit(outward + unit((root - mouth) * [1, 0, 1] + [0, 0, 0.06]))
        locks.append(_lock(way, facing, 0.008, random.uniform(0.68, 1)))

    beard = Mesh.join([mat.shaded(np.full(len(mat.positions), 0.6)), *locks])
    dark = ramp(np.abs(beard.positions[:, 0]), 0.025, 0.08)
    tint = 1 + (GRIZZLED - 1) * dark[:, None]
    return Mesh.join([beard.tinted(tint), _moustache(mouth, random)])
