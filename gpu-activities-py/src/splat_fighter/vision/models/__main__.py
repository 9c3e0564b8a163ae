"""Answers `(module, method, *arguments)` with `(fault, answer)` until the line is closed."""

import sys
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any

from .hub import UnusableModelError, folder_of


def _answer(models: dict[str, Any], module: str, method: str, *given: Any) -> Any:
    if method == "load":
        # Before the module, whose import of PyTorch takes seconds.
        folder = folder_of(*given)
        models[module] = import_module(f"{__package__}.{module}").Model(folder)
        return None
    owner = models.get(module) or import_module(f"{__package__}.{module}")
    return getattr(owner, method)(*given)


def serve(line: Connection) -> None:
    models: dict[str, Any] = {}
    while True:
        try:
            question = line.recv()
        except EOFError:
            return
        try:
            line.send((None, _answer(models, *question)))
        except UnusableModelError as error:
            line.send((str(error), None))
        except Exception as error:
            line.send((f"{type(error).__name__}: {str(error).strip().partition('\n')[0]}", None))


if __name__ == "__main__":
    serve(Connection(int(sys.argv[1])))
