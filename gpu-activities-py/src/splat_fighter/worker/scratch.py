"""Unpublished work, kept inside the blobs folder so that publishing there is one rename.

A running attempt holds a lock on its folder. The system drops the lock however the process ends,
so any worker can tell a dead attempt from a live one.
"""

import fcntl
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

KEEP_SECONDS = 3 * 24 * 3600
"""How long a checkpoint waits for an attempt that may never come."""
FULL_BYTES = 4 << 20
"""A disk with less than this free counts as full."""


class Scratch:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._attempts = root / ".scratch" / "attempts"
        self._kept = root / ".scratch" / "kept"

    @contextmanager
    def attempt(self) -> Iterator[Path]:
        """An empty folder, which `sweep` leaves alone until the block or the process ends."""
        self._attempts.mkdir(parents=True, exist_ok=True)
        with ExitStack() as held:
            with _locked(self._attempts):
                folder = Path(tempfile.mkdtemp(dir=self._attempts))
                held.enter_context(_locked(folder))
            yield folder

    def kept(self, into: str) -> Path:
        """Where attempts at `into` leave something for the next one. It may not exist yet."""
        return self._kept / hashlib.sha256(into.encode()).hexdigest()

    def forget(self, into: str) -> None:
        shutil.rmtree(self.kept(into), ignore_errors=True)

    def is_full(self) -> bool:
        return self.root.exists() and shutil.disk_usage(self.root).free < FULL_BYTES

    def sweep(self) -> None:
        with suppress(FileNotFoundError), _locked(self._attempts):
            for folder in self._attempts.iterdir():
                with suppress(BlockingIOError), _locked(folder, wait=False):
                    shutil.rmtree(folder, ignore_errors=True)
        for folder in self._kept.glob("*"):
            with suppress(FileNotFoundError):
                if time.time() - folder.stat().st_mtime > KEEP_SECONDS:
                    shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _locked(folder: Path, wait: bool = True) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        os.close(descriptor)
