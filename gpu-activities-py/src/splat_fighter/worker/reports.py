"""What a stage's process tells the worker: one JSON object a line."""

from typing import Literal

from pydantic import BaseModel

from splat_fighter.contracts import RefusalDetail


class Failure(BaseModel):
    kind: Literal["fault", "memory", "outage", "final"]
    """Faults are counted, a lack of memory shrinks the work, and an outage is just tried again."""
    type: str
    message: str
    stack: str = ""


class Report(BaseModel):
    fraction: float = 0.0
    refusal: RefusalDetail | None = None
    failure: Failure | None = None
