"""Splats to sprites (Zwicker et al., EWA Splatting), and gradients back, 16 splats at a time."""

import math
from typing import NamedTuple

from .compiling import inlined
from .lanes import Lanes, Square, absolute, bits, exp, maximum, minimum, spread, sqrt
from .layout import BLUR, CLIP, CORNER, CUTOFF, MAX_OPACITY, MIN_OPACITY, Lens
from .triples import Triple, cross, dot, mix, plus, rotated, scaled, times

_RADIUS = math.sqrt(CUTOFF)
_MAX_EXPONENT = 40.0
_TINY = 1e-20


class Projected(NamedTuple):
    """What both passes need to know about splats in front of a camera."""

    x: Lanes
    y: Lanes
    depth: Lanes
    distance: Lanes
    forward: Triple
    across: Triple
    """The gradient of x by position."""
    down: Triple
    """The gradient of y by position."""
    w: Lanes
    axis: Triple
    """With w, the unit quaternion."""
    inverse_norm: Lanes
    scales: Triple
    u: Triple
    """The extent in x of each of the splat's axes."""
    v: Triple
    """The same in y."""
    sharp_determinant: Lanes
    """Of the covariance on screen, before the blur."""
    determinant: Lanes
    variance_x: Lanes
    covariance: Lanes
    variance_y: Lanes
    opacity: Lanes


@inlined
def _safe_exp(exponent: Lanes) -> Lanes:
    return exp(minimum(maximum(exponent, -_MAX_EXPONENT), _MAX_EXPONENT))


@inlined
def _pose_row(lens: Lens, row: int) -> Triple:
    return spread(lens.pose[row, 0]), spread(lens.pose[row, 1]), spread(lens.pose[row, 2])


@inlined
def project(splats: Square, lens: Lens) -> Projected:
    position = (splats[0], splats[1], splats[2])
    right, below, forward = _pose_row(lens, 0), _pose_row(lens, 1), _pose_row(lens, 2)
    local = (
        dot(right, position) + lens.pose[0, 3],
        dot(below, position) + lens.pose[1, 3],
        dot(forward, position) + lens.pose[2, 3],
    )
    nearness = 1.0 / local[2]
    slope_x, slope_y = local[0] * nearness, local[1] * nearness
    zoom_x, zoom_y = lens.fx * nearness, lens.fy * nearness
    across = mix(right, zoom_x, forward, -zoom_x * slope_x)
    down = mix(below, zoom_y, forward, -zoom_y * slope_y)

    raw_axis = (splats[7], splats[8], splats[9])
    inverse_norm = 1.0 / sqrt(splats[6] * splats[6] + dot(raw_axis, raw_axis) + _TINY)
    w, axis = splats[6] * inverse_norm, scaled(raw_axis, inverse_norm)
    scales = (_safe_exp(splats[3]), _safe_exp(splats[4]), _safe_exp(splats[5]))
    u = times(scales, rotated(across, -w, axis))
    v = times(scales, rotated(down, -w, axis))

    # As a sum of squares, the determinant stays exact for a disc seen edge on.
    normal = cross(u, v)
    sharp_determinant = dot(normal, normal) + _TINY
    variance_x, variance_y = dot(u, u) + BLUR, dot(v, v) + BLUR
    return Projected(
        slope_x * lens.fx + lens.cx,
        slope_y * lens.fy + lens.cy,
        local[2],
        sqrt(dot(local, local)),
        forward,
        across,
        down,
        w,
        axis,
        inverse_norm,
        scales,
        u,
        v,
        sharp_determinant,
        sharp_determinant + BLUR * (variance_x + variance_y - BLUR),
        variance_x,
        dot(u, v),
        variance_y,
        minimum(1.0 / (1.0 + _safe_exp(-splats[10])), MAX_OPACITY),
    )


@inlined
def _conic(seen: Projected) -> Triple:
    return scaled((seen.variance_y, -seen.covariance, seen.variance_x), 1.0 / seen.determinant)


