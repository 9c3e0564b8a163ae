"""The body that is fitted to photos: a mean person of 1.75 m, and the main ways that people differ.

`npm run generate -- mannequin` makes its file.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from .skeleton import BONES, Floats, share_of
from .surface import Net

UNITS_PER_METRE = 1e4


@dataclass(frozen=True, eq=False)
class Mannequin(Net):
    mean: Floats
    """(vertices + bones, 3) the skin and then the joints, in body space and with open hands."""
    builds: Floats
    """(builds, vertices + bones, 3) each one standard deviation."""
    fists: Floats
    """(vertices, 3) what closes the hands."""
    weights: Floats

    def shaped(self, build: Floats | None = None) -> tuple[Floats, Floats]:
        """The skin's vertices, and the joints."""
        points = self.mean if build is None else self.mean + np.tensordot(build, self.builds, 1)
        return points[: -len(BONES)], points[-len(BONES) :]

    def share_of(self, *kinds: str) -> Floats:
        return share_of(self.weights, *kinds)


@cache
def mannequin() -> Mannequin:
    with np.load(Path(__file__).with_suffix(".npz")) as file:
        across, up = file["texture_places"].T / 65535
        return Mannequin(
            mean=file["mean"] / UNITS_PER_METRE,
            builds=file["builds"] / UNITS_PER_METRE,
            fists=file["fists"] / UNITS_PER_METRE,
            weights=file["weights"] / file["weights"].sum(axis=1, keepdims=True),
            triangles=file["triangles"].astype(np.int64),
            texture_triangles=file["texture_triangles"].astype(np.int64),
            texture_places=np.column_stack([across, 1 - up]),
        )
