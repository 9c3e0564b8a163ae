"""`python -m splat_fighter.worker`: serves the reconstruction queue until SIGINT or SIGTERM."""

import asyncio
import logging
import os
import signal
import sys
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from temporalio.client import Client
from temporalio.exceptions import ApplicationError
from temporalio.worker import Worker

from splat_fighter.contracts import RECONSTRUCTION_QUEUE, REFUSAL_TYPE
from splat_fighter.worker.activities import HEARTBEAT_SECONDS, stage_activities
from splat_fighter.worker.backends import post_notice
from splat_fighter.worker.blobs import BlobStore
from splat_fighter.worker.scratch import Scratch

SHUTDOWN_SECONDS = 3.0
"""How long to try to hand a running stage back, should Temporal be gone already."""


async def serve(address: str, namespace: str, blobs: BlobStore) -> None:
    Scratch(blobs).sweep()
    post_notice(blobs)
    try:
        client = await Client.connect(address, namespace=namespace)
    except RuntimeError as error:
        sys.exit(f"Cannot reach Temporal at {address}: {error}")
    worker = Worker(
        client,
        task_queue=RECONSTRUCTION_QUEUE,
        activities=stage_activities(blobs),
        max_concurrent_activities=1,
        max_heartbeat_throttle_interval=timedelta(seconds=HEARTBEAT_SECONDS),
        default_heartbeat_throttle_interval=timedelta(seconds=HEARTBEAT_SECONDS),
    )
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)

    polling = asyncio.create_task(worker.run())
    polling.add_done_callback(lambda _: stop.set())
    while not worker.is_running and not stop.is_set():
        await asyncio.sleep(0.02)
    if not stop.is_set():
        print(f"Reconstruction worker ready on {address}", flush=True)
    await stop.wait()
    if polling.done():
        await polling
        return
    shutdown = asyncio.create_task(worker.shutdown())
    await asyncio.wait([shutdown], timeout=SHUTDOWN_SECONDS)
    if not shutdown.done():
        # The SDK would wait for the server without end. The stage's tether ends it with us.
        os._exit(0)


def _is_not_a_refusal(record: logging.LogRecord) -> bool:
    """A refusal is an answer, and deserves no stack trace in the log."""
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, ApplicationError) and error.type == REFUSAL_TYPE)


def _setting(name: str, meaning: str) -> str:
    return os.environ.get(name) or sys.exit(f"Set {name} to {meaning}.")


def main() -> None:
    logging.basicConfig(format="%(levelname)s %(message)s")
    logging.getLogger("temporalio.activity").addFilter(_is_not_a_refusal)
    address = _setting("TEMPORAL_ADDRESS", "Temporal's host and port")
    blobs = BlobStore(Path(_setting("SPLAT_FIGHTER_BLOBS", "the blob store's folder")).absolute())
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(address, os.environ.get("TEMPORAL_NAMESPACE") or "default", blobs))


if __name__ == "__main__":
    main()
