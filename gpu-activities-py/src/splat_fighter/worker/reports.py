"""What a stage's process tells the worker: one JSON object a line."""

from pydantic import BaseModel

from splat_fighter.contracts import RefusalDetail


class Failure(BaseModel):
    type: str
    message: str
    retryable: bool


class Report(BaseModel):
    fraction: float = 0.0
    refusal: RefusalDetail | None = None
    failure: Failure | None = None
