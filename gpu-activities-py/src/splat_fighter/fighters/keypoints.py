"""Where a photo shows the mannequin's joints, and the features of its face."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy import ndimage

from . import mediapipe
from .cutouts import Cutout, cut_off
from .mannequin import mannequin
from .skeleton import BONES, Floats, Indices, Mask

JOINTS = {"upperarm": 11, "lowerarm": 13, "hand": 15, "thigh": 23, "calf": 25, "foot": 27}
"""The pose model's landmark on the person's left. The one on their right is the next."""
FEATURES = {
    33: (-0.044, 0.04),
    263: (0.044, 0.04),
    133: (-0.017, 0.038),
    362: (0.017, 0.038),
    4: (0, 0.005),
    2: (0, -0.009),
    61: (-0.024, -0.031),
    291: (0.024, -0.031),
    152: (0, -0.072),
}
"""The face model's landmarks for the eyes' corners, nose, mouth and chin, and where the mannequin
has each: metres to the left of the head's joint, and over it."""
PROFILE = {0: (0, 0.005), 2: (0.031, 0.04), 5: (-0.031, 0.04)}
"""The same for the pose model's nose and eyes, which it also finds from the side."""
JOINT_NOISES = {"thigh": 0.08, "foot": 0.04}
"""Metres. The model's hips and ankles are not quite the skeleton's."""
JOINT_NOISE, FEATURE_NOISE, PROFILE_NOISE = 0.02, 0.005, 0.01
IN_SIGHT = 0.8
ASTRAY = 0.01
"""Of a cut-out's height. With a joint this far outside the outline, the model has guessed."""
HEIGHTS = {"upperarm": (0.68, 0.9), "thigh": (0.4, 0.62), "foot": (-0.05, 0.18)}
"""Of a standing person's own. With a joint elsewhere, the model has seen some other figure."""
LOWEST_ANKLES = 0.02
"""Likewise. Under lower ones there is no room for feet."""
SIDE_ON = 0.3
"""Of the trunk's length: shoulders that look narrower are seen from the side."""


@dataclass(frozen=True, eq=False)
class Keypoints:
    pixels: Floats
    """(anchors, 2) and NaN where the photo does not show one."""
    is_front: bool | None = None
    """Whether the person's chest is to the camera, where that is known."""

    @property
    def found(self) -> Mask:
        return np.asarray(~np.isnan(self.pixels[:, 0]))

    @property
    def features(self) -> Mask:
        """Those that the face model found."""
        return np.asarray(self.found & (noises() == FEATURE_NOISE))


def _joints() -> dict[str, int]:
    return {f"{bone}_{side}": it + (side == "r") for bone, it in JOINTS.items() for side in "lr"}


@cache
def anchors() -> Indices:
    """What each keypoint is, of the mannequin's vertices and then its joints."""
    skin, joints = mannequin().shaped()
    places = skin - joints[BONES.index("head")]
    front = np.flatnonzero((places[:, 2] > 0.07) & (mannequin().normals(skin)[:, 2] > 0.2))
    features = [
        front[np.linalg.norm(places[front, :2] - place, axis=1).argmin()]
        for place in (*FEATURES.values(), *PROFILE.values())
    ]
    return np.array([*(len(skin) + BONES.index(bone) for bone in _joints()), *features])


@cache
def noises() -> Floats:
    joints = [JOINT_NOISES.get(bone, JOINT_NOISE) for bone in JOINTS for _ in "lr"]
    return np.array(joints + [FEATURE_NOISE] * len(FEATURES) + [PROFILE_NOISE] * len(PROFILE))


def find_keypoints(cutouts: Sequence[Cutout], scratch: Path | None) -> list[Keypoints | None]:
    """The cut-outs pass through `scratch`, so that a killed stage leaves none elsewhere."""
    if not mediapipe.is_ready():
        return [None] * len(cutouts)
    with TemporaryDirectory(dir=scratch) as folder:
        paths = [Path(folder) / f"{number}.png" for number in range(len(cutouts))]
        for cutout, path in zip(cutouts, paths, strict=True):
            cutout.write(path)
        return list(map(believed, mediapipe.landmarks_in(paths), cutouts))


def believed(landmarks: mediapipe.Landmarks, cutout: Cutout) -> Keypoints | None:
    if "pose" not in landmarks:
        return None
    pose = np.array(landmarks["pose"])
    joints, heights = pose[list(_joints().values())], _heights(pose, cutout)
    if heights["foot"] < LOWEST_ANKLES and cutout.ends_flat:
        raise cut_off(cutout.name, "legs")
    stands = all(low < heights[bone] < high for bone, (low, high) in HEIGHTS.items())
    if not (stands and _lie_within(joints[joints[:, 2] > IN_SIGHT], cutout)):
        return None
    features, profile = np.zeros((len(FEATURES), 3)), np.zeros((len(PROFILE), 3))
    left, right, hip = pose[[JOINTS["upperarm"], JOINTS["upperarm"] + 1, JOINTS["thigh"]], :2]
    width = (left - right)[0] / np.linalg.norm(left - hip)
    # Either model also finds a face on an ear, or on the back of a head.
    if width > SIDE_ON and "face" in landmarks:
        features = np.array(landmarks["face"])[list(FEATURES)]
    elif width > -SIDE_ON:
        profile = pose[list(PROFILE)]
    points = np.vstack([joints, features, profile])
    return Keypoints(
        np.where(points[:, 2:] > IN_SIGHT, points[:, :2], np.nan), bool(width > SIDE_ON)
    )


def _lie_within(joints: Floats, cutout: Cutout) -> bool:
    inwards = ndimage.map_coordinates(cutout.inwards, joints[:, 1::-1].T, order=0, mode="nearest")
    return bool((inwards >= -ASTRAY * len(cutout.mask)).all())


def _heights(pose: Floats, cutout: Cutout) -> dict[str, float]:
    """Of each pair of joints, as a share of the person's own."""
    top, bottom = np.flatnonzero(cutout.mask.any(axis=1))[[0, -1]]
    heights = (bottom - pose[:, 1]) / (bottom - top)
    return {bone: float(heights[left : left + 2].mean()) for bone, left in JOINTS.items()}
