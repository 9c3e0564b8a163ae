"""Joins the pieces of a broken walk, where they have seen the same things.

The mapper adds one frame at a time, and gives up when no single frame finds enough of a model's
points. Two whole pieces can still share enough between all their frames.
"""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
import pycolmap
from numpy.typing import NDArray

from splat_fighter.poses.matching import GLANCE_FEATURES, ViewGraph, match_descriptors, on_all_cores
from splat_fighter.progress import unreported

MOST_FRAMES = 60
"""Of each piece, evenly spread, in the search for frames that look alike."""
FRAME_PAIRS = 40
SAME_POINT = 0.02
"""As a share of the usual distance from a camera to what it sees."""
FEWEST_SHARED = 25
LEAST_SPREAD = 4
"""Of the shared points across their longest direction, in `SAME_POINT`s. A line is only a hinge."""

type Pairs = NDArray[np.int64]
"""(n, 2) ids of a point in the whole, and of the same point in the piece."""


def join_pieces(
    pieces: Sequence[pycolmap.Reconstruction], graph: ViewGraph
) -> pycolmap.Reconstruction:
    """The largest piece, with all that fit it added. The result needs adjusting."""
    whole, *left = sorted(pieces, key=lambda piece: -piece.num_reg_images())
    while joined := next((piece for piece in left if _join(whole, piece, graph)), None):
        left = [piece for piece in left if piece is not joined]
    return whole


def _join(whole: pycolmap.Reconstruction, piece: pycolmap.Reconstruction, graph: ViewGraph) -> bool:
    pairs = _alike_points(whole, piece, graph)
    if len(pairs) < FEWEST_SHARED:
        return False
    here, there = (
        np.array([model.point3D(point).xyz for point in ids.tolist()])
        for model, ids in zip((whole, piece), pairs.T, strict=True)
    )
    tolerance = SAME_POINT * _usual_distance(whole)
    least_share = max(0.05, FEWEST_SHARED / len(pairs))
    options = pycolmap.RANSACOptions(
        max_error=tolerance, min_inlier_ratio=least_share, max_num_trials=50_000, random_seed=0
    )
    # Its declared type is the similarity alone, but it gives a dictionary.
    fit: Any = pycolmap.estimate_sim3d_robust(there, here, options)
    if fit is None:
        return False
    agree = np.asarray(fit["inlier_mask"], bool)
    shared = np.unique(here[agree], axis=0)
    if len(shared) < FEWEST_SHARED:
        return False
    if np.sqrt(np.linalg.eigvalsh(np.cov(shared.T))[1]) < LEAST_SPREAD * tolerance:
        return False
    piece.transform(fit["tgt_from_src"])
    _absorb(whole, piece, {theirs: ours for ours, theirs in pairs[agree].tolist()})
    return True


def _alike_points(
    whole: pycolmap.Reconstruction, piece: pycolmap.Reconstruction, graph: ViewGraph
) -> Pairs:
    ours, theirs = _sightings(whole, graph), _sightings(piece, graph)

    def likenesses(looks: NDArray[np.uint8]) -> list[int]:
        return [len(match_descriptors(looks, other[:GLANCE_FEATURES])) for _, other in theirs]

    table = on_all_cores(likenesses, [looks[:GLANCE_FEATURES] for _, looks in ours], unreported)
    candidates = product(range(len(ours)), range(len(theirs)))
    found = [np.empty((0, 2), np.int64)]
    for first, second in sorted(candidates, key=lambda pair: -table[pair[0]][pair[1]])[
        :FRAME_PAIRS
    ]:
        matches = match_descriptors(ours[first][1], theirs[second][1])
        ids = ours[first][0][matches[:, 0]], theirs[second][0][matches[:, 1]]
        found.append(np.column_stack(ids))
    return np.unique(np.vstack(found), axis=0)


def _sightings(
    model: pycolmap.Reconstruction, graph: ViewGraph
) -> list[tuple[NDArray[np.int64], NDArray[np.uint8]]]:
    """For some frames, the ids of the points that each shows, and how they look in it."""
    frames = sorted(model.reg_image_ids())
    picks = np.unique(np.linspace(0, len(frames) - 1, MOST_FRAMES).round().astype(int))
    sightings = []
    for image in (model.image(frames[pick]) for pick in picks):
        features = image.get_observation_point2D_idxs()
        ids = np.array([image.point2D(feature).point3D_id for feature in features], np.int64)
        sightings.append((ids, graph.features[image.image_id - 1].descriptors[features]))
    return sightings


def _usual_distance(model: pycolmap.Reconstruction) -> float:
    centres = {image: model.image(image).projection_center() for image in model.reg_image_ids()}
    rays = [
        point.xyz - centres[point.track.elements[0].image_id] for point in model.points3D.values()
    ]
    return float(np.median(np.linalg.norm(rays, axis=1)))


def _absorb(
    whole: pycolmap.Reconstruction, piece: pycolmap.Reconstruction, twins: dict[int, int]
) -> None:
    """`twins` leads from the piece's points to the whole's. Their tracks hold the two together."""
    added = set(piece.reg_image_ids()) - set(whole.reg_image_ids())
    for image in map(piece.image, added):
        if not whole.exists_camera(image.camera_id):
            whole.add_camera_with_trivial_rig(piece.camera(image.camera_id))
        if whole.exists_image(image.image_id):
            whole.frame(image.frame_id).rig_from_world = image.cam_from_world()
            whole.register_frame(image.frame_id)
            continue
        keypoints = np.array([point.xy for point in image.points2D])
        copy = pycolmap.Image(image.name, keypoints, image.camera_id, image.image_id)
        whole.add_image_with_trivial_frame(copy, image.cam_from_world())
    for point_id, point in piece.points3D.items():
        track = [each for each in point.track.elements if each.image_id in added]
        if point_id in twins:
            for sighting in track:
                whole.add_observation(twins[point_id], sighting)
        elif len(track) >= 2:
            whole.add_point3D(point.xyz, pycolmap.Track(track), point.color)
