"""Placing the frames in space with COLMAP's incremental mapper."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pycolmap

from splat_fighter.poses.database import write_database
from splat_fighter.poses.effort import Effort
from splat_fighter.poses.joining import join_pieces
from splat_fighter.poses.matching import MIN_MATCHES, ViewGraph
from splat_fighter.poses.pruning import prune
from splat_fighter.progress import Progress, part

POLISH_ROUNDS = 2
FOCAL_TOLERANCE = 0.03
FEWEST_FOR_CENTRE, MOST_ALIGNED = 60, 0.7
"""The lens's centre is only told apart from the frames' turns when many of them face many ways."""
AS_LARGE = 0.9
"""A model built with the better lens is preferred down to this share of the first one's frames."""


def largest_model(
    graph: ViewGraph, effort: Effort, scratch: Path, progress: Progress
) -> pycolmap.Reconstruction | None:
    """A walk may break into several models. This is the largest, with those that fit it."""
    if not graph.links:
        return None
    with TemporaryDirectory(dir=scratch) as folder:
        database = Path(folder) / "database.db"
        write_database(graph, database)
        model = _map(graph, database, effort, part(progress, 0.0, 0.6))
        if model is not None and effort.trust_lens and _correct_lens(database, model):
            again = _map(graph, database, effort, part(progress, 0.6, 1.0))
            if again is not None and again.num_reg_images() >= AS_LARGE * model.num_reg_images():
                return again
    return model


def _map(
    graph: ViewGraph, database: Path, effort: Effort, progress: Progress
) -> pycolmap.Reconstruction | None:
    placed = count(1)
    models = pycolmap.incremental_mapping(
        database,
        graph.images[0].parent,
        database.parent,
        _options(effort),
        next_image_callback=lambda: progress(next(placed) / len(graph.images)),
    )
    if not models:
        return None
    model = join_pieces(list(models.values()), graph)
    _polish(model, database, effort)
    prune(model)
    model.update_point_3d_errors()
    return model


def _correct_lens(database_path: Path, model: pycolmap.Reconstruction) -> bool:
    """Saves the model's lenses if they are far from those it was built with, and says so.

    Such a model keeps kinks that no adjustment irons out, and is better built again.
    """
    corrected = False
    with pycolmap.Database.open(database_path) as database:
        for camera_id, found in model.cameras.items():
            assumed = database.read_camera(camera_id)
            if abs(found.focal_length / assumed.focal_length - 1) > FOCAL_TOLERANCE:
                database.update_camera(found)
                corrected = True
    return corrected


def _options(effort: Effort) -> pycolmap.IncrementalPipelineOptions:
    """Fewer and shorter adjustments than COLMAP's defaults; `_polish` makes up for them."""
    options = pycolmap.IncrementalPipelineOptions(
        # These problems are too small to gain from threads, and one thread repeats its result.
        num_threads=1,
        random_seed=0,
        min_model_size=5,
        max_num_models=8,
        init_num_trials=30,
        ba_refine_focal_length=not effort.trust_lens,
        ba_refine_extra_params=not effort.trust_lens,
        ba_local_max_refinements=1,
        ba_local_max_num_iterations=8,
        ba_local_function_tolerance=1e-3,
        ba_global_frames_ratio=1.4,
        ba_global_points_ratio=1.4,
        ba_global_max_refinements=1,
        ba_global_max_num_iterations=20,
        ba_global_function_tolerance=1e-4,
    )
    options.mapper.init_min_tri_angle = effort.start_degrees
    options.mapper.init_min_num_inliers = effort.start_matches
    options.mapper.abs_pose_min_num_inliers = MIN_MATCHES
    options.mapper.abs_pose_max_error = 6.0
    options.mapper.filter_max_reproj_error = 3.0
    return options


def _polish(model: pycolmap.Reconstruction, database_path: Path, effort: Effort) -> None:
    """Triangulates again and adjusts everything, the lens included, under a robust loss."""
    options = _options(effort)
    options.ba_refine_focal_length = options.ba_refine_extra_params = True
    forwards = [model.image(image_id).viewing_direction() for image_id in model.reg_image_ids()]
    options.ba_refine_principal_point = bool(
        len(forwards) >= FEWEST_FOR_CENTRE * len(model.cameras)
        and np.linalg.norm(np.mean(forwards, axis=0)) < MOST_ALIGNED
    )
    adjustment = options.get_global_bundle_adjustment()
    adjustment.ceres.loss_function_type = pycolmap.LossFunctionType.CAUCHY
    with pycolmap.Database.open(database_path) as database:
        cache = pycolmap.DatabaseCache.create(database, pycolmap.DatabaseCacheOptions())
    mapper = pycolmap.IncrementalMapper(cache)
    mapper.begin_reconstruction(model)
    for _ in range(POLISH_ROUNDS):
        mapper.iterative_global_refinement(
            1, 0.0, options.get_mapper(), adjustment, options.get_triangulation()
        )
    mapper.end_reconstruction(False)
