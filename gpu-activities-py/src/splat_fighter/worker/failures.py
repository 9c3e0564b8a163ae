"""Why an attempt failed, and what that means for the next one."""

import errno
import re
import signal
import traceback
from collections.abc import Iterator
from subprocess import CalledProcessError

from splat_fighter.contracts import MOST_FAULTS, Heartbeat
from splat_fighter.memory import lacked_memory
from splat_fighter.worker.blobs import BlobError, StoreOutageError
from splat_fighter.worker.reports import Failure

MOST_SHRINKS = 2
FULL_DISK = Failure(
    kind="fault",
    type="DiskFull",
    message="The worker's disk is full. Try again once space has been freed.",
)
NO_MEMORY = Failure(
    kind="memory", type="OutOfMemory", message="The worker ran out of memory, and tries smaller."
)
_NEVER_ENOUGH = (
    "The worker ran out of memory three times, though it halved the work twice where it could. "
    "It needs more memory, or less to do."
)
_NO_SPACE = re.compile("no space left on device|disk quota exceeded|or disk is full", re.IGNORECASE)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__


def is_of_a_full_disk(error: BaseException) -> bool:
    return any(
        getattr(each, "errno", None) in (errno.ENOSPC, errno.EDQUOT) or _NO_SPACE.search(str(each))
        for each in _chain(error)
    )


def _is_of_memory(error: BaseException) -> bool:
    status = error.returncode if isinstance(error, CalledProcessError) else 1
    return isinstance(error, MemoryError) or lacked_memory(str(error), status)


def failure_of(error: Exception) -> Failure:
    failure = Failure(kind="fault", type=type(error).__name__, message=str(error)[:2000])
    if is_of_a_full_disk(error):
        failure = FULL_DISK
    elif isinstance(error, StoreOutageError):
        failure = failure.model_copy(update={"kind": "outage"})
    elif isinstance(error, BlobError):
        failure = failure.model_copy(update={"kind": "final"})
    elif any(map(_is_of_memory, _chain(error))):
        failure = NO_MEMORY
    return failure.model_copy(update={"stack": "".join(traceback.format_exception(error))[-8000:]})


def crash_of(stage: str, status: int, last_words: str, kills_before: int | None) -> Failure:
    if _NO_SPACE.search(last_words):
        return FULL_DISK
    if lacked_memory(last_words, status, kills_before):
        return NO_MEMORY
    if -status in (signal.SIGKILL, signal.SIGTERM):
        how = "was killed by another program"
    elif status < 0:
        how = f"crashed: {signal.strsignal(-status)}"
    else:
        how = f"exited with status {status}"
    return Failure(kind="fault", type="Crash", message=f"{stage} {how}.")


def counted(failure: Failure, beat: Heartbeat) -> tuple[Failure, Heartbeat]:
    """The failure, which is final if it is one too many, and the counts for the next attempt."""
    if failure.kind == "memory":
        if beat.shrinks >= MOST_SHRINKS:
            return failure.model_copy(update={"kind": "final", "message": _NEVER_ENOUGH}), beat
        beat = beat.model_copy(update={"shrinks": beat.shrinks + 1})
    elif failure.kind == "fault":
        beat = beat.model_copy(update={"faults": beat.faults + 1})
        if beat.faults >= MOST_FAULTS:
            return failure.model_copy(update={"kind": "final"}), beat
    return failure, beat
