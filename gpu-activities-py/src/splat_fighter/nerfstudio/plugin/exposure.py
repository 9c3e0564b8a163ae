"""A gain for each photo and colour, because a phone changes its exposure as it films."""

import torch
from torch import Tensor
from torch.nn.functional import softshrink

from .drawing import Drawing

SHADING = 0.02
"""Gaps in log brightness up to this are left for the splats to explain."""
_SOLID = 0.9


def fit_gains(log_gaps: Tensor, view: int, drawing: Drawing, photo: Tensor) -> Tensor:
    """(3,) gains for this drawing. `log_gaps` (views, 3) keeps each view's latest measure.

    Their mean is left out, so that the splats keep the capture's mean exposure.
    """
    with torch.no_grad():
        solid = (drawing.alpha > _SOLID)[..., None]
        taken = (photo * drawing.alpha[..., None] * solid).sum(dim=(0, 1))
        drawn = (drawing.colour * solid).sum(dim=(0, 1))
        log_gaps[view] = torch.log((taken + 1) / (drawn + 1))
        return softshrink(log_gaps[view] - log_gaps.mean(dim=0), SHADING).exp()
