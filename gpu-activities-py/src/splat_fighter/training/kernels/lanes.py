"""The vector operations that kernels are written in: 16 floats at a time."""

import math
import operator
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import numpy as np
from llvmlite import ir
from numba import types
from numpy.typing import NDArray

from .emitter import (
    FLOATS,
    INT,
    INTS,
    LANES,
    MASK,
    SQUARE,
    WIDTH,
    Emitter,
    Operand,
    Value,
    overload_operator,
    primitive,
)


class Mask(Protocol):
    def __and__(self, other: "Mask") -> "Mask": ...


class Lanes(Protocol):
    def __add__(self, other: "Lanes | float") -> "Lanes": ...
    def __sub__(self, other: "Lanes | float") -> "Lanes": ...
    def __mul__(self, other: "Lanes | float") -> "Lanes": ...
    def __truediv__(self, other: "Lanes | float") -> "Lanes": ...
    def __radd__(self, other: float) -> "Lanes": ...
    def __rsub__(self, other: float) -> "Lanes": ...
    def __rmul__(self, other: float) -> "Lanes": ...
    def __rtruediv__(self, other: float) -> "Lanes": ...
    def __neg__(self) -> "Lanes": ...
    def __lt__(self, other: "Lanes | float") -> Mask: ...
    def __gt__(self, other: "Lanes | float") -> Mask: ...


type Numbers = Lanes | float
type Square = tuple[Lanes, ...]
"""16 vectors."""

_FUSABLE = ("contract",)
_LONG = ir.IntType(64)
_SIDE = 4


def _arithmetic(instruction: str, builder: Any, *vectors: Value) -> Value:
    return getattr(builder, instruction)(*vectors, flags=_FUSABLE)


def _compare(relation: str, builder: Any, left: Value, right: Value) -> Value:
    return builder.fcmp_ordered(relation, left, right)


_INSTRUCTIONS: dict[str, tuple[Callable[..., object], ...]] = {
    "fadd": (operator.add, operator.iadd),
    "fsub": (operator.sub, operator.isub),
    "fmul": (operator.mul, operator.imul),
    "fdiv": (operator.truediv,),
    "fneg": (operator.neg,),
}
for _instruction, _operators in _INSTRUCTIONS.items():
    for _operator in _operators:
        overload_operator(_operator, LANES, LANES, partial(_arithmetic, _instruction))
overload_operator(operator.lt, LANES, MASK, partial(_compare, "<"))
overload_operator(operator.gt, LANES, MASK, partial(_compare, ">"))
overload_operator(operator.and_, MASK, MASK, lambda builder, left, right: builder.and_(left, right))


def _each_lane(name: str, emitter: Emitter, operand: Operand) -> Value:
    return emitter.call(f"llvm.{name}.v{WIDTH}f32", FLOATS, emitter.vector(operand))


def _pick(relation: str, emitter: Emitter, *operands: Operand) -> Value:
    left, right = map(emitter.vector, operands)
    return emitter.builder.select(_compare(relation, emitter.builder, left, right), left, right)


def _where(emitter: Emitter, *operands: Operand) -> Value:
    return emitter.builder.select(*map(emitter.vector, operands))


def _bits(emitter: Emitter, mask: Operand) -> Value:
    return emitter.builder.zext(emitter.builder.bitcast(mask.value, ir.IntType(WIDTH)), _LONG)


def _any_of(emitter: Emitter, mask: Operand) -> Value:
    found = emitter.call(f"llvm.vector.reduce.or.v{WIDTH}i1", ir.IntType(1), mask.value)
    return emitter.builder.zext(found, _LONG)


def _exp(emitter: Emitter, operand: Operand) -> Value:
    """A whole power of two, put straight into the exponent's bits, times a series for the rest."""
    builder = emitter.builder
    power = builder.fmul(emitter.vector(operand), FLOATS([1 / math.log(2)] * WIDTH))
    whole = emitter.call(f"llvm.rint.v{WIDTH}f32", FLOATS, power)
    rest = builder.fsub(power, whole)
    series = FLOATS([0.0] * WIDTH)
    for degree in reversed(range(7)):
        term = FLOATS([math.log(2) ** degree / math.factorial(degree)] * WIDTH)
        series = _arithmetic("fadd", builder, _arithmetic("fmul", builder, series, rest), term)
    exponent = builder.shl(builder.fptosi(whole, INTS), INTS([23] * WIDTH))
    return builder.bitcast(builder.add(builder.bitcast(series, INTS), exponent), FLOATS)


def _load(emitter: Emitter, array: Operand, *index: Operand) -> Value:
    address = emitter.address(array, index)
    if array.kind.dtype == types.uint8:
        octets = emitter.read(address, ir.VectorType(ir.IntType(8), WIDTH))
        return emitter.builder.uitofp(octets, FLOATS)
    return emitter.read(address, FLOATS)


def _store(emitter: Emitter, vector: Operand, array: Operand, *index: Operand) -> None:
    emitter.write(emitter.address(array, index), emitter.vector(vector))


def _load_block(emitter: Emitter, array: Operand, *index: Operand) -> Value:
    row_type = ir.VectorType(ir.FloatType(), _SIDE)
    rows = [emitter.read(emitter.address(array, index, row), row_type) for row in range(_SIDE)]
    halves = [emitter.shuffle(rows[row], rows[row + 1], range(2 * _SIDE)) for row in (0, 2)]
    return emitter.shuffle(halves[0], halves[1], range(WIDTH))


