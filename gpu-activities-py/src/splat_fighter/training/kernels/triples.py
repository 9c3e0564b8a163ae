"""Three-dimensional vectors, 16 at a time."""

from .compiling import inlined
from .lanes import Lanes

type Triple = tuple[Lanes, Lanes, Lanes]


@inlined
def dot(a: Triple, b: Triple) -> Lanes:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inlined
def cross(a: Triple, b: Triple) -> Triple:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@inlined
def times(a: Triple, b: Triple) -> Triple:
    return a[0] * b[0], a[1] * b[1], a[2] * b[2]


@inlined
def scaled(a: Triple, factor: Lanes) -> Triple:
    return a[0] * factor, a[1] * factor, a[2] * factor


@inlined
def plus(a: Triple, b: Triple) -> Triple:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


@inlined
def mix(a: Triple, a_factor: Lanes, b: Triple, b_factor: Lanes) -> Triple:
    return plus(scaled(a, a_factor), scaled(b, b_factor))


@inlined
def rotated(a: Triple, w: Lanes, axis: Triple) -> Triple:
    """By the unit quaternion (w, axis)."""
    half = cross(axis, a)
    turn = plus(half, half)
    return plus(plus(a, scaled(turn, w)), cross(axis, turn))
