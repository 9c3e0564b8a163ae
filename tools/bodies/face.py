"""Complexion, eyes and brows."""

import numpy as np

from splat_fighter.fighters.skeleton import BONE_ACROSS

from .figure import Figure
from .mesh import Floats, Mesh, cut, linear_colour, ramp, unit
from .shapes import curve, globe, pad, strand
from .tailor import between, left_side, within

IRIS_DEGREES = 25


def _eye_radius(figure: Figure) -> float:
    return float(np.ptp(figure.left_eyeball[:, 0]) / 2)


def complexion(figure: Figure, *, lips: tuple[float, float, float], liner: float) -> Mesh:
    """The skin with its tints: creases between muscles, lips, cheeks and the line of the lashes."""
    skin = figure.skin
    points = left_side(skin.positions)
    creases = ramp(skin.hollowness(10), -0.0012, 0.004)
    cheek = np.linalg.norm(points - figure.eye - [0.015, -0.035, 0.005], axis=1)
    off_eye = np.linalg.norm(points - figure.eye, axis=1) - _eye_radius(figure)
    upper_lid = ramp(points[:, 1] - figure.eye[1], -0.004, 0.001)
    return (
        skin.painted(np.array([0.55, 0.42, 0.38]), 0.85 * skin.blurred(creases, 1))
        .painted(np.array([1.0, 0.74, 0.72]), 0.5 * ramp(cheek, 0.035, 0.005))
        .painted(np.array([0.62, 0.5, 0.5]), 0.6 * ramp(off_eye, 0.018, 0.004))
        .painted(np.array([0.9, 0.66, 0.62]), 0.4 * figure.regions["ears"])
        .painted(np.array([0.5, 0.38, 0.38]), 0.55 * liner * figure.regions["eyelids"])
        .painted(
            np.full(3, 0.02), liner * ramp(off_eye, 0.0036, 0.0016) * (0.45 + 0.55 * upper_lid)
        )
        .painted(np.array(lips), skin.blurred(figure.regions["lips"], 1))
        .painted(np.array([0.15, 0.04, 0.04]), figure.regions["inside-mouth"])
    )


def stubble(figure: Figure) -> Floats:
    """How thickly a short beard covers each of the skin's vertices."""
    x, y, z = (left_side(figure.skin.positions) - figure.eye * [0, 1, 1]).T
    cheek_line = np.interp(x, [0, 0.022, 0.04, 0.062, 0.072], [-0.052, -0.055, -0.07, -0.05, -0.02])
    throat = np.interp(z, [-0.075, -0.03, 0.02], [-0.085, -0.13, -0.15])
    beard = ramp(cheek_line - y, -0.004, 0.008) * ramp(y - throat, -0.006, 0.012)
    bare = np.maximum(figure.regions["lips"], figure.regions["ears"])
    return np.asarray(beard * ramp(z, -0.08, -0.06) * (1 - bare))


def eyes(figure: Figure, iris: str) -> Mesh:
    edge = IRIS_DEGREES
    colour, white, pupil = linear_colour(iris), np.array([0.8, 0.76, 0.72]), np.full(3, 0.004)
    rings = [
        (0, pupil),
        (edge * 0.4, pupil),
        (edge * 0.47, colour * 1.3),
        (edge * 0.82, colour),
        (edge, colour * 0.2),
        (edge * 1.1, white),
        (42, white),
        (60, white * 0.6),
        (85, white * 0.35),
        (120, white * 0.2),
    ]
    sides = 20
    ball = globe("head", np.radians([degrees for degrees, _ in rings]), sides)
    left = Mesh(
        figure.eye + ball.positions * _eye_radius(figure),
        ball.triangles,
        ball.weights,
        np.repeat([tint for _, tint in rings], sides, axis=0),
    )
    # The brow shades the top of the eye, and a glint keeps it alive in any light.
    left = left.shaded(1 - 0.6 * ramp(ball.positions[:, 1], 0, 0.4))
    glint = unit(np.array([-0.17, 0.1, 1])) * _eye_radius(figure)
    glints = [
        pad("head", figure.eye * [side, 1, 1] + glint, np.diag([0.0011, 0.0011, 0.0006]), rings=5)
        for side in (1, -1)
    ]
    return Mesh.join([left, left.mirrored(BONE_ACROSS), *glints])


def _foremost(skin: Mesh, point: Floats) -> float:
    """How far forward the skin comes within 2 mm of a point in the front view."""
    across, up = (skin.positions[:, :2] - point).T
    patch, _ = cut(skin, within(between(up, -0.002, 0.002), between(across, -0.002, 0.002)))
    return float(patch.positions[:, 2].max())


def _tufts(brow: Floats) -> list[Mesh]:
    """Hairs that bristle up and outwards from a brow's path."""
    steps = np.linspace(0, 1, 4)[:, None]
    widths = np.array([0.002, 0.003, 0.002, 0.0002])
    tufts = []
    for index, root in enumerate(brow[1:-2], 1):
        sweep = (brow[min(index + 3, len(brow) - 1)] - root) * 1.2
        bristle = np.array([0.002, 0.005 + 0.004 * (index % 2), 0.005])
        path = root + np.array([0, -0.002, 0.001]) + steps * sweep + steps**0.7 * bristle
        tuft = strand("head", path, np.array([0.3, 0, 1]), widths, 0.6, sides=4)
        tufts.append(tuft.tinted(np.full(3, 0.6 + 0.2 * (index % 3))))
    return tufts


def brows(figure: Figure, *, thickness: float, arch: float, bushy: bool = False) -> Mesh:
    """Brows that slope down to the nose; `arch` is their highest point above the eye's centre."""
    outline = np.array(
        [
            [-0.021, arch - 0.009, 0.3],
            [-0.016, arch - 0.008, 1.0],
            [0.0, arch - 0.003, 1.0],
            [0.014, arch, 0.8],
            [0.026, arch - 0.005, 0.1],
        ]
    )
    shape = curve(outline, 16)
    drawn = shape[:, :2] + figure.eye[:2]
    depths = [_foremost(figure.skin, point) for point in drawn]
    ridge = np.polynomial.Polynomial.fit(drawn[:, 0], depths, 4)
    path = np.column_stack([drawn, ridge(drawn[:, 0])])
    left = strand("head", path, np.array([0.4, 0, 1]), shape[:, 2] * thickness / 2, 0.45)
    if bushy:
        left = Mesh.join([left.tinted(np.full(3, 0.4)), *_tufts(path)])
    return Mesh.join([left, left.mirrored(BONE_ACROSS)])
