"""The mannequin with more ways to vary, for figures that its ten builds do not cover."""

from dataclasses import replace
from functools import cache

import numpy as np

from .mannequin import Mannequin, mannequin
from .skeleton import BONES, Floats, share_of
from .stance import carried

LENGTHS = {
    ("thigh", "calf"): 0.06,
    ("calf", "foot"): 0.06,
    ("upperarm", "lowerarm"): 0.06,
    ("lowerarm", "hand"): 0.06,
    ("clavicle", "upperarm"): 0.15,
    ("spine_02", "spine_03"): 0.4,
    ("neck_01", "head"): 0.15,
}
"""By a bone and its end: the usual change, as a share."""
GIRTHS = {
    ("thigh", "calf"): 0.12,
    ("calf", "foot"): 0.15,
    ("upperarm", "lowerarm"): 0.15,
    ("lowerarm", "hand"): 0.15,
}
SIZES = {"head": 0.15, "hand": 0.1, "foot": 0.12}
TRUNK, WHOLE = 0.1, 0.04
FREE_HEAD, FREE_NECK = 0.05, 0.01
"""The usual change in size as a share, and in height in metres."""


def _bones(kind: str) -> list[int]:
    return [index for index, bone in enumerate(BONES) if bone.startswith(kind)]


@cache
def with_free_head() -> Mannequin:
    """For photos, in which the face's keypoints measure the head and the neck."""
    body = mannequin()
    joints, head = body.shaped()[1], BONES.index("head")
    follows = carried(np.vstack([body.weights, np.eye(len(BONES))]))[:, [head]]
    builds = [FREE_HEAD * follows * (body.mean - joints[head]), follows * (0, FREE_NECK, 0)]
    return replace(body, builds=np.array([*body.builds, *builds]))


@cache
def pliable_mannequin() -> Mannequin:
    body = mannequin()
    points, joints = body.mean, body.shaped()[1]
    weights = np.vstack([body.weights, np.eye(len(BONES))])
    followers = carried(weights)

    def along(bone: int, end: int) -> tuple[Floats, Floats]:
        """The bone, and how far along it each point is."""
        axis = joints[end] - joints[bone]
        return axis, ((points - joints[bone]) @ axis / (axis @ axis))[:, None]

    def longer(bone: int, end: int) -> Floats:
        axis, way = along(bone, end)
        return np.asarray(axis * (followers[:, [end]] + weights[:, [bone]] * way.clip(0, 1)))

    def thicker(bone: int, end: int) -> Floats:
        axis, way = along(bone, end)
        return np.asarray((points - joints[bone] - axis * way) * weights[:, [bone]])

    builds = [
        usual * sum(map(change, _bones(bone), _bones(end)))
        for change, table in ((longer, LENGTHS), (thicker, GIRTHS))
        for (bone, end), usual in table.items()
    ]
    builds += [
        usual * sum((points - joints[bone]) * followers[:, [bone]] for bone in _bones(kind))
        for kind, usual in SIZES.items()
    ]
    trunk = share_of(weights, "pelvis", "spine")[:, None] * (points - joints[0])
    fists = np.pad(body.fists, ((0, len(BONES)), (0, 0)))
    builds += [TRUNK * trunk * (1, 0, 0), TRUNK * trunk * (0, 0, 1), WHOLE * points, fists / 2]
    return replace(body, mean=points + fists / 2, builds=np.array([*body.builds, *builds]))
