"""One photo, as phones save them: JPEG, PNG or HEIC, turned by a tag, perhaps in wide colour."""

import io
from contextlib import suppress
from pathlib import Path

import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import Image, ImageCms, ImageOps

from splat_fighter.frames.options import FrameOptions
from splat_fighter.refusal import Refusal

JPEG_SIGNATURE = b"\xff\xd8\xff"
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftypheim", b"ftypheis", b"ftypmif1")
FORMATS = ("JPEG", "PNG", "HEIF")

# It applies a HEIC's rotation box and clears the EXIF tag that says the same, so none turns twice.
pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# The limit is a setting, and is checked below.
Image.MAX_IMAGE_PIXELS = None


def is_photo(path: Path) -> bool:
    if not path.is_file() or path.name.startswith("."):
        return False
    with path.open("rb") as file:
        head = file.read(12)
    return head.startswith((JPEG_SIGNATURE, PNG_SIGNATURE)) or head[4:] in HEIC_BRANDS


def read_still(path: Path, options: FrameOptions, keeps_alpha: bool = False) -> NDArray[np.uint8]:
    """Upright BGR or BGRA in sRGB, no larger than the options' long side."""
    size = path.stat().st_size
    if size > options.max_photo_bytes:
        raise _too_large(path, size, options.max_photo_bytes, "MB")
    try:
        with Image.open(path, formats=FORMATS) as photo:
            if (pixels := photo.width * photo.height) > options.max_photo_pixels:
                raise _too_large(path, pixels, options.max_photo_pixels, "megapixels")
            small = _in_eight_bits(photo)
            small.thumbnail((options.long_side,) * 2, Image.Resampling.LANCZOS)
            turned = ImageOps.exif_transpose(small)
            upright = _in_srgb(turned)
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        # Only the system's own errors have a number, and they are not the photo's fault.
        if isinstance(error, OSError) and error.errno:
            raise
        raise Refusal(
            "truncated",
            f"The photo {path.name} is damaged or incomplete.",
            "Copy it from the camera again, or leave it out.",
        ) from None
    picture = np.asarray(upright)[..., ::-1]
    if keeps_alpha:
        picture = np.dstack([picture, np.asarray(turned.convert("RGBA"))[..., 3]])
    return np.ascontiguousarray(picture)


def _in_eight_bits(photo: Image.Image) -> Image.Image:
    if photo.mode.startswith("I;16"):
        return photo.point(lambda value: value / 257).convert("L")
    return photo.convert("RGBA") if photo.mode in ("P", "1") else photo


def _in_srgb(photo: Image.Image) -> Image.Image:
    """An iPhone's photos are in Display P3, and look pale when that is ignored."""
    rgb = photo.convert("RGB")
    if profile := photo.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(rgb, io.BytesIO(profile), srgb, inPlace=True)
    return rgb


def _too_large(path: Path, amount: int, limit: int, millions: str) -> Refusal:
    return Refusal(
        "too-large",
        f"The photo {path.name} is too large: {amount / 1e6:.3g} {millions}, "
        f"and the limit is {limit / 1e6:.3g}.",
        "Save it as a smaller JPEG, or leave it out.",
    )
