"""Pretrained models. They run in an environment of their own, which has PyTorch.

`vision.models` is the code for that side, and imports nothing else of this package.
"""

from .depth import estimate_depths
from .running import ModelHost, ModelUnavailableError

__all__ = ["ModelHost", "ModelUnavailableError", "estimate_depths"]
