"""A gaussian-splat trainer and renderer for any CPU. docs/training.md describes the method."""

from .options import TrainingOptions
from .rendering import Layers, render, render_layers
from .shares import pixel_shares
from .trainer import train

__all__ = ["Layers", "TrainingOptions", "pixel_shares", "render", "render_layers", "train"]
