"""The stages as Temporal activities: heartbeats, saved results, and failures that name a cause."""

import asyncio
import json
import signal
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import ValidationError
from temporalio import activity
from temporalio.exceptions import ApplicationError

from splat_fighter.contracts import REFUSAL_TYPE, ActivityInput, Heartbeat
from splat_fighter.worker.blobs import BlobError, BlobStore
from splat_fighter.worker.reports import Report
from splat_fighter.worker.scratch import Scratch
from splat_fighter.worker.stages import STAGES
from splat_fighter.worker.tether import tethered

HEARTBEAT_SECONDS = 1.0

type Activity = Callable[[Any], Awaitable[Any]]


def stage_activities(blobs: BlobStore) -> list[Activity]:
    return [_stage_activity(name, blobs) for name in STAGES]


def _stage_activity(name: str, blobs: BlobStore) -> Activity:
    @activity.defn(name=name)
    async def run(argument: Any) -> Any:
        try:
            request = STAGES[name].input.model_validate(argument)
            if blobs.saved_result(request.into) is None:
                await _Run(name, request, blobs).to_its_end()
            result = blobs.saved_result(request.into)
        except (ValidationError, BlobError) as error:
            kind = type(error).__name__
            raise ApplicationError(str(error), type=kind, non_retryable=True) from None
        if result is None:
            raise ApplicationError(f"{name} ended without publishing {request.into}.")
        return json.loads(result)

    return run


class _Run:
    """One attempt, seen from the worker."""

    def __init__(self, name: str, request: ActivityInput, blobs: BlobStore) -> None:
        self._name = name
        self._request = request
        self._blobs = blobs
        self._fraction = 0.0

    async def to_its_end(self) -> None:
        scratch = Scratch(self._blobs)
        heart = asyncio.create_task(self._beat())
        resumable = False
        try:
            await self._follow_child()
        except ApplicationError as error:
            resumable = not error.non_retryable
            raise
        except asyncio.CancelledError:
            # A timeout and the worker's shutdown arrive this way too, and are tried again.
            why = activity.cancellation_details()
            resumable = why is None or not why.cancel_requested
            raise
        finally:
            heart.cancel()
            if not resumable:
                scratch.forget(self._request.into)
            await asyncio.to_thread(scratch.sweep)

    async def _beat(self) -> None:
        while True:
            activity.heartbeat(Heartbeat(fraction=self._fraction).model_dump())
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _follow_child(self) -> None:
        command = ("-m", "splat_fighter.worker.child", self._name, str(self._blobs.root))
        async with tethered(sys.executable, *command) as child:
            assert child.stdin is not None and child.stdout is not None
            child.stdin.write(self._request.model_dump_json().encode())
            child.stdin.close()
            async for line in child.stdout:
                self._take(Report.model_validate_json(line))
            status = await child.wait()
        if status != 0:
            raise ApplicationError(f"{self._name} {_how_it_ended(status)}.", type="Crash")

    def _take(self, report: Report) -> None:
        if refusal := report.refusal:
            raise ApplicationError(
                refusal.message, refusal.model_dump(), type=REFUSAL_TYPE, non_retryable=True
            )
        if failure := report.failure:
            raise ApplicationError(
                failure.message, type=failure.type, non_retryable=not failure.retryable
            )
        self._fraction = min(1.0, max(self._fraction, report.fraction))


def _how_it_ended(status: int) -> str:
    if status == -signal.SIGKILL:
        return "was killed, perhaps for lack of memory"
    if status < 0:
        return f"crashed: {signal.strsignal(-status)}"
    return f"exited with status {status}"
