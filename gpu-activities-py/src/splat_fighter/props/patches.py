"""Continues a picture into its gaps, by copying the patches that fit their edges best.

After Criminisi, Pérez and Toyama, "Region filling and object removal by exemplar-based image
inpainting" (2004), with the light taken out first and put back afterwards.
"""

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from splat_fighter.room.paving import push_pull
from splat_fighter.room.space import Array, Mask
from splat_fighter.splats import Floats

from .repeats import repeated

RADII = (18, 11, 6)
"""Texels. The largest for which the picture has enough whole patches is used."""
FEWEST_SOURCES = 200
PASTED = 0.6
"""Of a patch's radius. Its rim only helps to choose it."""
BLENDED = 6
"""So many of the best patches are mixed. Where none stands out, a blur is the least wrong."""
DOUBT = 0.3
LIGHT_SIGMA = 12
DARKEST = 0.03
MATERIAL_SIGMA = 3
RIM = 12
"""Texels round a gap, which say what it is made of."""
ALIKE = 0.2
"""Between the hues and brightnesses of one material."""
BRIGHTNESS_WEIGHT = 0.3
LEAST_OF_RIM = 0.6
"""Of the share of the rim that its commonest material has."""
RIM_SAMPLES = 200
MOST_BRIGHTENING = 1.7


def blurred(values: Array, known: Mask, sigma: float) -> Array:
    """(rows, columns, 3) from the known texels alone, carried smoothly over the gaps."""
    weight = ndimage.gaussian_filter(known.astype(np.float64), sigma, mode="constant")[..., None]
    total = ndimage.gaussian_filter(values * known[..., None], (sigma, sigma, 0), mode="constant")
    return push_pull(total / np.maximum(weight, 1e-6), np.clip(4 * weight[..., 0] - 0.2, 0, 1))


def continued(
    colours: Array, known: Mask, lit: Mask, wanted: Mask, doubtful: Mask, is_wall: bool
) -> Array:
    """`lit` are the known texels that lie in no shadow. The rest is brought up to their light.

    A `doubtful` texel is kept only if it is of the same material as the rim of its hole.
    """
    smooth = blurred(colours, known, MATERIAL_SIGMA) + DARKEST
    brightness = smooth.mean(axis=2, keepdims=True)
    materials = np.dstack([smooth / brightness, BRIGHTNESS_WEIGHT * np.log(brightness)])
    result = colours.copy()
    holes, count = ndimage.label(wanted)
    for number in range(1, count + 1):
        hole = holes == number
        # What is beside a hole in a wall may be a door or a headboard. What is over it is the wall.
        over = np.flip(np.logical_or.accumulate(np.flip(hole & doubtful, 0)), 0) & ~hole
        trusted = known & (over if is_wall and (known & over).any() else ~doubtful)
        own = _like_the_rim(materials, trusted, known, hole)
        result[hole] = _filled(colours, known & ~doubtful | own, own, own & lit, hole)[hole]
    return result.clip(0, 1)


def _like_the_rim(materials: Array, trusted: Mask, known: Mask, hole: Mask) -> Mask:
    """Without the radiator that touches a hole in the wall, or the rug beside one in the floor."""
    rim = materials[trusted & (np.asarray(ndimage.distance_transform_edt(~hole)) < RIM)]
    if len(rim) == 0:
        return known
    samples = KDTree(rim[:: len(rim) // RIM_SAMPLES + 1])
    alike = np.zeros(known.shape)
    alike[known] = samples.query_ball_point(materials[known], ALIKE, return_length=True)
    own = alike >= LEAST_OF_RIM * alike.max()
    return np.asarray(known & ndimage.binary_closing(own, iterations=2, border_value=1))


def _filled(colours: Array, known: Mask, own: Mask, lit: Mask, hole: Mask) -> Array:
    as_seen = np.maximum(blurred(colours, own, LIGHT_SIGMA / 2), DARKEST)
    unshadowed = blurred(colours, lit, LIGHT_SIGMA) if lit.any() else as_seen
    pattern = np.where(own[..., None], colours - as_seen, 0).astype(np.float32)
    pattern, in_step = repeated(pattern, own, hole & ~known)
    for radius in RADII:
        sources = ndimage.uniform_filter(own.astype(np.float32), 2 * radius + 1) > 0.97
        if sources.sum() >= FEWEST_SOURCES:
            pattern = _grown(pattern, own | in_step, hole & ~known & ~in_step, sources, radius)
            break
    gain = np.clip(unshadowed.mean(axis=2) / as_seen.mean(axis=2), 1, MOST_BRIGHTENING)
    # A gap in deep shade, as under a table, stays darker than the lit floor around it.
    shade = np.minimum(
        MOST_BRIGHTENING * as_seen.mean(axis=2) / (unshadowed.mean(axis=2) + DARKEST), 1
    )
    return np.where(
        known[..., None], colours * gain[..., None], (unshadowed + pattern) * shade[..., None]
    )


def _grown(pattern: Floats, known: Mask, gap: Mask, sources: Mask, radius: int) -> Floats:
    border = ((radius, radius), (radius, radius))
    source = np.pad(pattern, (*border, (0, 0)))
    result, trust, gap = (
        source.copy(),
        np.pad(known, border).astype(np.float32),
        np.pad(gap, border),
    )
    side = 2 * radius + 1
    core = np.hypot(*np.indices((side, side)) - radius) <= PASTED * radius
    energy = (source**2).sum(axis=2)
    while gap.any():
        support = np.where(gap, cv2.blur(trust, (side, side)), -1)
        row, column = np.subtract(np.unravel_index(support.argmax(), gap.shape), radius).tolist()
        window = np.s_[row : row + side, column : column + side]
        weights, target = trust[window], result[window]
        if not weights.any():
            break
        # By likeness of shape: plain squared error would always choose the blandest patch.
        product = cv2.matchTemplate(source, target * weights[..., None], cv2.TM_CCORR)
        energies = cv2.matchTemplate(energy, weights, cv2.TM_CCORR)
        energies += (weights * (target**2).sum(axis=2)).sum() + 1e-4
        errors = np.where(sources, np.abs(1 - 2 * product / energies), np.inf)
        pasted = gap[window] & core
        result[window][pasted] = _mixture(source, errors, side)[pasted]
        trust[window][pasted] = 0.3
        gap[window][pasted] = False
    return result[radius:-radius, radius:-radius]


def _mixture(source: Floats, errors: Array, side: int) -> Array:
    least = errors.min()
    total, weight = np.zeros((side, side, 3)), 0.0
    for _ in range(BLENDED):
        row, column = np.unravel_index(errors.argmin(), errors.shape)
        share = float(np.exp((least - errors[row, column]) / (DOUBT * least + 1e-3)))
        total += share * source[row : row + side, column : column + side]
        weight += share
        errors[max(row - 2, 0) : row + 3, max(column - 2, 0) : column + 3] = np.inf
    return total / weight
