"""What a worker says of itself, and of any activity."""

from typing import Annotated

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
)

from splat_fighter.refusal import Cause

from .base import Contract

RECONSTRUCTION_QUEUE = "reconstruction"
GPU_QUEUE = "reconstruction-gpu"
REFUSAL_TYPE = "Refusal"
WORKER_NOTICES = "workers"
NOTICE_SECONDS = 10
MOST_FAULTS = 6

type Key = Annotated[str, Field(min_length=1)]


class WorkerNotice(Contract):
    name: str
    queues: list[str]
    backends: list[str]
    trains_on_gpu: bool
    sculpts_on_gpu: bool
    doing: list[str]


class RefusalDetail(Contract):
    cause: Cause
    message: str
    advice: str
    evidence: Key | None


class Heartbeat(Contract):
    fraction: float = Field(ge=0, le=1)
    faults: NonNegativeInt
    shrinks: NonNegativeInt


class ActivityInput(Contract):
    into: Key


class ActivityOutput(Contract):
    seconds: NonNegativeFloat
