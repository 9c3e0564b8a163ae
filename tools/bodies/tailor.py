"""Cuts garments from a figure's own surface, so that they inherit its skin weights.

A pattern is a field over the skin's vertices: roughly the distance in metres to the garment's
edge, positive where there is cloth. A garment with several edges has one row for each, (K, V).
"""

from collections.abc import Sequence

import numpy as np

from splat_fighter.fighters.skeleton import BONE_ACROSS

from .figure import Figure
from .glb import Material, Part
from .mesh import Floats, Mesh, cut, dot, ramp, unit

OVERLAP = 0.025
"""How far the skin carries on under a garment's edge."""
SEAM = 1e-5
"""Vertices of two pieces that lie this close are one."""


def within(*patterns: Floats) -> Floats:
    """Where all the patterns have cloth."""
    return np.vstack(patterns)


def inset(pattern: Floats) -> Floats:
    """Distance to the nearest of the pattern's edges."""
    return np.asarray(np.atleast_2d(pattern).min(axis=0))


def off_arms(figure: Figure) -> Floats:
    return 0.8 - figure.share_of("upperarm", "lowerarm", "hand")


def between(values: Floats, low: float, high: float) -> Floats:
    return within(values - low, high - values)


def polygon(points: Floats, corners: Floats) -> Floats:
    """The inside of a convex shape whose corners run anticlockwise, over (V, 2) points."""
    inwards = unit(np.roll(corners, -1, axis=0) - corners) @ np.array([[0, 1], [-1, 0]])
    return dot(points - corners[:, None], inwards[:, None])


def outside_ellipse(across: Floats, down: Floats, width: float, depth: Floats | float) -> Floats:
    """Distance from an ellipse with the given half-axes, to first order."""
    radius = np.maximum(np.hypot(across / width, down / depth), 1e-6)
    slope = np.maximum(np.hypot(across / width**2, down / depth**2) / radius, 1.0)
    return np.asarray((radius - 1) / slope, dtype=np.float64)


def left_side(positions: Floats) -> Floats:
    """The points with the right side folded onto the left, so that one pattern serves both."""
    return np.column_stack([np.abs(positions[:, 0]), positions[:, 1:]])


def pair(left: list[Part]) -> list[Part]:
    """The parts, and their twins on the right."""
    return left + [(material, mesh.mirrored(BONE_ACROSS)) for material, mesh in left]


def past_wrist(figure: Figure) -> Floats:
    """Distance along the forearm from the wrist, positive on the hand."""
    wrist = figure.joints["hand_l"]
    along = (left_side(figure.skin.positions) - wrist) @ unit(wrist - figure.joints["lowerarm_l"])
    return np.where(figure.share_of("lowerarm", "hand") > 0.3, along, -1.0)


def sleeveless(
    figure: Figure, *, hem: float, strap: tuple[float, float], neckline: float, armhole: float
) -> Floats:
    """A top whose straps lie between two distances from the spine; the holes are given by depth."""
    x, y, z = left_side(figure.skin.positions).T
    neck, shoulder = figure.joints["neck_01"], figure.joints["upperarm_l"]
    scoop = neckline * (0.55 + 0.45 * ramp(z - neck[2], -0.03, 0.03))
    return within(
        y - hem,
        neck[1] + 0.04 - y,
        outside_ellipse(x, np.maximum(neck[1] - y, 0), strap[0], scoop),
        outside_ellipse(
            np.maximum(shoulder[0] - x, 0),
            np.maximum(shoulder[1] - y, 0),
            shoulder[0] - strap[1],
            armhole,
        ),
        off_arms(figure),
    )


