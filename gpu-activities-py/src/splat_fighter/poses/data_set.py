"""A model and its frames as the undistorted COLMAP data set that trainers read."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pycolmap

from splat_fighter.frames.pictures import JPEG_QUALITY
from splat_fighter.sources import Sources, write_sources


def write_data_set(
    model: pycolmap.Reconstruction, images: Path, selected: Sources, out_dir: Path
) -> None:
    with TemporaryDirectory(dir=out_dir) as folder:
        distorted, undistorted = Path(folder) / "distorted", Path(folder) / "undistorted"
        distorted.mkdir()
        model.write(distorted)
        pycolmap.undistort_images(undistorted, distorted, images, jpeg_quality=JPEG_QUALITY)
        (undistorted / "images").rename(out_dir / "images")
        (out_dir / "sparse").mkdir()
        (undistorted / "sparse").rename(out_dir / "sparse" / "0")
    placed = {model.image(image_id).name for image_id in model.reg_image_ids()}
    write_sources(out_dir, {name: source for name, source in selected.items() if name in placed})
