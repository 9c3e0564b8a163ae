"""Pretrained models. They run in an environment of their own, which has PyTorch.

`vision.models` is the code for that side, and imports nothing else of this package.
"""

from .depth import estimate_depths
from .running import ModelUnavailableError

__all__ = ["ModelUnavailableError", "estimate_depths"]
