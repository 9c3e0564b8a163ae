"""The stages as Temporal activities: heartbeats, saved results, and failures that name a cause."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from temporalio import activity
from temporalio.exceptions import ApplicationError

from splat_fighter.contracts import REFUSAL_TYPE, ActivityInput, Heartbeat
from splat_fighter.worker.blobs import BlobError, BlobStore, StoreOutageError
from splat_fighter.worker.failures import FULL_DISK, counted, failure_of
from splat_fighter.worker.following import follow_child
from splat_fighter.worker.logs import log
from splat_fighter.worker.notice import Notice
from splat_fighter.worker.queues import turn_on
from splat_fighter.worker.reports import Failure
from splat_fighter.worker.scratch import Scratch
from splat_fighter.worker.stages import STAGES

HEARTBEAT_SECONDS = 1.0

type Activity = Callable[[Any], Awaitable[Any]]


@dataclass(frozen=True)
class Workplace:
    blobs: BlobStore
    scratch: Scratch
    notice: Notice


def stage_activities(place: Workplace) -> list[Activity]:
    return [_stage_activity(name, place) for name in STAGES]


def _stage_activity(name: str, place: Workplace) -> Activity:
    @activity.defn(name=name)
    async def run(argument: Any) -> Any:
        try:
            request = STAGES[name].input.model_validate(argument)
        except ValidationError as error:
            log("failed", logging.ERROR, stage=name, error=str(error))
            raise ApplicationError(str(error), type="ValidationError", non_retryable=True) from None
        return json.loads(await _Run(name, request, place).result())

    return run


class _Run:
    """One attempt, seen from the worker."""

    def __init__(self, name: str, request: ActivityInput, place: Workplace) -> None:
        self._name = name
        self._request = request
        self._place = place
        info = activity.info()
        earlier = info.heartbeat_details[0] if info.heartbeat_details else {}
        self._beat = Heartbeat(
            fraction=0, faults=earlier.get("faults", 0), shrinks=earlier.get("shrinks", 0)
        )
        self._about: dict[str, Any] = {"stage": name, "key": request.into, "job": info.workflow_id}

    async def result(self) -> str:
        heart = asyncio.create_task(self._keep_beating())
        try:
            return await self._saved() or await self._made()
        except (BlobError, StoreOutageError, OSError) as error:
            raise self._failed(failure_of(error)) from None
        finally:
            heart.cancel()

    async def _saved(self) -> str | None:
        return await asyncio.to_thread(self._place.blobs.saved_result, self._request.into)

    async def _made(self) -> str:
        scratch, resumable = self._place.scratch, False
        try:
            async with turn_on(activity.info().task_queue) as variables:
                with self._place.notice.doing(self._request.into):
                    await self._run_child(variables)
        except ApplicationError as error:
            # Nothing was wrong with the work so far, and the owner is told to try again.
            resumable = not error.non_retryable or error.type == FULL_DISK.type
            raise
        except asyncio.CancelledError:
            # A timeout and the worker's shutdown arrive this way too, and are tried again.
            why = activity.cancellation_details()
            resumable = why is None or not why.cancel_requested
            log("interrupted", **self._about)
            raise
        finally:
            if not resumable:
                scratch.forget(self._request.into)
            await asyncio.to_thread(scratch.sweep)
        if result := await self._saved():
            return result
        message = f"{self._name} ended without publishing {self._request.into}."
        raise self._failed(Failure(kind="fault", type="Crash", message=message))

    async def _run_child(self, variables: dict[str, str]) -> None:
        share, started = 0.5**self._beat.shrinks, time.monotonic()
        log("making", **self._about, attempt=activity.info().attempt, share=share)
        ending = await follow_child(
            self._name,
            self._request,
            self._place.scratch,
            share,
            variables,
            self._advance,
        )
        if isinstance(ending, Failure):
            raise self._failed(ending)
        if ending is not None:
            log("refused", **self._about, cause=ending.cause)
            raise ApplicationError(
                ending.message, ending.model_dump(), type=REFUSAL_TYPE, non_retryable=True
            )
        log("made", **self._about, seconds=round(time.monotonic() - started, 1))

    def _advance(self, fraction: float) -> None:
        fraction = min(1.0, max(self._beat.fraction, fraction))
        self._beat = self._beat.model_copy(update={"fraction": fraction})

    async def _keep_beating(self) -> None:
        while True:
            activity.heartbeat(self._beat.model_dump())
            await asyncio.sleep(HEARTBEAT_SECONDS)

    def _failed(self, failure: Failure) -> ApplicationError:
        # A service manager may signal the stage together with its worker.
        if not activity.is_worker_shutdown():
            failure, self._beat = counted(failure, self._beat)
        # The SDK delivers the last heartbeat, throttled or not, before it reports a failure.
        activity.heartbeat(self._beat.model_dump())
        is_final = failure.kind == "final"
        details = self._beat.model_dump() | failure.model_dump(exclude={"message"})
        level = logging.ERROR if is_final else logging.WARNING
        log("failed", level, **self._about, error=failure.message, **details)
        return ApplicationError(failure.message, type=failure.type, non_retryable=is_final)
