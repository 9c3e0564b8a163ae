"""Runs nerfstudio's Python, follows its output, and ends it when the caller gives up."""

import os
import select
import signal
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from subprocess import DEVNULL, PIPE, STDOUT, Popen

from splat_fighter.memory import lacked_memory

from . import installation

PULSE_SECONDS = 0.5
SILENCE_SECONDS = 7200.0
"""Compiling the kernels prints nothing, and takes about an hour on one core."""
_KEPT_LINES = 40


class TrainingFailed(RuntimeError):  # noqa: N818
    """The message names the cause. The end of nerfstudio's output is a note, for the log."""


def run_python(arguments: Sequence[str], follow: Callable[[str], None]) -> None:
    """`follow` gets each line, and an empty one at each pulse without. Its exception ends the run.

    The process stays in this one's group, so that whatever ends the group ends it too.
    """
    folder = installation.locate()
    if folder is None:
        raise TrainingFailed("nerfstudio is not installed. `splat-fighter gpu` installs it.")
    command = [str(installation.python_of(folder)), *arguments]
    variables = installation.variables_of(folder)
    last_lines: deque[str] = deque(maxlen=_KEPT_LINES)
    with Popen(command, env=variables, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT) as process:
        assert process.stdout is not None
        try:
            for line in _lines(process.stdout.fileno()):
                if line:
                    last_lines.append(line)
                follow(line)
            status = process.wait()
        finally:
            process.kill()
    if status != 0:
        failure = TrainingFailed(_cause(status, last_lines))
        failure.add_note("\n".join(last_lines))
        raise failure from (MemoryError() if lacked_memory("\n".join(last_lines), status) else None)


def _lines(pipe: int) -> Iterator[str]:
    unfinished, heard_at = b"", time.monotonic()
    while time.monotonic() - heard_at < SILENCE_SECONDS:
        if not select.select([pipe], [], [], PULSE_SECONDS)[0]:
            yield ""
            continue
        chunk, heard_at = os.read(pipe, 1 << 16), time.monotonic()
        *lines, unfinished = (unfinished + (chunk or b"\n")).split(b"\n")
        yield from (line.decode(errors="replace").rstrip() for line in lines)
        if not chunk:
            return
    raise TrainingFailed("nerfstudio stopped answering. The GPU or its driver may have hung.")


def _cause(status: int, last_lines: Sequence[str]) -> str:
    if any("CUDA" in line and "out of memory" in line for line in last_lines):
        return "The GPU ran out of memory. Close what else uses it, or choose a lower quality."
    if status < 0:
        return f"nerfstudio was ended by a signal: {signal.strsignal(-status)}."
    errors = [line for line in last_lines if line.partition(":")[0].endswith("Error")]
    return f"nerfstudio failed: {[f'status {status}', *last_lines, *errors][-1]}"
