"""How kernels are compiled, and cached on disk."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numba
from numba.core.caching import FunctionCache

# Kernels allocate nothing, so they can do without Numba's runtime and its atomic reference counts.
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
}

_SOURCES_DIGEST = hashlib.sha256(
    b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
).hexdigest()


class _PackageCache(FunctionCache):
    """Numba watches only a kernel's own file, and would miss a change to what it inlines."""

    def _index_key(self, sig: object, codegen: object) -> tuple[object, str]:
        numbas_key: Callable[[object, object], object] = super()._index_key
        return numbas_key(sig, codegen), _SOURCES_DIGEST


def kernel[Function: Callable[..., object]](function: Function) -> Function:
    """An entry point from Python. It releases the GIL, and checks no index."""
    dispatcher: Any = numba.njit(**_OPTIONS)(function)
    cache: Callable[[Function], object] = _PackageCache
    dispatcher._cache = cache(function)
    return cast(Function, dispatcher)


def inlined[Function: Callable[..., object]](function: Function) -> Function:
    """A part of a kernel, which Python cannot call."""
    options: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, numba.njit(**options)(function))
