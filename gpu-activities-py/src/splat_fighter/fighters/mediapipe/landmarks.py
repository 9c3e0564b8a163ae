"""Prints a line of JSON with the landmarks of each cut-out that is named."""

import json
import sys

import cv2
import numpy as np
from mediapipe.python.solutions.face_mesh import FaceMesh
from mediapipe.python.solutions.pose import Pose

from . import Landmarks

BACKDROP = 150
HEAD = 0.22
"""Of a cut-out's height: the side of the square in which the face is looked for."""
NOSE_AND_EARS = [0, 7, 8]


def _landmarks(path: str, poses: Pose, faces: FaceMesh) -> Landmarks:
    layers = np.asarray(cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_UNCHANGED))
    picture = np.where(layers[..., 3:] > 0, layers[..., 2::-1], BACKDROP).astype(np.uint8)
    height, width, _ = picture.shape
    found = poses.process(np.ascontiguousarray(picture)).pose_landmarks
    if found is None:
        return {}
    pose = np.array([(it.x * width, it.y * height, it.visibility) for it in found.landmark])
    side, middle = round(HEAD * height), pose[NOSE_AND_EARS, :2].mean(axis=0)
    close = cv2.getRectSubPix(picture, (side, side), (middle[0], middle[1]))
    meshes = faces.process(close).multi_face_landmarks
    if not meshes:
        return {"pose": pose.tolist()}
    left, top = middle - side / 2
    face = [[left + it.x * side, top + it.y * side, 1] for it in meshes[0].landmark]
    return {"pose": pose.tolist(), "face": face}


def main() -> None:
    with Pose(static_image_mode=True) as poses, FaceMesh(static_image_mode=True) as faces:
        for path in sys.argv[1:]:
            print(json.dumps(_landmarks(path, poses, faces)))


if __name__ == "__main__":
    main()
