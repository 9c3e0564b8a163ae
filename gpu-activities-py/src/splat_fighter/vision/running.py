"""Runs a module of `vision.models` on some arrays, in a process of its own."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

VARIABLE = "SPLAT_FIGHTER_VISION"
"""Names the environment's folder. The launcher sets it."""
_SOURCE = Path(__file__).parents[2]


class ModelUnavailableError(Exception):
    """With the reason. Whatever uses a model also has a way to do without."""


def run_model(
    module: str, model: str, inputs: Sequence[NDArray[Any]], seconds: float
) -> list[NDArray[Any]]:
    """`model` is a name on the Hugging Face hub, or a folder."""
    environment = os.environ.get(VARIABLE)
    if not environment:
        raise ModelUnavailableError("PyTorch is not installed.")
    variables = {**os.environ, "PYTHONPATH": str(_SOURCE), "HF_HUB_DISABLE_TELEMETRY": "1"}
    with TemporaryDirectory() as folder:
        given, made = Path(folder) / "inputs.npz", Path(folder) / "outputs.npz"
        np.savez(given, *inputs)
        python = Path(environment) / "bin" / "python"
        command = [
            str(python),
            "-m",
            f"{__package__}.models.{module}",
            model,
            str(given),
            str(made),
        ]
        try:
            run = subprocess.run(
                command, env=variables, capture_output=True, text=True, timeout=seconds
            )
        except subprocess.TimeoutExpired:
            raise ModelUnavailableError(f"{model} took over {seconds:.0f} seconds.") from None
        except OSError as error:
            raise ModelUnavailableError(f"PyTorch cannot be started: {error}") from None
        if run.returncode != 0:
            last_words = run.stderr.strip().splitlines() or [f"It ended with {run.returncode}."]
            raise ModelUnavailableError(last_words[-1])
        with np.load(made) as outputs:
            return [outputs[f"arr_{index}"] for index in range(len(outputs.files))]