def drape(surface: Mesh, ease: float, tension: int, pattern: Floats | None = None) -> Mesh:
    """The surface as cloth takes it: `ease` metres off, and spanning more hollows with `tension`.

    Given a pattern, the cloth stays down at its edges, as elastic holds it.
    """
    everywhere = np.ones(len(surface.positions))
    free = everywhere if pattern is None else ramp(inset(pattern), 0, OVERLAP)
    over_skin = ramp(inset(pattern), 2.4 * OVERLAP, 1.8 * OVERLAP) if pattern is not None else 1
    neighbours = surface.neighbours()
    # Vertices only move in and out: if they slid, a pattern's edge would wander with them.
    outward = unit(surface.blurred(surface.normals(), 4 + tension // 4))
    points = surface.positions
    ironing = 3 + tension // 8
    for step in range(ironing + tension):
        pull = dot(neighbours @ points - points, outward) * free / 2
        points = points + outward * (pull if step < ironing else np.maximum(pull, 0))[:, None]
    # Ironing out small bumps also shrinks the cloth, which must stay clear of the skin.
    sunk = np.maximum(dot(surface.positions - points, outward), 0)
    lift = np.maximum(surface.blurred(sunk, ironing), sunk * over_skin) + ease
    return surface.moved(points + outward * lift[:, None])


def loosen_legs(figure: Figure, cloth: Mesh, at_hip: float, at_ankle: float) -> Mesh:
    """Widens each leg to a tube with the given radii, which hangs in folds."""
    points = left_side(cloth.positions)
    hip, knee, ankle = (figure.joints[f"{bone}_l"] for bone in ("thigh", "calf", "foot"))
    y = points[:, 1]
    line = np.array([ankle, knee, hip])
    centres = np.column_stack([np.interp(y, line[:, 1], line[:, axis]) for axis in range(3)])
    spokes = (points - centres) * [1, 0, 1]
    radius = np.linalg.norm(spokes, axis=1)
    around = np.arctan2(spokes[:, 0], spokes[:, 2])
    folds = np.sin(5 * around + 11 * y) + 0.7 * np.sin(3 * around - 34 * y)
    tube = np.interp(y, [ankle[1], hip[1]], [at_ankle, at_hip])
    free = ramp(y, hip[1] - 0.04, hip[1] - 0.2) * figure.share_of("thigh", "calf", "foot")
    growth = (np.maximum(tube - radius, 0) + 0.003 * (folds + 1)) * free
    points = points + unit(spokes) * growth[:, None]
    points[:, 0] = np.maximum(points[:, 0], 0.004 * free) * np.sign(cloth.positions[:, 0])
    return cloth.moved(points).shaded(1 + 0.07 * (folds - 1.7) * free)


def _hem(piece: Mesh, depth: float) -> Mesh:
    """A rim that turns in from the piece's edge, and gives the cloth its thickness."""
    ends, edges = np.unique(piece.border(), return_inverse=True)
    start, end = edges.reshape(-1, 2).T
    count = len(ends)
    outer = piece.positions[ends]
    return Mesh(
        np.vstack([outer, outer - piece.normals()[ends] * depth]),
        np.column_stack([end, start, start + count, end, start + count, end + count]).reshape(
            -1, 3
        ),
        np.vstack([piece.weights[ends]] * 2),
        np.vstack([piece.colours[ends] * 0.8, piece.colours[ends] * 0.3]),
    )


def sew(
    cloth: Mesh,
    pattern: Floats,
    material: Material,
    *,
    thickness: float = 0.007,
    trim: tuple[Material, float] | None = None,
) -> list[Part]:
    """A hemmed garment, with a band of `trim` of the given width along all its edges."""
    piece, edges = cut(cloth.shaded(1 - 0.4 * ramp(cloth.hollowness(6), 0, 0.005)), pattern)
    if trim is None:
        return [(material, piece), (material, _hem(piece, thickness))]
    binding, width = trim
    # Each edge's band stops where it meets the bands before it.
    bands = [cut(piece, within(width - edge, edges[:i] - width))[0] for i, edge in enumerate(edges)]
    return [
        (material, cut(piece, edges - width)[0]),
        (binding, Mesh.join(bands).welded(SEAM)),
        (binding, _hem(piece, thickness)),
    ]


def bare_skin(skin: Mesh, patterns: Sequence[Floats]) -> Mesh:
    """The skin that the garments leave in sight, a little darker beside their edges."""
    covered = np.asarray(np.max([inset(pattern) for pattern in patterns], axis=0), np.float64)
    shadowed = skin.shaded(1 - 0.3 * ramp(covered, -0.012, 0.004))
    return cut(shadowed, OVERLAP - covered)[0]
