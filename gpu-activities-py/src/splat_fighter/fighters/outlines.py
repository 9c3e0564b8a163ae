"""Pairs a photo's outline with the posed body's."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from .cutouts import Cutout
from .raster import rasterise
from .skeleton import Floats, Indices, Mask
from .stance import Posed, Stance, facing
from .surface import Net, unit

SHRINK = 4
SAMPLE_PIXELS = 5
GRAZING = 0.4
LOST = 0.05
"""Metres outside the outline. What is further, such as a hand, the cut-out has probably lost."""
ALIKE = 0.06
"""Metres that a turn of one radian between two outlines counts for."""


@dataclass(frozen=True, eq=False)
class Pulls:
    vertices: Indices
    directions: Floats
    """(N, 2) out of the outline: right and up."""
    gaps: Floats
    """Metres that each vertex must go that way."""


def silhouette(net: Net, pixels: Floats, shape: tuple[int, ...], shrink: int = SHRINK) -> Mask:
    """Of projected vertices, at every `shrink`th pixel."""
    size = -(-shape[0] // shrink), -(-shape[1] // shrink)
    return rasterise(pixels / (shrink, shrink, 1), net.triangles, size).covered


def overlap(net: Net, pixels: Floats, cutout: Cutout, shrink: int = SHRINK) -> float:
    """Intersection over union."""
    own = silhouette(net, pixels, cutout.mask.shape, shrink)
    wanted = cutout.mask[::shrink, ::shrink]
    return float((own & wanted).sum() / (own | wanted).sum())


def pulls_on(net: Net, posed: Posed, stance: Stance, cutout: Cutout) -> Pulls:
    """Each point of the outline draws the body's nearest, and what sticks out is drawn in."""
    pixels, scales = stance.project(posed.skin), stance.scales(posed.skin)
    normals = net.normals(posed.skin)
    own = silhouette(net, pixels, cutout.mask.shape).astype(np.uint8)
    from_rim = _at(
        np.asarray(cv2.distanceTransform(own, cv2.DIST_L2, 3), np.float64), pixels / SHRINK
    )
    rim = np.flatnonzero((np.abs(facing(posed, normals)) < GRAZING) & (from_rim < 1.6))
    outwards, alike = unit(normals[rim, :2] * (1, -1)), ALIKE * stance.pixels_per_metre
    points, directions = _outline_of(cutout)

    traits = np.hstack([pixels[rim, :2], alike * outwards])
    wanted = np.hstack([points, alike * directions])
    drawn = rim[KDTree(traits).query(wanted)[1]]
    # Hands and faces have many small triangles, and must not outvote the rest.
    spaced = np.unique((pixels[rim, :2] // SAMPLE_PIXELS) @ (1, 1e4), return_index=True)[1]
    outside = -_at(cutout.inwards, pixels[rim[spaced]]) / stance.pixels_per_metre
    spaced = spaced[(outside > 0) & (outside < LOST)]
    nearest = np.concatenate(
        [np.arange(len(points)), KDTree(wanted).query(traits[spaced])[1]]
    ).astype(np.int64)
    vertices = np.concatenate([drawn, rim[spaced]])
    gaps = ((points[nearest] - pixels[vertices, :2]) * directions[nearest]).sum(axis=1)
    return Pulls(vertices, directions[nearest] * (1, -1), gaps / scales[vertices])


@lru_cache(maxsize=8)
def _outline_of(cutout: Cutout) -> tuple[Floats, Floats]:
    """Points, and the way out at each: across and down."""
    rings, _ = cv2.findContours(cutout.mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    points = np.vstack([ring[::SAMPLE_PIXELS, 0] for ring in rings]).astype(np.float64)
    down, across = np.array(np.gradient(ndimage.gaussian_filter(cutout.inwards, SAMPLE_PIXELS)))
    return points, -unit(np.column_stack([_at(across, points), _at(down, points)]))


def _at(values: Floats, pixels: Floats) -> Floats:
    return np.asarray(ndimage.map_coordinates(values, pixels[:, 1::-1].T, order=1, mode="nearest"))
