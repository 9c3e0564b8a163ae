"""How a person stands in one photo, and where its camera is."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from .mannequin import mannequin
from .skeleton import BONES, PARENTS, Floats
from .surface import unit

PARENT_OF = [-1 if parent is None else BONES.index(parent) for parent in PARENTS.values()]
DISTANCE = 3.5
"""Metres from the camera. A silhouette says too little to measure it."""
EYE_HEIGHT = 1.1


@dataclass(frozen=True, eq=False)
class Posed:
    """In the camera's axes: right, up, and towards it."""

    skin: Floats
    joints: Floats
    turns: Floats
    """(bones, 3, 3) from rest."""
    skin_turns: Floats
    """(vertices, 3, 3)"""

    @property
    def points(self) -> Floats:
        """The skin, and then the joints."""
        return np.vstack([self.skin, self.joints])


@dataclass(frozen=True, eq=False)
class Stance:
    bends: Floats
    """(bones, 3) rotation vectors, each in its parent's axes. The pelvis's turns the whole body."""
    pixels_per_metre: float
    centre: Floats
    """The pixel that shows the spot at the camera's height over the body's origin."""

    def pose(self, skin: Floats, joints: Floats, weights: Floats) -> Posed:
        return pose(self.bends, skin, joints, weights)

    def scales(self, points: Floats) -> Floats:
        """Pixels to the metre, at each point."""
        return self.pixels_per_metre * DISTANCE / (DISTANCE - points[:, 2])

    def project(self, points: Floats) -> Floats:
        """Across, down, and the depth in metres."""
        flat = (points[:, :2] - (0, EYE_HEIGHT)) * (1, -1) * self.scales(points)[:, None]
        return np.column_stack([self.centre + flat, DISTANCE - points[:, 2]])

    @property
    def heading(self) -> int:
        """Degrees from facing the camera, from 0 to 359, as `turned` takes them."""
        x, _, z = Rotation.from_rotvec(self.bends[0]).apply((0, 0, 1))
        return round(float(np.degrees(np.arctan2(x, z)))) % 360

    @property
    def is_side_on(self) -> bool:
        return bool(abs(np.sin(np.radians(self.heading))) > 0.7)

    def turned(self, degrees: float) -> "Stance":
        """At 90°, the person faces the picture's right."""
        return replace(self, bends=np.vstack([(0, np.radians(degrees), 0), self.bends[1:]]))


def facing(posed: Posed, normals: Floats) -> Floats:
    """For each vertex, the cosine between its normal and the way to the camera."""
    return np.asarray((normals * unit((0, EYE_HEIGHT, DISTANCE) - posed.skin)).sum(axis=1))


def pose(bends: Floats, skin: Floats, joints: Floats, weights: Floats) -> Posed:
    turns, placed = Rotation.from_rotvec(bends).as_matrix(), joints.copy()
    for bone, parent in enumerate(PARENT_OF[1:], start=1):
        placed[bone] = placed[parent] + turns[parent] @ (joints[bone] - joints[parent])
        turns[bone] = turns[parent] @ turns[bone]
    skin_turns = (weights @ turns.reshape(-1, 9)).reshape(-1, 3, 3)
    shifts = weights @ (placed - np.einsum("bij,bj->bi", turns, joints))
    return Posed(np.einsum("vij,vj->vi", skin_turns, skin) + shifts, placed, turns, skin_turns)


def carried(weights: Floats) -> Floats:
    """How much of each point each bone moves, by itself or through its children."""
    shares = weights.copy()
    for bone in range(len(BONES) - 1, 0, -1):
        shares[:, PARENT_OF[bone]] += shares[:, bone]
    return shares


def bend_slopes(posed: Posed, weights: Floats, points: Floats, directions: Floats) -> Floats:
    """(points, 3 x bones) how far each point goes in its direction, for a radian of each bend."""
    levers = np.cross(points[:, None] - posed.joints, directions[:, None])
    parents = np.concatenate([np.eye(3)[None], posed.turns[PARENT_OF[1:]]])
    slopes = (levers * carried(weights)[..., None]).transpose(1, 0, 2) @ parents
    return np.asarray(slopes.transpose(1, 0, 2).reshape(len(points), -1))


def aimed(joints: Floats, ways: dict[str, Floats]) -> Floats:
    """Bends that point these bones, parents first, each its way."""
    bends = np.zeros((len(BONES), 3))
    turns: dict[int, Rotation] = {}
    for name, way in ways.items():
        bone = BONES.index(name)
        parent = turns.get(PARENT_OF[bone], Rotation.identity())
        at_rest = unit(joints[PARENT_OF.index(bone)] - joints[bone])
        turn = Rotation.align_vectors(parent.inv().apply(unit(way)), at_rest)[0]
        bends[bone], turns[bone] = turn.as_rotvec(), parent * turn
    return bends


def standing(arms: tuple[float, float], legs: float, joints: Floats | None = None) -> Floats:
    """Bends for straight limbs, this many degrees out from hanging down. The left arm is first."""
    joints = mannequin().shaped()[1] if joints is None else joints
    sides = (("l", 1, np.radians(arms[0])), ("r", -1, np.radians(arms[1])))
    ways = {
        f"{bone}_{side}": np.array([sign * np.sin(arm), -np.cos(arm), forwards])
        for side, sign, arm in sides
        for bone, forwards in (("upperarm", -0.03), ("lowerarm", 0.15))
    }
    bends = aimed(joints, ways)
    for side, sign, _ in sides:
        thigh, foot = BONES.index(f"thigh_{side}"), BONES.index(f"foot_{side}")
        x, y, _ = joints[foot] - joints[thigh]
        out = np.radians(sign * legs) - np.arctan2(x, -y)
        bends[thigh, 2], bends[foot, 2] = out, -out
    return bends