def _store_block(emitter: Emitter, vector: Operand, array: Operand, *index: Operand) -> None:
    for row in range(_SIDE):
        lanes = emitter.shuffle(vector.value, vector.value, range(row * _SIDE, (row + 1) * _SIDE))
        emitter.write(emitter.address(array, index, row), lanes)


def _unzip(emitter: Emitter, vectors: list[Value]) -> tuple[list[Value], list[Value]]:
    """The even lanes of each pair of vectors, and the odd ones."""
    pairs = list(zip(vectors[::2], vectors[1::2], strict=True))
    even, odd = (
        [emitter.shuffle(*pair, range(first, 2 * WIDTH, 2)) for pair in pairs] for first in (0, 1)
    )
    return even, odd


def _transposed(emitter: Emitter, vectors: list[Value]) -> list[Value]:
    for _ in range(WIDTH.bit_length() - 1):
        even, odd = _unzip(emitter, vectors)
        vectors = even + odd
    return vectors


def _padded(vectors: list[Value]) -> list[Value]:
    return vectors + [FLOATS([0.0] * WIDTH)] * (WIDTH - len(vectors))


def _load_columns(emitter: Emitter, table: Operand, first_row: Operand) -> Value:
    rows = [emitter.read(emitter.address(table, [first_row], row), FLOATS) for row in range(WIDTH)]
    return emitter.pack(_transposed(emitter, rows))


def _store_columns(emitter: Emitter, columns: Operand, table: Operand, first_row: Operand) -> None:
    for row, vector in enumerate(_transposed(emitter, _padded(emitter.vectors(columns)))):
        emitter.write(emitter.address(table, [first_row], row), vector)


def _prefetch(emitter: Emitter, array: Operand, *index: Operand) -> None:
    for_reading, keep_close, is_data = INT(0), INT(3), INT(1)
    address = emitter.builder.bitcast(emitter.address(array, index), ir.IntType(8).as_pointer())
    emitter.call("llvm.prefetch.p0", ir.VoidType(), address, for_reading, keep_close, is_data)


def _float_bits(emitter: Emitter, number: Operand) -> Value:
    return emitter.builder.bitcast(emitter.cast(number, types.float32), INT)


def _lowest_bit(emitter: Emitter, word: Operand) -> Value:
    return emitter.call("llvm.cttz.i64", _LONG, word.value, ir.IntType(1)(1))


def _without_lowest_bit(emitter: Emitter, word: Operand) -> Value:
    return emitter.builder.and_(word.value, emitter.builder.sub(word.value, _LONG(1)))


def _claim(emitter: Emitter, counter: Operand) -> Value:
    return emitter.builder.atomic_rmw("add", emitter.address(counter, []), _LONG(1), "monotonic")


spread: Callable[[float], Lanes] = primitive(LANES, Emitter.vector)
"""One number in every lane."""
sqrt: Callable[[Lanes], Lanes] = primitive(LANES, partial(_each_lane, "sqrt"))
absolute: Callable[[Lanes], Lanes] = primitive(LANES, partial(_each_lane, "fabs"))
exp: Callable[[Lanes], Lanes] = primitive(LANES, _exp)
"""For arguments between -80 and 80."""
minimum: Callable[[Numbers, Numbers], Lanes] = primitive(LANES, partial(_pick, "<"))
maximum: Callable[[Numbers, Numbers], Lanes] = primitive(LANES, partial(_pick, ">"))
where: Callable[[Mask, Numbers, Numbers], Lanes] = primitive(LANES, _where)
bits: Callable[[Mask], int] = primitive(types.int64, _bits)
"""Bit n is set where lane n is true."""
any_of: Callable[[Mask], int] = primitive(types.int64, _any_of)
"""1 if a lane is true, or else 0."""

load: Callable[..., Lanes] = primitive(LANES, _load)
"""`load(array, *index)`: 16 floats or bytes from that element on."""
store: Callable[..., None] = primitive(types.void, _store)
"""`store(vector, array, *index)`"""
load_block: Callable[..., Lanes] = primitive(LANES, _load_block)
"""`load_block(array, *index)`: the 4x4 pixels with that top left corner."""
store_block: Callable[..., None] = primitive(types.void, _store_block)
"""`store_block(vector, array, *index)`"""
load_columns: Callable[[NDArray[np.float32], int], Square] = primitive(SQUARE, _load_columns)
"""The 16 columns of 16 rows of a table."""
store_columns: Callable[[tuple[Numbers, ...], NDArray[np.float32], int], None] = primitive(
    types.void, _store_columns
)
"""Writes 16 rows of a table. Columns left out at the end become 0."""
prefetch: Callable[..., None] = primitive(types.void, _prefetch)
"""`prefetch(array, *index)`"""

float_bits: Callable[[float], int] = primitive(types.int32, _float_bits)
lowest_bit: Callable[[int], int] = primitive(types.int64, _lowest_bit)
without_lowest_bit: Callable[[int], int] = primitive(types.int64, _without_lowest_bit)
claim: Callable[[NDArray[np.int64]], int] = primitive(types.int64, _claim)
"""The next number from a counter that threads share."""
