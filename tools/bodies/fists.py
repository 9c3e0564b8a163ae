"""Closes the hands. A fighter never opens them, so the fingers need no bones afterwards."""

import numpy as np
from scipy.spatial.transform import Rotation

from .mesh import Floats, unit

FINGERS = ("index", "middle", "ring", "pinky")
CURL_DEGREES = (74, 96, 58)
"""Added at each of a finger's joints, from the knuckle outwards."""
THUMB_DEGREES = (8, 32, 55)

type Turn = tuple[str, Rotation]
"""A bone, and a rotation about its joint in the rest pose."""


def _chains(joints: dict[str, Floats], side: str) -> list[list[Turn]]:
    def joint(name: str) -> Floats:
        return joints[f"{name}_{side}"]

    along = unit(joint("middle_01") - joint("hand"))
    across = unit(joint("index_01") - joint("pinky_01"))
    palm = unit(np.cross(along, across)) * (1 if side == "l" else -1)
    hinge = np.cross(along, palm)

    chains = []
    for finger in FINGERS:
        # The open hand's fingers fan out, so each is first gathered in line with the middle one.
        pointing = unit(joint(f"{finger}_03") - joint(f"{finger}_01"))
        gather = Rotation.from_rotvec(
            np.cross(pointing, unit(pointing - hinge * (pointing @ hinge)))
        )
        curls = [Rotation.from_rotvec(hinge * np.radians(degrees)) for degrees in CURL_DEGREES]
        turns = [curls[0] * gather, *(gather.inv() * curl * gather for curl in curls[1:])]
        chains.append([(f"{finger}_0{i}_{side}", turn) for i, turn in enumerate(turns, 1)])

    thumb = unit(joint("thumb_03") - joint("thumb_02"))
    fold = unit(np.cross(thumb, along * 0.5 - across))
    tuck = unit(np.cross(thumb, along))
    turns = [
        Rotation.from_rotvec(axis * np.radians(degrees))
        for axis, degrees in zip((tuck, fold, fold), THUMB_DEGREES, strict=True)
    ]
    chains.append([(f"thumb_0{i}_{side}", turn) for i, turn in enumerate(turns, 1)])
    return chains


def clench(positions: Floats, joints: dict[str, Floats], weights: dict[str, Floats]) -> Floats:
    """Positions with both hands closed. `weights` holds each of the full rig's bones' (V,)."""
    closed = positions.copy()
    for chain in _chains(joints, "l") + _chains(joints, "r"):
        for depth, (bone, _) in enumerate(chain):
            posed = positions
            for turned, rotation in reversed(chain[: depth + 1]):
                pivot = joints[turned]
                posed = rotation.apply(posed - pivot) + pivot
            closed += weights[bone][:, None] * (posed - positions)
    return closed
