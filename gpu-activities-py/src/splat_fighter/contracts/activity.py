"""What a worker says of itself, and of any activity."""

from typing import Annotated

from pydantic import (
    Field,
    NonNegativeFloat,
)

from splat_fighter.refusal import Cause

from .base import Contract

RECONSTRUCTION_QUEUE = "reconstruction"
REFUSAL_TYPE = "Refusal"
WORKER_NOTICE = "worker.json"

type Key = Annotated[str, Field(min_length=1)]


class WorkerNotice(Contract):
    trains_on_gpu: bool
    sculpts_on_gpu: bool = False


class RefusalDetail(Contract):
    cause: Cause
    message: str
    advice: str
    evidence: Key | None


class Heartbeat(Contract):
    fraction: float = Field(ge=0, le=1)


class ActivityInput(Contract):
    into: Key


class ActivityOutput(Contract):
    seconds: NonNegativeFloat
