"""Running sums of vectors, each in one of the CPU's own registers.

Twelve sums of 16 lanes would take 24 registers of AVX2, which has 16, and so live in memory.
"""

from collections.abc import Callable
from functools import reduce
from typing import Protocol

from .emitter import (
    LANES,
    REGISTER,
    REGISTER_FLOATS,
    REGISTER_WIDTH,
    WIDTH,
    Emitter,
    Operand,
    Value,
    primitive,
)
from .lanes import Lanes


class Total(Protocol):
    """Only the sum of its lanes has a meaning."""


_QUAD = 4
"""Shuffles within four neighbouring lanes are the cheapest on every CPU."""


def _pieces(emitter: Emitter, vector: Value, size: int) -> list[Value]:
    starts = range(0, vector.type.count, size)
    return [emitter.shuffle(vector, vector, range(start, start + size)) for start in starts]


def _add(emitter: Emitter, total: Operand, vector: Operand) -> Value:
    pieces = _pieces(emitter, vector.value, REGISTER_WIDTH)
    return reduce(emitter.builder.fadd, [*pieces, total.value])


def _add_product(emitter: Emitter, total: Operand, *factors: Operand) -> Value:
    builder, result, fusable = emitter.builder, total.value, ("contract",)
    for pair in zip(*(_pieces(emitter, f.value, REGISTER_WIDTH) for f in factors), strict=True):
        result = builder.fadd(result, builder.fmul(*pair, flags=fusable), flags=fusable)
    return result


def _add_neighbours(emitter: Emitter, first: Value, second: Value) -> Value:
    """Each quad gets the sums of the two pairs in that quad of `first`, then those of `second`."""
    quads, sides = range(0, REGISTER_WIDTH, _QUAD), (0, 2, REGISTER_WIDTH, REGISTER_WIDTH + 2)
    even = [quad + side for quad in quads for side in sides]
    odd = [lane + 1 for lane in even]
    return emitter.builder.fadd(*(emitter.shuffle(first, second, picks) for picks in (even, odd)))


def _sum_each(emitter: Emitter, totals: Operand) -> Value:
    vectors = [emitter.builder.extract_value(totals.value, n) for n in range(len(totals.kind))]
    vectors += [REGISTER_FLOATS(None)] * (WIDTH - len(vectors))
    for _ in range(2):
        vectors = [_add_neighbours(emitter, *vectors[n : n + 2]) for n in range(0, len(vectors), 2)]
    quads = [reduce(emitter.builder.fadd, _pieces(emitter, vector, _QUAD)) for vector in vectors]
    halves = [emitter.shuffle(quads[n], quads[n + 1], range(2 * _QUAD)) for n in (0, 2)]
    return emitter.shuffle(halves[0], halves[1], range(WIDTH))


no_total: Callable[[], Total] = primitive(REGISTER, lambda _: REGISTER_FLOATS(None))
add: Callable[[Total, Lanes], Total] = primitive(REGISTER, _add)
add_product: Callable[[Total, Lanes, Lanes], Total] = primitive(REGISTER, _add_product)
sum_each: Callable[[tuple[Total, ...]], Lanes] = primitive(LANES, _sum_each)
"""Lane n is the sum of total n."""
