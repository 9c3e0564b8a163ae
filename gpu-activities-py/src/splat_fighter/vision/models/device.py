"""Where models run, and how a picture gets there."""

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image

type Picture = NDArray[np.uint8]
"""(height, width, 3) sRGB."""

IMAGENET = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def has_gpu() -> bool:
    return bool(torch.cuda.is_available())


DEVICE = "cuda" if has_gpu() else "cpu"


def square(
    picture: Picture, side: int, mean: tuple[float, ...], deviation: tuple[float, ...]
) -> torch.Tensor:
    """(1, 3, side, side), stretched. The SAM models' own processors need torchvision for this."""
    pixels = np.asarray(Image.fromarray(picture).resize((side, side), Image.Resampling.BILINEAR))
    scaled = ((pixels / 255 - mean) / deviation).astype(np.float32)
    return torch.from_numpy(scaled).permute(2, 0, 1)[None].to(DEVICE)


def masks_of(logits: torch.Tensor, shape: tuple[int, int]) -> NDArray[np.bool_]:
    """From (n, k, any, any) to (n, k, *shape)."""
    sized = torch.nn.functional.interpolate(logits.float(), shape, mode="bilinear")
    return np.asarray((sized > 0).cpu().numpy())
