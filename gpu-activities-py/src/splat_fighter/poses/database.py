"""A view graph as COLMAP's database."""

from pathlib import Path

import numpy as np
import pycolmap

from splat_fighter.poses.lens import implied_focal_length
from splat_fighter.poses.matching import ViewGraph


def write_database(graph: ViewGraph, path: Path) -> None:
    """Pictures of one size are taken to share a lens. Image ids count from 1."""
    sizes = [(frame.width, frame.height) for frame in graph.features]
    with pycolmap.Database.open(path) as database, pycolmap.DatabaseTransaction(database):
        cameras = {
            size: database.write_camera(_camera(graph, sizes, size))
            for size in dict.fromkeys(sizes)
        }
        for index, image in enumerate(graph.images):
            database.write_image(
                pycolmap.Image(
                    name=image.name, camera_id=cameras[sizes[index]], image_id=index + 1
                ),
                use_image_id=True,
            )
            database.write_keypoints(index + 1, graph.features[index].points.astype(np.float32))
        for link in graph.links:
            geometry = pycolmap.TwoViewGeometry(
                config=pycolmap.TwoViewGeometryConfiguration.UNCALIBRATED,
                F=link.fundamental,
                inlier_matches=link.matches,
            )
            database.write_two_view_geometry(link.first + 1, link.second + 1, geometry)


def _camera(
    graph: ViewGraph, sizes: list[tuple[int, int]], size: tuple[int, int]
) -> pycolmap.Camera:
    own = [
        link.fundamental for link in graph.links if sizes[link.first] == size == sizes[link.second]
    ]
    focal = implied_focal_length(own, *size)
    camera = pycolmap.Camera.create_from_model_name(0, "SIMPLE_RADIAL", focal, *size)
    camera.has_prior_focal_length = bool(own)
    return camera
