"""The shapes of splats: their axes, areas and covariances."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation
from scipy.special import logit

from splat_fighter.splats import Floats, Splats

from .space import Array

THINNEST = 1e-4
FAINTEST = 2 / 255


def axes_of(splats: Splats) -> Array:
    """(N, 3, 3) with each splat's own axes as columns."""
    return np.asarray(Rotation.from_quat(splats.rotations, scalar_first=True).as_matrix())


def surface_areas(splats: Splats) -> Array:
    """The opaque area that each splat amounts to, seen face on."""
    x, y, z = splats.log_scales.T
    widest = np.exp(x + y + z - np.minimum(np.minimum(x, y), z))
    return np.asarray(2 * np.pi * splats.opacities * widest, np.float64)


def shaped(covariances: Array) -> tuple[Floats, Floats]:
    """The log scales and rotations of (N, 3, 3) covariances. Only the lower triangles are read."""
    variances, axes = np.linalg.eigh(covariances)
    axes[:, :, 2] = np.cross(axes[:, :, 0], axes[:, :, 1])
    rotations = Rotation.from_matrix(axes, assume_valid=True).as_quat(scalar_first=True)
    log_scales = np.log(np.maximum(variances, THINNEST**2)) / 2
    return log_scales.astype(np.float32), rotations.astype(np.float32)


def faded(splats: Splats, kept: Array) -> Splats:
    """Each with this share of its opacity, and without those that no longer show."""
    opacities = splats.opacities * kept
    logits = logit(np.clip(opacities, FAINTEST / 2, 0.999)).astype(np.float32)
    return replace(splats, opacity_logits=logits).take(opacities > FAINTEST)
