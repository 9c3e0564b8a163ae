"""The task queues that a worker polls, and who may use its card."""

import asyncio
import fcntl
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote

from splat_fighter import nerfstudio
from splat_fighter.contracts import GPU_QUEUE, RECONSTRUCTION_QUEUE
from splat_fighter.fighters import hunyuan
from splat_fighter.nerfstudio import installation

VARIABLE = "SPLAT_FIGHTER_QUEUES"
QUEUES = {"cpu": RECONSTRUCTION_QUEUE, "gpu": GPU_QUEUE}
WITHOUT_A_CARD = {"CUDA_VISIBLE_DEVICES": "", installation.VARIABLE: "", hunyuan.VARIABLE: ""}
LOCKS = Path("/tmp")
"""Not TMPDIR, in which two workers may differ."""
WAIT_SECONDS = 0.2


def chosen_queues() -> list[str]:
    words = {word.strip() for word in os.environ.get(VARIABLE, "").split(",")} - {""}
    if not words:
        words = {"cpu", "gpu"} if nerfstudio.is_ready() or hunyuan.is_ready() else {"cpu"}
    if unknown := words - QUEUES.keys():
        raise ValueError(f"{VARIABLE} may list cpu and gpu, not {', '.join(sorted(unknown))}.")
    return [queue for word, queue in QUEUES.items() if word in words]


def card_lock(visible_devices: str) -> Path:
    """Models run on the first of the visible cards."""
    card = visible_devices.partition(",")[0].strip() or "0"
    return LOCKS / f"splat-fighter-gpu-{quote(card, safe='')}.lock"


@asynccontextmanager
async def turn_on(queue: str) -> AsyncIterator[dict[str, str]]:
    """Waits until a stage of this queue may run, and gives the variables for its process."""
    if queue != GPU_QUEUE:
        yield WITHOUT_A_CARD
        return
    lock = card_lock(os.environ.get("CUDA_VISIBLE_DEVICES", ""))
    # Linux refuses O_CREAT for another user's file in /tmp, even though it exists.
    descriptor = os.open(lock, os.O_RDONLY | (0 if lock.exists() else os.O_CREAT), 0o444)
    try:
        while not _takes(descriptor):
            await asyncio.sleep(WAIT_SECONDS)
        yield {}
    finally:
        os.close(descriptor)


def _takes(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
