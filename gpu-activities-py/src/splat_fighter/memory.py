"""Telling a lack of memory from other failures, also in another program."""

import re
import signal
from pathlib import Path

VMSTAT = Path("/proc/vmstat")
_WORDS = re.compile(
    r"MemoryError|bad_alloc|out of memory|insufficient memory|can(not|'t) allocate memory"
    r"|CUBLAS_STATUS_ALLOC_FAILED|CUDNN_STATUS_\w*ALLOC\w*_FAILED",
    re.IGNORECASE,
)


def kills_for_memory() -> int | None:
    """How many processes Linux has ended for it, also at a container's limit. None elsewhere."""
    try:
        found = re.search(r"^oom_kill (\d+)$", VMSTAT.read_text(), re.MULTILINE)
    except OSError:
        return None
    return int(found[1]) if found else None


KILLS_AT_START = kills_for_memory()


def lacked_memory(words: str, status: int = 1, kills_before: int | None = None) -> bool:
    """By a program's last words and exit status.

    The system's SIGKILL looks like anybody's, but for its count: since `kills_before`, or else
    since this process began. Where there is no count, a lack of memory is assumed.
    """
    if status == -signal.SIGKILL:
        kills = kills_for_memory()
        if kills is None or kills != (KILLS_AT_START if kills_before is None else kills_before):
            return True
    return _WORDS.search(words) is not None


def check_memory(tool: str, words: str, status: int = 1) -> None:
    """For a program that has failed, and that the caller has not killed."""
    if lacked_memory(words, status):
        raise MemoryError(f"{tool} ran out of memory. {words}".strip())
