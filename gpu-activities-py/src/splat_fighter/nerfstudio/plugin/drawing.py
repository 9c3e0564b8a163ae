"""gsplat's kernels, put together so that they draw as Spark does, and as the CPU trainer does.

`gsplat.rasterization` sorts by depth where Spark sorts by distance, and keeps splats that Spark
leaves out. Splats learn to rely on both.
"""

import math
from dataclasses import dataclass
from typing import Any

import gsplat
import torch
from nerfstudio.cameras.cameras import Cameras
from nerfstudio.models.splatfacto import get_viewmat
from torch import Tensor

NEAR = 0.02
FURTHEST_CENTRE = 1.4
"""In half pictures from the middle."""
_TILE = 16


@dataclass(frozen=True)
class Drawing:
    colour: Tensor
    """(height, width, 3) premultiplied by alpha, as the next two are."""
    nearness: Tensor
    """(height, width) 1 / depth."""
    squared_nearness: Tensor
    alpha: Tensor
    """(height, width)"""
    depths: Tensor
    """(N,) of each splat, and infinity for those out of view."""
    info: dict[str, Any]
    """What gsplat's strategies read."""


def draw(splats: dict[str, Tensor], camera: Cameras, zoom: float) -> Drawing:
    """`splats` are splatfacto's parameters. The picture is `zoom` times the camera's size."""
    width, height = (math.floor(zoom * int(side) + 1e-6) for side in (camera.width, camera.height))
    means = splats["means"]
    view = get_viewmat(camera.camera_to_worlds)
    pinhole = camera.get_intrinsics_matrices().to(means.device)
    pinhole[:, :2] *= zoom
    shapes = splats["quats"], splats["scales"].exp()
    radii, centres, _, conics, compensations = gsplat.fully_fused_projection(
        means, None, *shapes, view, pinhole, width, height, near_plane=NEAR, calc_compensations=True
    )
    # The kernel leaves the depths of splats out of view unwritten.
    local = means @ view[0, :3, :3].T + view[0, :3, 3]
    depths = local[:, 2].clamp_min(NEAR)
    with torch.no_grad():
        off_centre = (2 * centres / centres.new_tensor([width, height]) - 1).abs().amax(dim=-1)
        radii = radii.masked_fill(off_centre > FURTHEST_CENTRE, 0)
        tiles = math.ceil(width / _TILE), math.ceil(height / _TILE)
        _, keys, order = gsplat.isect_tiles(centres, radii, local.norm(dim=1)[None], _TILE, *tiles)
        bins = gsplat.isect_offset_encode(keys, 1, *tiles), order

    nearness = 1 / depths[:, None]
    paint = torch.cat([splats["features_dc"].sigmoid(), nearness, nearness**2], dim=1)
    opacities = splats["opacities"].sigmoid().T * compensations
    planes, alpha = gsplat.rasterize_to_pixels(
        centres, conics, paint[None], opacities, width, height, _TILE, *bins, absgrad=True
    )
    sprites = {"radii": radii, "means2d": centres, "gaussian_ids": None}
    return Drawing(
        colour=planes[0, ..., :3],
        nearness=planes[0, ..., 3],
        squared_nearness=planes[0, ..., 4],
        alpha=alpha[0, ..., 0],
        depths=depths.detach().masked_fill(radii[0] == 0, math.inf),
        info={"width": width, "height": height, "n_cameras": 1, **sprites},
    )
