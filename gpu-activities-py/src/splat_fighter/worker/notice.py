"""Tells the site, which may run on another machine, that this worker lives and what it does."""

import asyncio
import hashlib
import json
import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from splat_fighter.contracts import GPU_QUEUE, NOTICE_SECONDS, WORKER_NOTICES, WorkerNotice
from splat_fighter.worker.backends import GPU_SCULPTING, GPU_TRAINING, installed_backends
from splat_fighter.worker.blobs import BlobStore, StoreOutageError
from splat_fighter.worker.logs import log


class Notice:
    def __init__(self, blobs: BlobStore, root: Path, queues: list[str]) -> None:
        name, backends = socket.gethostname(), installed_backends()
        # The same after a restart, so that a killed worker's notice is replaced.
        identity = [name, str(root), queues, os.environ.get("CUDA_VISIBLE_DEVICES")]
        digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()
        self._blobs = blobs
        self._key = f"{WORKER_NOTICES}/{digest[:16]}.json"
        self._notice = WorkerNotice(
            name=name,
            queues=queues,
            backends=backends,
            trains_on_gpu=GPU_QUEUE in queues and GPU_TRAINING in backends,
            sculpts_on_gpu=GPU_QUEUE in queues and GPU_SCULPTING in backends,
            doing=[],
        )
        self._changed = asyncio.Event()
        self._is_withdrawn = False
        self.tried = asyncio.Event()
        """Set once the first one is written, or has failed to be."""

    @contextmanager
    def doing(self, into: str) -> Iterator[None]:
        self._notice.doing.append(into)
        self._changed.set()
        try:
            yield
        finally:
            self._notice.doing.remove(into)
            self._changed.set()

    def withdraw(self) -> None:
        self._is_withdrawn = True
        self._changed.set()

    async def keep_posted(self) -> None:
        """Until it is withdrawn. One write follows another, so that none overtakes the removal."""
        while not self._is_withdrawn:
            self._changed.clear()
            due = asyncio.get_running_loop().time() + NOTICE_SECONDS
            with _logging_failure():
                content = self._notice.model_dump_json().encode()
                await asyncio.to_thread(self._blobs.replace, self._key, content)
            self.tried.set()
            with suppress(TimeoutError):
                async with asyncio.timeout_at(due):
                    await self._changed.wait()
        with _logging_failure():
            await asyncio.to_thread(self._blobs.remove, self._key)


@contextmanager
def _logging_failure() -> Iterator[None]:
    try:
        yield
    except (OSError, StoreOutageError) as error:
        log("the notice could not be written", logging.WARNING, error=str(error))
