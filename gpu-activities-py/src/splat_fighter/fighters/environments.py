"""Runs a module of this package in the Python of another environment."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from splat_fighter.memory import check_memory

_SOURCE = Path(__file__).parents[2]


class ToolError(RuntimeError):
    def __init__(self, tool: str, status: int, last_words: str) -> None:
        super().__init__(f"{tool} ended with {status}. {last_words}".strip())
        self.status = status
        self.last_words = last_words


def run_in(
    tool: str,
    variable: str,
    module: str,
    arguments: Sequence[str | Path],
    hear: Callable[[str], None] = lambda _line: None,
) -> None:
    """`variable` names the environment's folder, and is set by the launcher."""
    folder = os.environ.get(variable)
    if not folder:
        raise RuntimeError(f"{tool} is not installed on this worker.")
    variables = {"PYTHONPATH": str(_SOURCE), "LD_LIBRARY_PATH": f"{folder}/lib"}
    if others := os.environ.get("LD_LIBRARY_PATH"):
        variables["LD_LIBRARY_PATH"] += f":{others}"
    with TemporaryFile("w+", errors="replace") as log:
        with subprocess.Popen(
            [f"{folder}/bin/python", "-m", module, *arguments],
            env=os.environ | variables | {"HF_HUB_DISABLE_TELEMETRY": "1"},
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                hear(line)
        if process.returncode != 0:
            log.seek(0)
            print(said := log.read().strip(), file=sys.stderr)
            last_words = said.rpartition("\n")[2][:300]
            check_memory(tool, last_words, process.returncode)
            raise ToolError(tool, process.returncode, last_words)
