"""What a surface looks like before it is lit."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[np.float64]
type Picture = NDArray[np.uint8]
"""Rows from the top, sRGB."""


def rgb(code: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def linear(code: str) -> Array:
    value: Array = np.array(rgb(code)) / 255
    return np.where(value < 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


@dataclass(frozen=True, eq=False)
class Paint:
    colour: str = "#ffffff"
    picture: Picture | None = None
    """Multiplies the colour."""
    repeat: float | None = None
    """Metres after which the picture repeats. Without it, the picture is stretched to fit."""
    glow: float = 0.0
    """Above zero, the surface shines this brightly, and neither takes light nor blocks it."""
    halo: str | None = None
    """The colour that a glowing tube casts on what is close by."""

    def tinted(self, colour: str) -> "Paint":
        return replace(self, colour=colour)
