"""Closes a model's open hands, since the skeleton has no fingers."""

import numpy as np

from .skeleton import BONES, Floats, share_of
from .surface import unit

OPEN = 0.135
"""Metres from the wrist. A fist is shorter."""
FLAT = 0.017
"""Metres: the spread of fingers about their plane. A glove has more."""
KNUCKLES = 0.5
"""Of the hand's length."""
CURL = np.radians(200)


def clenched(positions: Floats, joints: Floats, weights: Floats) -> Floats:
    """Rolls the fingers up towards the palm, which faces down or towards the thigh."""
    positions = positions.copy()
    for side, inwards in (("l", -1), ("r", 1)):
        own, wrist = share_of(weights, f"hand_{side}") > 0.5, joints[BONES.index(f"hand_{side}")]
        hand = positions[own] - wrist
        if len(hand) < 12:
            continue
        reach = np.linalg.norm(hand, axis=1)
        fingers = hand[reach > KNUCKLES * reach.max()]
        if reach.max() < OPEN or len(fingers) < 8:
            continue
        spreads, axes = np.linalg.eigh(np.cov(fingers.T))
        if spreads[0] > FLAT**2:
            continue
        palm = axes[:, 0] * np.sign(axes[:, 0] @ (inwards, -1, 0))
        middle = fingers.mean(axis=0)
        ahead = unit(middle - palm * (middle @ palm))
        length = (hand @ ahead).max()
        radius = (1 - KNUCKLES) * length / CURL
        beyond = (hand @ ahead - KNUCKLES * length).clip(0)[:, None]
        lever = (radius - (hand - middle) @ palm).clip(0.002)[:, None]
        angle = beyond / radius
        positions[own] += ahead * (lever * np.sin(angle) - beyond)
        positions[own] += palm * lever * (1 - np.cos(angle))
    return positions
