"""The task queues that a worker polls, and which of them may use its card."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from splat_fighter import cards, nerfstudio
from splat_fighter.contracts import GPU_QUEUE, RECONSTRUCTION_QUEUE
from splat_fighter.fighters import hunyuan
from splat_fighter.worker.card_lock import holding

VARIABLE = "SPLAT_FIGHTER_QUEUES"
QUEUES = {"cpu": RECONSTRUCTION_QUEUE, "gpu": GPU_QUEUE}


def chosen_queues() -> list[str]:
    words = {word.strip() for word in os.environ.get(VARIABLE, "").split(",")} - {""}
    if not words:
        words = {"cpu", "gpu"} if nerfstudio.is_ready() or hunyuan.is_ready() else {"cpu"}
    if unknown := words - QUEUES.keys():
        raise ValueError(f"{VARIABLE} may list cpu and gpu, not {', '.join(sorted(unknown))}.")
    return [queue for word, queue in QUEUES.items() if word in words]


@asynccontextmanager
async def turn_on(queue: str) -> AsyncIterator[dict[str, str]]:
    """Waits until a stage of this queue may run, and gives the variables for its process.

    They show it the one card that is held for it, or none.
    """
    card = await asyncio.to_thread(cards.visible_card) if queue == GPU_QUEUE else None
    async with holding(card) if card else nullcontext():
        yield {cards.VARIABLE: card or ""}
