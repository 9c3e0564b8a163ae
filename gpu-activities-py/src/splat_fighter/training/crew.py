"""Threads that share a kernel's work, and sleep when they have none."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Self

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from .kernels.layout import Longs


class Crew:
    """Unlike OpenMP's threads these never spin, so a busy machine costs no CPU time."""

    def __init__(self, size: int | None = None) -> None:
        self.size = size or os.process_cpu_count() or 1
        self._pool = ThreadPoolExecutor(max(1, self.size - 1), "trainer")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown()

    def share(self, pieces: int, work: Callable[[Longs, int], None]) -> None:
        """Calls `work(queue, member)` on each thread. It claims pieces until none is left."""
        queue = np.zeros(1, np.int64)
        members = range(1, min(self.size, pieces))
        helpers = [self._pool.submit(work, queue, member) for member in members]
        work(queue, 0)
        for helper in helpers:
            if not helper.cancel():
                helper.result()


@contextmanager
def single_threaded_libraries() -> Iterator[None]:
    """After each small job, the threads of BLAS and OpenCV would spin at the budget's cost."""
    before = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        with threadpool_limits(1):
            yield
    finally:
        cv2.setNumThreads(before)
