"""Pictures of splats, as Spark draws them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from splat_fighter.capture import Camera
from splat_fighter.splats import Splats

from .crew import Crew
from .kernels.layout import NEARNESS_PLANE, Floats
from .rasteriser import Rasteriser
from .table import table_of

NEAR = 0.01
BLACK = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Layers:
    colour: Floats
    """(height, width, 3) sRGB, premultiplied by alpha."""
    alpha: Floats
    """(height, width)"""
    depth: Floats
    """(height, width) along the camera's axis: the harmonic mean of what shows, or infinity."""


def render_layers(splats: Splats, camera: Camera, near: float = NEAR) -> Layers:
    with Crew() as crew:
        drawing = Rasteriser(crew).draw(table_of(splats), camera, BLACK, near)
    alpha = drawing.alpha
    nearness = drawing.picture[NEARNESS_PLANE, : camera.height, : camera.width]
    return Layers(
        colour=np.ascontiguousarray(drawing.colours.transpose(1, 2, 0)),
        alpha=alpha,
        depth=np.divide(alpha, nearness, out=np.full_like(alpha, np.inf), where=nearness > 0),
    )


def render(
    splats: Splats, camera: Camera, background: ArrayLike = BLACK, near: float = NEAR
) -> Floats:
    """(height, width, 3) sRGB from 0 to 1, over a colour or over a picture of that size."""
    layers = render_layers(splats, camera, near)
    behind = (1 - layers.alpha[..., None]) * np.asarray(background, np.float32)
    return np.asarray(np.clip(layers.colour + behind, 0, 1), np.float32)
