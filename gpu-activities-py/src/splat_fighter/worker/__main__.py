"""`python -m splat_fighter.worker`: serves its queues until SIGINT or SIGTERM."""

import asyncio
import logging
import os
import signal
import sys
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import NoReturn

from temporalio.exceptions import ApplicationError
from temporalio.worker import Worker

from splat_fighter.worker.activities import HEARTBEAT_SECONDS, Workplace, stage_activities
from splat_fighter.worker.connection import connect
from splat_fighter.worker.logs import announce, log, start_logging
from splat_fighter.worker.notice import Notice
from splat_fighter.worker.queues import chosen_queues
from splat_fighter.worker.scratch import Scratch
from splat_fighter.worker.stores import open_store

SHUTDOWN_SECONDS = 3.0
"""How long to try to hand a running stage back, should Temporal be gone already."""
SWEEP_SECONDS = 600.0


async def _keep_sweeping(scratch: Scratch) -> None:
    while True:
        try:
            await asyncio.to_thread(scratch.sweep)
        except OSError as error:
            log("scratch files could not be collected", logging.WARNING, error=str(error))
        await asyncio.sleep(SWEEP_SECONDS)


async def serve(address: str, queues: list[str], place: Workplace) -> NoReturn:
    try:
        client = await connect(address, os.environ)
    except (RuntimeError, ValueError, OSError) as error:
        _give_up(f"Cannot connect to Temporal at {address}: {str(error) or 'it does not answer'}")
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    errors: list[BaseException] = []

    async def fail(error: BaseException) -> None:
        errors.append(error)
        stop.set()

    async def poll(worker: Worker) -> None:
        try:
            await worker.run()
        except Exception as error:
            await fail(error)

    workers = [
        Worker(
            client,
            task_queue=queue,
            activities=stage_activities(place),
            max_concurrent_activities=1,
            max_heartbeat_throttle_interval=timedelta(seconds=HEARTBEAT_SECONDS),
            default_heartbeat_throttle_interval=timedelta(seconds=HEARTBEAT_SECONDS),
            on_fatal_error=fail,
        )
        for queue in queues
    ]
    sweeping = asyncio.create_task(_keep_sweeping(place.scratch))
    tasks = [asyncio.create_task(poll(worker)) for worker in workers]
    while not all(worker.is_running for worker in workers) and not stop.is_set():
        await asyncio.sleep(0.02)
    if not stop.is_set():
        tasks.append(asyncio.create_task(place.notice.keep_posted()))
        with suppress(TimeoutError):
            await asyncio.wait_for(place.notice.tried.wait(), SHUTDOWN_SECONDS)
        announce("ready", address=address, queues=queues)
    await stop.wait()

    sweeping.cancel()
    place.notice.withdraw()
    tasks += [asyncio.create_task(worker.shutdown()) for worker in workers]
    await asyncio.wait(tasks, timeout=SHUTDOWN_SECONDS)
    if errors:
        log(f"Temporal cannot be polled: {errors[0].__cause__ or errors[0]}", logging.CRITICAL)
    # The SDK, or a thread, may wait for a server without end. A stage's tether ends it with us.
    os._exit(1 if errors else 0)


def _is_news(record: logging.LogRecord) -> bool:
    """The activities log their own failures and refusals."""
    return not (record.exc_info and isinstance(record.exc_info[1], ApplicationError))


def _give_up(message: str) -> NoReturn:
    log(message, logging.CRITICAL)
    sys.exit(1)


def _setting(name: str, meaning: str) -> str:
    return os.environ.get(name) or _give_up(f"Set {name} to {meaning}.")


def main() -> None:
    start_logging()
    logging.getLogger("temporalio.activity").addFilter(_is_news)
    address = _setting("TEMPORAL_ADDRESS", "Temporal's host and port")
    root = Path(_setting("SPLAT_FIGHTER_BLOBS", "the folder for blobs and scratch")).absolute()
    try:
        # Only the stages download.
        queues, blobs = chosen_queues(), open_store(root, downloads=root)
    except ValueError as error:
        _give_up(str(error))
    place = Workplace(blobs, Scratch(root), Notice(blobs, root, queues))
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(address, queues, place))


if __name__ == "__main__":
    main()
