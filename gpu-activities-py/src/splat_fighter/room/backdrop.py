"""What stands in for the directions that nobody filmed: a far, soft dome in the room's colours."""

import numpy as np
from scipy.special import logit

from splat_fighter.contracts import Colour
from splat_fighter.splats import Splats

from .light import probe
from .shapes import shaped
from .space import Array, sphere

LOWEST = -0.12
"""The sine of the dome's lowest elevation: it reaches a little under the floor."""
MOST_SPLATS = 1200
# Radians. Colours stay near their own height, and run far round the room.
BLUR_ROUND, BLUR_UP = 0.7, 0.2
PLAINNESS = 0.35
"""The share of the room's one backdrop colour in each splat's."""
SPREAD = 0.8
OPACITY = 0.99


def dome(room: Splats, eye: Array, radius: float, plain: Colour, most: int) -> Splats:
    """Seen from `eye`, it goes on in the colours of whatever was filmed beside each gap."""
    count = min(most, MOST_SPLATS)
    whole = int(2 * count / (1 - LOWEST))
    outwards = sphere(whole)[:count]
    directions, colours = probe(room, eye)
    directions, colours = directions[::7], colours[::7]

    rise = np.arcsin(outwards[:, 1:2]) - np.arcsin(directions[:, 1])
    nearness = outwards @ directions.T - 1
    weights = np.exp(nearness / BLUR_ROUND**2 - (rise / BLUR_UP) ** 2 / 2)
    # Where nothing at all is near, the plain colour is all that is left.
    blurred = (weights @ colours + np.array(plain)) / (weights.sum(axis=1, keepdims=True) + 1)

    size = SPREAD * radius * np.sqrt(4 * np.pi / whole)
    flat = np.eye(3) - 0.999 * outwards[:, :, None] * outwards[:, None, :]
    log_scales, rotations = shaped(size**2 * flat)
    return Splats(
        positions=(eye * (1, 0, 1) + radius * outwards).astype(np.float32),
        log_scales=log_scales,
        rotations=rotations,
        opacity_logits=np.full(count, logit(OPACITY), np.float32),
        colours=(blurred + PLAINNESS * (np.array(plain) - blurred)).astype(np.float32),
    )
