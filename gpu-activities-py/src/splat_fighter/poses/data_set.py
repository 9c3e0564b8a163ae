"""A model and its frames as the undistorted COLMAP data set that trainers read."""

from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import pycolmap
from numpy.typing import NDArray

from splat_fighter.frames.pictures import write_jpeg
from splat_fighter.sources import Sources, write_sources


def write_data_set(
    model: pycolmap.Reconstruction, images: Path, selected: Sources, out_dir: Path
) -> None:
    """COLMAP straightens the model only: its pictures are softer, with half the colour detail."""
    placed = [model.image(image_id) for image_id in model.reg_image_ids()]
    with TemporaryDirectory(dir=out_dir) as folder:
        distorted, undistorted = Path(folder) / "distorted", Path(folder) / "undistorted"
        distorted.mkdir()
        model.write(distorted)
        # An empty list of names would mean all of them.
        pycolmap.undistort_images(undistorted, distorted, images, image_names=[placed[0].name])
        (out_dir / "sparse").mkdir()
        (undistorted / "sparse").rename(out_dir / "sparse" / "0")

    (out_dir / "images").mkdir()
    pinholes = pycolmap.Reconstruction(out_dir / "sparse" / "0").cameras
    for camera_id in {image.camera_id for image in placed}:
        sources = _source_pixels(model.cameras[camera_id], pinholes[camera_id])
        for name in [image.name for image in placed if image.camera_id == camera_id]:
            picture = cv2.imdecode(np.fromfile(images / name, np.uint8), cv2.IMREAD_COLOR)
            if picture is None:
                raise ValueError(f"{name} is not a picture.")
            straight = cv2.remap(picture, *sources, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE)
            write_jpeg(out_dir / "images" / name, straight)
    names = {image.name for image in placed}
    write_sources(out_dir, {name: source for name, source in selected.items() if name in names})


def _source_pixels(
    lens: pycolmap.Camera, pinhole: pycolmap.Camera
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The x and y in the frame of each pixel of the pinhole's, with centres at whole numbers."""
    pixels = np.indices((pinhole.width, pinhole.height)).T.reshape(-1, 2) + 0.5
    rays = np.insert(np.asarray(pinhole.cam_from_img(pixels)), 2, 1, axis=1)
    found = np.asarray(lens.img_from_cam(rays), np.float32) - np.float32(0.5)
    x, y = np.ascontiguousarray(found.T).reshape(2, pinhole.height, pinhole.width)
    return x, y
