"""A process that holds models of `vision.models`, and answers questions to them."""

import os
import signal
import subprocess
from collections.abc import Callable
from multiprocessing import Pipe
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Self

from splat_fighter.memory import check_memory

VARIABLE = "SPLAT_FIGHTER_VISION"
"""Names the environment's folder. The launcher sets it."""
_SOURCE = Path(__file__).parents[2]
ANSWER_SECONDS = 600

type Model = Callable[..., Any]
"""Takes the name of one of the model's methods, and that method's arguments."""


class ModelUnavailableError(Exception):
    """With the reason. Whatever uses a model also has a way to do without."""


class ModelHost:
    def __init__(self) -> None:
        environment = os.environ.get(VARIABLE)
        if not environment:
            raise ModelUnavailableError("PyTorch is not installed.")
        variables = {**os.environ, "PYTHONPATH": str(_SOURCE), "HF_HUB_DISABLE_TELEMETRY": "1"}
        python = Path(environment) / "bin" / "python"
        self._was_given_up = False
        self._line, theirs = Pipe()
        self._log = TemporaryFile("w+")  # noqa: SIM115 - closed with the host
        try:
            self._process = subprocess.Popen(
                [python, "-m", f"{__package__}.models", str(theirs.fileno())],
                env=variables,
                pass_fds=[theirs.fileno()],
                stdout=self._log,
                stderr=self._log,
            )
        except OSError as error:
            self._line.close()
            self._log.close()
            raise ModelUnavailableError(f"PyTorch cannot be started: {error}") from None
        finally:
            theirs.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        self._line.close()
        self._log.close()

    def has_gpu(self) -> bool:
        return bool(self._ask("PyTorch", ANSWER_SECONDS, "device", "has_gpu"))

    def load(self, module: str, name: str, seconds: float) -> Model:
        """`name` is on the Hugging Face hub, or a folder. `seconds` include its first download."""
        self._ask(name, seconds, module, "load", name)
        return lambda method, *given: self._ask(name, ANSWER_SECONDS, module, method, *given)

    def _ask(self, name: str, seconds: float, *question: object) -> Any:
        try:
            self._line.send(question)
            if not self._line.poll(seconds):
                self._was_given_up = True
                self._process.kill()
                raise ModelUnavailableError(f"{name} took over {seconds:.0f} seconds.")
            fault, answer = self._line.recv()
        except (EOFError, OSError):
            status = self._process.wait()
            self._log.seek(0)
            last_words = self._log.read().strip().splitlines()[-1:] if status > 0 else []
            if not self._was_given_up:
                check_memory("PyTorch", " ".join(last_words), status)
                if -status in (signal.SIGKILL, signal.SIGTERM):
                    # No reason to do without the model: the stage is tried again.
                    raise RuntimeError("PyTorch was killed by another program.") from None
            raise ModelUnavailableError(
                " ".join([f"PyTorch ended with {status}.", *last_words])
            ) from None
        if fault:
            check_memory(name, fault)
            raise ModelUnavailableError(fault)
        return answer
