"""Removing from a model what was guessed rather than measured."""

import numpy as np
import pycolmap

MIN_BASELINE = 0.02
"""As a share of the typical distance from a camera to what it sees."""
MIN_POINTS_SEEN = 25


def prune(model: pycolmap.Reconstruction) -> None:
    _drop_points_seen_from_one_spot(model)
    for image_id in list(model.reg_image_ids()):
        image = model.image(image_id)
        if image.num_points3D < MIN_POINTS_SEEN:
            model.deregister_frame(image.frame_id)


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
