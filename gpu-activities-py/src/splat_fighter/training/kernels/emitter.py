"""Teaches Numba a vector of 16 floats, in LLVM's portable instructions.

LLVM turns one such vector into one AVX-512 register, two of AVX2 or four of NEON.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils, codegen, config
from numba.core.typing import templates

WIDTH = 16

type Value = Any
"""A value in LLVM's intermediate representation."""

# Numba's extension interface is largely untyped.
_numba: Any = extending
_codegen: Any = cgutils
_settings: Any = config
_target: Any = codegen
_types: Any = types
_templates: Any = templates


def _register_width() -> int:
    """Floats in a vector register of the CPU that Numba compiles for."""
    chosen, of_this_cpu = _settings.CPU_FEATURES, _target.get_host_cpu_features()
    features = (of_this_cpu if chosen is None else chosen).split(",")
    return 16 if "+avx512f" in features else 8 if "+avx2" in features else 4


REGISTER_WIDTH = _register_width()

INT = ir.IntType(32)
REGISTER_FLOATS = ir.VectorType(ir.FloatType(), REGISTER_WIDTH)
FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
INTS = ir.VectorType(INT, WIDTH)
FLAGS = ir.VectorType(ir.IntType(1), WIDTH)


class _VectorType(types.Type):
    """Numba tells types of one class apart by their names."""


_named: Callable[[str], Any] = _VectorType
LANES = _named("Lanes")
MASK = _named("Mask")
REGISTER = _named("Register")
SQUARE = _types.UniTuple(LANES, WIDTH)

_MODELS = {LANES: FLOATS, MASK: FLAGS, REGISTER: REGISTER_FLOATS}
_numba.register_model(_VectorType)(
    lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _MODELS[kind])
)


@dataclass(frozen=True)
class Operand:
    value: Value
    kind: Any


@dataclass(frozen=True)
class Emitter:
    """Writes the instructions of one primitive."""

    context: Any
    builder: Any

    def cast(self, operand: Operand, kind: object) -> Value:
        return self.context.cast(self.builder, operand.value, operand.kind, kind)

    def vector(self, operand: Operand) -> Value:
        """A vector as it is, or a number in every lane."""
        if isinstance(operand.kind, _VectorType):
            return operand.value
        number = self.cast(operand, types.float32)
        first = self.builder.insert_element(FLOATS(ir.Undefined), number, INT(0))
        return self.shuffle(first, first, [0] * WIDTH)

    def vectors(self, operand: Operand) -> list[Value]:
        """The members of a tuple, each as a vector."""
        return [
            self.vector(Operand(self.builder.extract_value(operand.value, index), kind))
            for index, kind in enumerate(operand.kind)
        ]

    def pack(self, vectors: Sequence[Value]) -> Value:
        return self.context.make_tuple(self.builder, SQUARE, vectors)

    def shuffle(self, first: Value, second: Value, picks: Sequence[int]) -> Value:
        """Picks lanes from the two vectors laid end to end."""
        order = ir.VectorType(INT, len(picks))([INT(pick) for pick in picks])
        return self.builder.shuffle_vector(first, second, order)

    def call(self, name: str, returns: object, *arguments: Value) -> Value:
        signature = ir.FunctionType(returns, [argument.type for argument in arguments])
        function = _codegen.get_or_insert_function(self.builder.module, signature, name)
        return self.builder.call(function, arguments)

    def address(self, array: Operand, indices: Sequence[Operand], rows_down: int = 0) -> Value:
        """Of an element of a contiguous array. Indices left out at the end are 0."""
        if array.kind.layout != "C":
            raise TypeError(f"Vectors need a contiguous array, not {array.kind}")
        index = [self.cast(operand, types.intp) for operand in indices]
        integer = self.context.get_value_type(types.intp)
        index += [integer(0)] * (array.kind.ndim - len(index))
        if rows_down:
            index[-2] = self.builder.add(index[-2], integer(rows_down))
        view = self.context.make_array(array.kind)(self.context, self.builder, array.value)
        return _codegen.get_item_pointer(self.context, self.builder, array.kind, view, index)

    def read(self, address: Value, vector_type: Any) -> Value:
        return self.builder.load(self.builder.bitcast(address, vector_type.as_pointer()), align=1)

    def write(self, address: Value, vector: Value) -> None:
        self.builder.store(vector, self.builder.bitcast(address, vector.type.as_pointer()), align=1)


def primitive(returns: object, emit: Callable[..., Value]) -> Any:
    """A function for kernels to call, which `emit(emitter, *operands)` writes out in place."""

    def stand_in(*_: object) -> None:
        raise TypeError("Vector primitives exist only inside kernels")

    def typer(*kinds: object) -> object:
        return returns

    _register(stand_in, typer, emit, [(_types.VarArg(_types.Any),)])
    return stand_in


def overload_operator(
    operator: Callable[..., object], takes: object, returns: object, emit: Callable[..., Value]
) -> None:
    """Makes an operator work on vectors, with a plain number allowed on either side."""

    def typer(*kinds: object) -> object:
        fits = all(kind == takes or isinstance(kind, types.Number) for kind in kinds)
        return returns if fits and takes in kinds else None

    def emit_on_vectors(emitter: Emitter, *operands: Operand) -> Value:
        return emit(emitter.builder, *map(emitter.vector, operands))

    patterns = [(takes,), (takes, takes), (takes, types.Number), (types.Number, takes)]
    _register(operator, typer, emit_on_vectors, patterns)


def _register(
    function: Callable[..., object],
    typer: Callable[..., object],
    emit: Callable[..., Value],
    patterns: Sequence[tuple[object, ...]],
) -> None:
    class Template(templates.AbstractTemplate):
        key = function

        def generic(self, kinds: Sequence[object], _: object) -> object:
            returns: Any = typer(*kinds)
            return None if returns is None else _templates.signature(returns, *kinds)

    def lower(context: Any, builder: Any, signature: Any, values: Sequence[Value]) -> Value:
        result = emit(Emitter(context, builder), *map(Operand, values, signature.args))
        return context.get_dummy_value() if signature.return_type == types.void else result

    _templates.infer(Template)
    _templates.infer_global(function, _types.Function(Template))
    for pattern in patterns:
        _numba.lower_builtin(function, *pattern)(lower)