@inlined
def sprites_of(splats: Square, lens: Lens) -> tuple[int, tuple[Lanes, ...]]:
    """A bit for each splat that is drawn, and the sprites' columns. A NaN is never drawn."""
    seen = project(splats, lens)
    xx, xy, yy = _conic(seen)
    opacity = seen.opacity * sqrt(seen.sharp_determinant / seen.determinant)
    reach_x, reach_y = _RADIUS * sqrt(seen.variance_x), _RADIUS * sqrt(seen.variance_y)
    half_width, half_height = lens.width / 2, lens.height / 2
    drawn = (
        (seen.depth > lens.near)
        & (opacity > MIN_OPACITY)
        & (absolute(seen.x - half_width) < minimum(reach_x + half_width, CLIP * half_width))
        & (absolute(seen.y - half_height) < minimum(reach_y + half_height, CLIP * half_height))
    )
    # By the triangle inequality, a block whose centre is farther than this has no pixel inside.
    block_radius = _RADIUS + CORNER * sqrt(xx + 2.0 * absolute(xy) + yy)
    return bits(drawn), (
        seen.x,
        seen.y,
        sqrt(xx),
        xy / sqrt(xx),
        1.0 / sqrt(seen.variance_y),
        opacity,
        minimum(maximum(splats[11], 0.0), 1.0),
        minimum(maximum(splats[12], 0.0), 1.0),
        minimum(maximum(splats[13], 0.0), 1.0),
        1.0 / seen.depth,
        reach_x,
        reach_y,
        block_radius * block_radius,
        seen.distance,
    )


@inlined
def gradients_of(seen: Projected, sums: Square) -> tuple[Lanes, ...]:
    """The columns of the parameters' gradients, from those of the sprites' gradients."""
    total, by_x, by_y, by_xx, by_xy, by_yy = sums[0], sums[1], sums[2], sums[3], sums[4], sums[5]
    xx, xy, yy = _conic(seen)

    # Twice the gradient by the covariance: conic · moments · conic - total · conic.
    top = (xx * by_xx + xy * by_xy - total, xx * by_xy + xy * by_yy)
    bottom = (xy * by_xx + yy * by_xy, xy * by_xy + yy * by_yy - total)
    d_xx = top[0] * xx + top[1] * xy
    d_xy = top[0] * xy + top[1] * yy
    d_yy = bottom[0] * xy + bottom[1] * yy
    normal = scaled(cross(seen.u, seen.v), total / seen.sharp_determinant)
    d_u = plus(mix(seen.u, d_xx, seen.v, d_xy), cross(seen.v, normal))
    d_v = plus(mix(seen.u, d_xy, seen.v, d_yy), cross(normal, seen.u))
    d_log_scales = plus(times(d_u, seen.u), times(d_v, seen.v))

    d_across = rotated(times(seen.scales, d_u), seen.w, seen.axis)
    d_down = rotated(times(seen.scales, d_v), seen.w, seen.axis)
    torque = plus(cross(d_across, seen.across), cross(d_down, seen.down))
    torque = scaled(torque, 2.0 * seen.inverse_norm)
    d_axis = plus(scaled(torque, seen.w), cross(torque, seen.axis))

    nearness = 1.0 / seen.depth
    d_x = xx * by_x + xy * by_y - nearness * dot(d_across, seen.forward)
    d_y = xy * by_x + yy * by_y - nearness * dot(d_down, seen.forward)
    d_log_nearness = d_log_scales[0] + d_log_scales[1] + d_log_scales[2] + nearness * sums[9]
    d_position = plus(
        mix(seen.across, d_x, seen.down, d_y), scaled(seen.forward, -nearness * d_log_nearness)
    )
    return (
        d_position[0],
        d_position[1],
        d_position[2],
        d_log_scales[0],
        d_log_scales[1],
        d_log_scales[2],
        -dot(torque, seen.axis),
        d_axis[0],
        d_axis[1],
        d_axis[2],
        total * (1.0 - seen.opacity),
        sums[6],
        sums[7],
        sums[8],
    )
