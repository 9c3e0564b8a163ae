"""One model at a time on a card, among all the workers of a machine."""

import asyncio
import fcntl
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote

VARIABLE = "SPLAT_FIGHTER_GPU_LOCKS"
DEFAULT_FOLDER = "/tmp"
"""Not TMPDIR, in which two workers may differ."""
WAIT_SECONDS = 0.2


@asynccontextmanager
async def holding(card: str) -> AsyncIterator[None]:
    """Waits for the card. The system lets go of it however this process ends."""
    folder = Path(os.environ.get(VARIABLE) or DEFAULT_FOLDER)
    folder.mkdir(parents=True, exist_ok=True)
    lock = folder / f"splat-fighter-{quote(card, safe='')}.lock"
    # Linux refuses O_CREAT for another user's file in /tmp, even though it exists.
    descriptor = os.open(lock, os.O_RDONLY | (0 if lock.exists() else os.O_CREAT), 0o444)
    try:
        while not _takes(descriptor):
            await asyncio.sleep(WAIT_SECONDS)
        yield
    finally:
        os.close(descriptor)


def _takes(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
