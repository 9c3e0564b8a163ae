"""Removing from a model what was guessed rather than measured."""

import numpy as np
import pycolmap
from numpy.typing import NDArray
from scipy.ndimage import median_filter

MIN_BASELINE = 0.02
"""As a share of the typical distance from a camera to what it sees."""
MIN_POINTS_SEEN = 25
LEAP = 10
"""In typical steps between frames."""
SCALE_SLIP = 6.0
SLIP_FRAMES = 9


def prune(model: pycolmap.Reconstruction) -> None:
    _drop_points_seen_from_one_spot(model)
    images = sorted(map(model.image, model.reg_image_ids()), key=lambda image: image.name)
    astray = off_the_path(np.array([image.projection_center() for image in images]))
    astray += off_scale([_usual_distance(model, image) for image in images])
    guessed = [
        image.frame_id
        for index, image in enumerate(images)
        if index in astray or image.num_points3D < MIN_POINTS_SEEN
    ]
    for frame_id in guessed:
        model.deregister_frame(frame_id)


def off_the_path(positions: NDArray[np.float64]) -> list[int]:
    """The frames that leap far from the path and straight back, as no hand does."""
    if len(positions) < 3:
        return []
    steps = np.linalg.norm(np.diff(positions, axis=0), axis=1)
    direct = np.linalg.norm(positions[2:] - positions[:-2], axis=1)
    leap = np.minimum(steps[:-1], steps[1:])
    return [int(n) + 1 for n in np.flatnonzero(leap > direct + LEAP * np.median(steps))]


def off_scale(distances: list[float]) -> list[int]:
    """The stretches whose surroundings are many times nearer or farther than the rest's.

    A fast turn carries no scale over, so the walk can go on from it as a giant's or a dwarf's.
    """
    if not distances:
        return []
    logs = median_filter(np.log(distances), SLIP_FRAMES, mode="nearest")
    usual = np.percentile(logs, 50, method="nearest")
    return [int(n) for n in np.flatnonzero(np.abs(logs - usual) > np.log(SCALE_SLIP))]


def _usual_distance(model: pycolmap.Reconstruction, image: pycolmap.Image) -> float:
    points = [model.point3D(seen.point3D_id).xyz for seen in image.get_observation_points2D()[::4]]
    if not points:
        return 1.0
    return float(np.median(np.linalg.norm(points - image.projection_center(), axis=1)))


def _drop_points_seen_from_one_spot(model: pycolmap.Reconstruction) -> None:
    """Where a walk ends in a turn on the spot, the mapper explains noise by pulling the points up
    to the lens. Trained on, they become a miniature of the wall that hangs in mid-air."""
    centres = {image: model.image(image).projection_center() for image in model.reg_image_ids()}
    baselines, distances = {}, []
    for point_id, point in model.points3D.items():
        seen_from = np.array([centres[sighting.image_id] for sighting in point.track.elements])
        baselines[point_id] = np.linalg.norm(np.ptp(seen_from, axis=0))
        distances.append(np.linalg.norm(seen_from[0] - point.xyz))
    if not distances:
        return
    shortest = MIN_BASELINE * np.median(distances)
    for point_id, baseline in baselines.items():
        if baseline < shortest:
            model.delete_point3D(point_id)
