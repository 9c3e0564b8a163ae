"""Starts a stage's process, and follows it to its end."""

import os
import sys
from collections.abc import Callable

from splat_fighter.contracts import ActivityInput, RefusalDetail
from splat_fighter.memory import kills_for_memory
from splat_fighter.worker.failures import FULL_DISK, crash_of
from splat_fighter.worker.logs import logged_output
from splat_fighter.worker.reports import Failure, Report
from splat_fighter.worker.scratch import Scratch
from splat_fighter.worker.tether import tethered

MOST_THREADS = 8
"""What a share is taken of, on a machine with more cores: few stages would use them."""
THREAD_VARIABLES = (
    "PYTHON_CPU_COUNT",
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "OPENCV_FOR_THREADS_NUM",
)


async def follow_child(
    stage: str,
    request: ActivityInput,
    scratch: Scratch,
    share: float,
    variables: dict[str, str],
    advance: Callable[[float], None],
) -> RefusalDetail | Failure | None:
    """None if it has published its result."""
    command = [sys.executable, "-m", "splat_fighter.worker.child", stage, str(scratch.root)]
    # A stage reads strangers' files, and has no use for Temporal's keys.
    inherited = {name: os.environ[name] for name in os.environ if not name.startswith("TEMPORAL_")}
    variables = inherited | variables | _fewer_threads(share)
    ending: RefusalDetail | Failure | None = None
    status, kills_before = 0, kills_for_memory()
    with logged_output(key=request.into) as (output, last_lines):
        async with tethered([*command, str(share)], variables, output) as child:
            assert child.stdin is not None and child.stdout is not None
            child.stdin.write(request.model_dump_json().encode())
            child.stdin.close()
            async for line in child.stdout:
                report = Report.model_validate_json(line)
                if ending := report.refusal or report.failure:
                    break
                advance(report.fraction)
            else:
                status = await child.wait()
    if status != 0:
        ending = crash_of(stage, status, "\n".join(last_lines), kills_before)
    # The attempt's files are still there. A write that failed quietly makes any input look bad.
    if ending is not None and scratch.is_full():
        return FULL_DISK
    return ending


def _fewer_threads(share: float) -> dict[str, str]:
    if share == 1:
        return {}
    threads = max(1, int(share * min(MOST_THREADS, os.process_cpu_count() or 1)))
    return dict.fromkeys(THREAD_VARIABLES, str(threads))
