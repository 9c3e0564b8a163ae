"""A view graph as COLMAP's database, with the focal length that its links imply."""

from pathlib import Path

import numpy as np
import pycolmap

from splat_fighter.poses.matching import ViewGraph

USUAL_FOCAL = 0.8
"""In long sides of the picture: a phone's main camera."""
PLAUSIBLE_FOCAL = (0.2, 2.5)


def write_database(graph: ViewGraph, path: Path) -> None:
    with pycolmap.Database.open(path) as database, pycolmap.DatabaseTransaction(database):
        # Pictures of one size are taken to share a lens.
        cameras: dict[tuple[int, int], int] = {}
        for image_id, (image, frame) in enumerate(
            zip(graph.images, graph.features, strict=True), 1
        ):
            size = (frame.width, frame.height)
            if size not in cameras:
                cameras[size] = database.write_camera(
                    pycolmap.Camera.create_from_model_name(
                        len(cameras) + 1, "SIMPLE_RADIAL", USUAL_FOCAL * max(size), *size
                    )
                )
            database.write_image(
                pycolmap.Image(name=image.name, camera_id=cameras[size], image_id=image_id),
                use_image_id=True,
            )
            database.write_keypoints(image_id, frame.points.astype(np.float32))
        for link in graph.links:
            geometry = pycolmap.TwoViewGeometry(
                config=pycolmap.TwoViewGeometryConfiguration.UNCALIBRATED,
                F=link.fundamental,
                inlier_matches=link.matches,
            )
            database.write_matches(link.first + 1, link.second + 1, link.matches)
            database.write_two_view_geometry(link.first + 1, link.second + 1, geometry)
    _calibrate(path)


def _calibrate(path: Path) -> None:
    options = pycolmap.ViewGraphCalibrationOptions(reestimate_relative_pose=False, random_seed=0)
    pycolmap.calibrate_view_graph(path, options)
    with pycolmap.Database.open(path) as database:
        for camera in database.read_all_cameras():
            long_side = max(camera.width, camera.height)
            # A camera that slides without turning says nothing about its focal length.
            if not PLAUSIBLE_FOCAL[0] <= camera.focal_length / long_side <= PLAUSIBLE_FOCAL[1]:
                camera.focal_length = USUAL_FOCAL * long_side
                database.update_camera(camera)
