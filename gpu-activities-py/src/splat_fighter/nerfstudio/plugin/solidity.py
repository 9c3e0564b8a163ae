"""What keeps a room solid when the camera leaves the path: the CPU trainer's measures, in torch.

docs/training.md says what each is against.
"""

import math

import torch
from torch import Tensor
from torch.nn.functional import adaptive_avg_pool2d

from .drawing import Drawing

LEAST_ALPHA = 0.5
THICKNESS_SOFTNESS, GREAT_THICKNESS = 0.02, 0.2
BEND_SOFTNESS, SHARP_BEND = 0.01, 0.1
GRID = 64
"""Cells on the picture's long side, for bends."""
EDGE_CONTRAST = 10 / 255
WIDEST = 0.1
"""A splat's largest scale, as a share of its depth from any camera that sees it."""
LONGEST = 8.0
"""The largest ratio of a splat's longest axis to its second longest."""
_HOLE_SHARE = 0.2
_TINY = 1e-8


def thickness_loss(drawing: Drawing) -> Tensor:
    """How far apart in depth the splats are that make a pixel, as a share of that depth."""
    ratio = drawing.alpha * drawing.squared_nearness / (drawing.nearness**2 + _TINY)
    costs = _levelling_off((ratio - 1).clamp_min(0), THICKNESS_SOFTNESS, GREAT_THICKNESS)
    return (costs * (drawing.alpha > LEAST_ALPHA)).mean()


def bend_loss(drawing: Drawing, photo: Tensor) -> Tensor:
    """Nearness is linear across any plane. Bends in it are cheap where the photo has an edge."""
    cells = [max(3, round(GRID * side / max(photo.shape[:2]))) for side in photo.shape[:2]]
    nearness, grey = adaptive_avg_pool2d(torch.stack([drawing.nearness, photo[..., 1]]), cells)
    nearness = nearness.clamp_min(_HOLE_SHARE * nearness.detach().mean() + _TINY)
    loss = nearness.new_zeros(())
    for near, guide in ((nearness, grey), (nearness.T, grey.T)):
        bends = 4 * near.diff(2, dim=0) / (near[:-2] + 2 * near[1:-1] + near[2:])
        plainness = torch.exp(-guide.detach().diff(2, dim=0).abs() / EDGE_CONTRAST)
        loss = loss + (plainness * _levelling_off(bends**2, BEND_SOFTNESS, SHARP_BEND)).mean()
    return loss


def limit_shapes(log_scales: Tensor, depths: Tensor) -> None:
    """In place: no needles, and no veils near the cameras."""
    middle = log_scales.sum(dim=1) - log_scales.amax(dim=1) - log_scales.amin(dim=1)
    limit = torch.minimum(middle + math.log(LONGEST), torch.log(WIDEST * depths))
    log_scales.clamp_(max=limit[:, None])


def _levelling_off(squares: Tensor, softness: float, great: float) -> Tensor:
    """Squared for sizes under `softness`, then linear, and logarithmic past `great`."""
    return great * torch.log1p(torch.sqrt(squares + softness**2) / great)
