"""Telling a lack of memory from other failures, also in another program."""

import re
import signal

_WORDS = re.compile(
    r"MemoryError|bad_alloc|out of memory|insufficient memory|can(not|'t) allocate memory"
    r"|CUBLAS_STATUS_ALLOC_FAILED",
    re.IGNORECASE,
)


def lacked_memory(words: str, status: int = 1) -> bool:
    """By its last words and exit status. The system ends a process for memory with SIGKILL."""
    return status == -signal.SIGKILL or _WORDS.search(words) is not None


def check_memory(tool: str, words: str, status: int = 1) -> None:
    """For a program that has failed, and that the caller has not killed."""
    if lacked_memory(words, status):
        raise MemoryError(f"{tool} ran out of memory. {words}".strip())
