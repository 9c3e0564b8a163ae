"""People are found and outlined by the models that find props."""

from itertools import count

import numpy as np

from splat_fighter.props.segmenters import first_to_load
from splat_fighter.vision import ModelHost

from .cutouts import Finder
from .skeleton import Floats, Mask
from .surface import Picture


def load_finder(host: ModelHost) -> Finder:
    """Raises ModelUnavailableError."""
    _, detector = first_to_load(host, "boxes", "SPLAT_FIGHTER_DETECTORS")
    _, outliner = first_to_load(host, "outlines", "SPLAT_FIGHTER_OUTLINER")
    numbers = count()

    def outline(picture: Picture, box: Floats) -> Mask:
        boxes = box[None].astype(np.float32)
        return np.asarray(
            outliner("outline", next(numbers), picture, boxes, None, picture.shape[:2])[0]
        )

    return Finder(lambda picture: [it[2] for it in detector("find", picture, ["person"])], outline)
