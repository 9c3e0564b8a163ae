"""Laced boots."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from . import tailor
from .figure import Figure
from .glb import Material, Part
from .mesh import Floats, Mesh, cut
from .shapes import shrink_wrap, strand

SOLE = 0.016
LACE_SPACING = 0.022


def _shoe(figure: Figure) -> Mesh:
    points = figure.skin.positions
    is_foot = (points[:, 0] > 0) & (points[:, 1] < figure.joints["foot_l"][1] + 0.025)
    shoe = shrink_wrap("foot_l", points[is_foot], 0.007)
    _, nearest = KDTree(points[is_foot]).query(shoe.positions)
    return replace(
        shoe,
        positions=np.maximum(shoe.positions, [-1, 0, -1]),
        weights=shoe.blurred(figure.skin.weights[is_foot][nearest], 4),
    )


def _laces(leather: Mesh, low: float, high: float) -> Mesh:
    side, height, _ = leather.positions.T
    shin, _ = cut(leather, tailor.within(side, high + 0.1 - height))
    across = np.linspace(-0.02, 0.02, 5)
    laces = []
    for y in np.arange(low, high, LACE_SPACING):
        below, depth = cut(shin, y - shin.positions[:, 1])
        level = below.positions[depth[0] < 1e-6]
        front = level[level[:, 2].argmax()]
        path = np.column_stack([front[0] + across, [y] * 5, front[2] - 16 * across**2])
        laces.append(strand("calf_l", path, np.array([0, 0, 1.0]), np.full(5, 0.004), 1, 4))
    return Mesh.join(laces)


def boots(
    figure: Figure, *, height: float, leather: Material, laces: Material, collar: Material
) -> tuple[list[Part], Floats]:
    """A pair that ends `height` above the ankle, with soles like its laces; and what it covers."""
    y = figure.skin.positions[:, 1]
    ankle = figure.joints["foot_l"][1]
    top = ankle + height
    shoe = _shoe(figure)
    shaft = tailor.drape(figure.skin, 0.007, 12)
    left = [
        (leather, cut(shoe, shoe.positions[:, 1] - SOLE)[0]),
        (laces, cut(shoe, SOLE - shoe.positions[:, 1])[0]),
        (laces, _laces(shaft, ankle + 0.035, top - 0.02)),
    ]
    rim = tailor.between(y, top - 0.02, top + 0.004)
    return [
        *tailor.pair(left),
        *tailor.sew(shaft, tailor.between(y, ankle - 0.035, top), leather),
        *tailor.sew(tailor.drape(shaft, 0.005, 0), rim, collar, thickness=0.013),
    ], top - y
