"""What stands in for the directions that nobody filmed: bare walls in the room's colours."""

import numpy as np
from scipy.special import logit

from splat_fighter.contracts import Colour
from splat_fighter.splats import Splats

from .enclosure import Enclosure
from .light import probe
from .shapes import shaped
from .space import UP, Array, at_height, smoothstep

FINEST_PATCH = 0.25
SKIRTING_HEIGHT = 0.13
SKIRTING_STRIPS = 4
SPREAD = 0.75
"""Of a patch, in its own sides. Neighbours then let about 1% through."""
OPACITY = 0.99

BLUR = 0.7
"""Radians round the room over which colours run."""
PLAINNESS = 0.3
"""The share of the room's one backdrop colour in each patch's."""
DARKEST_WEIGHT = 0.05

# Shades, as factors of the colour. They are what makes a corner read as one.
WALL_SHADES = (1.0, 0.9, 1.0, 0.9)
CEILING_SHADE = 0.82
SKIRTING_SHADE = 0.68
CORNER_SHADE, CORNER_REACH = 0.86, 0.9


def bare_room(room: Splats, box: Enclosure, eye: Array, plain: Colour, most: int) -> Splats:
    """Seen from `eye`, it goes on in the colours of whatever was filmed beside each gap."""
    side = FINEST_PATCH
    while len(shaded := _shaded_box(box, side)) > most:
        if side > box.footprint().length:
            return shaded.take(np.arange(0))
        side *= 1.15
    shaded.colours[:] *= _colours_towards(shaded.positions - eye, room, eye, plain)
    return shaded


def _colours_towards(rays: Array, room: Splats, eye: Array, plain: Colour) -> Array:
    directions, colours = probe(room, eye)
    # A wall is above most furniture, and mostly lighter.
    chosen = np.flatnonzero(directions[:, 1] > -0.15)[::7]
    directions, colours = directions[chosen], colours[chosen]
    outwards = rays / np.linalg.norm(rays, axis=1, keepdims=True)
    weights = np.exp((outwards @ directions.T - 1) / BLUR**2)
    weights *= DARKEST_WEIGHT + colours.mean(axis=1)
    # Where nothing at all is near, the plain colour is all that is left.
    blurred = (weights @ colours + np.array(plain)) / (weights.sum(axis=1, keepdims=True) + 1)
    return np.asarray(blurred + PLAINNESS * (np.array(plain) - blurred))


def _shaded_box(box: Enclosure, side: float) -> Splats:
    """In shades of white, from patches of about this size."""
    corners = at_height(box.corners(), 0)
    edges = np.roll(corners, -1, axis=0) - corners
    parts = [
        _panel(corners[0] + box.height * UP, edges[0], -edges[3], (2 * side,) * 2, CEILING_SHADE)
    ]
    for corner, edge, shade in zip(corners, edges, WALL_SHADES, strict=True):
        foot, rise = corner + side * UP, (box.height - side) * UP
        parts.append(_panel(foot, edge, rise, (side, side), shade))
        parts += _foot_of_wall(corner, edge, side, shade)
    return Splats.concatenate(parts)


def _foot_of_wall(corner: Array, edge: Array, side: float, shade: float) -> list[Splats]:
    """Ever narrower strips, so that the wall ends in a sharp line at a skirting board."""
    top = max(side, 2 * SKIRTING_HEIGHT)
    strip = SKIRTING_HEIGHT / 2
    return [
        _panel(corner + SKIRTING_HEIGHT * UP, edge, top * UP, (side, top / SKIRTING_STRIPS), shade),
        _panel(
            corner + strip * UP / 2,
            edge,
            1.5 * strip * UP,
            (side, strip / 2),
            shade * SKIRTING_SHADE,
        ),
    ]


def _panel(
    corner: Array, along: Array, across: Array, patch: tuple[float, float], shade: float
) -> Splats:
    """A parallelogram, darker towards the two ends of `along`."""
    length = float(np.linalg.norm(along))
    counts = np.maximum(np.round([length / patch[0], np.linalg.norm(across) / patch[1]]), 1)
    shares = (np.indices(counts.astype(int)).reshape(2, -1).T + 0.5) / counts
    from_end = length * np.minimum(shares[:, 0], 1 - shares[:, 0])
    shades = shade * (CORNER_SHADE + (1 - CORNER_SHADE) * smoothstep(0, CORNER_REACH, from_end))
    sides = SPREAD * np.array([along, across]) / counts[:, None]
    log_scales, rotation = shaped((sides.T @ sides)[None])
    return Splats(
        positions=(corner + shares @ np.array([along, across])).astype(np.float32),
        log_scales=log_scales.repeat(len(shares), axis=0),
        rotations=rotation.repeat(len(shares), axis=0),
        opacity_logits=np.full(len(shares), logit(OPACITY), np.float32),
        colours=shades[:, None].repeat(3, axis=1).astype(np.float32),
    )
