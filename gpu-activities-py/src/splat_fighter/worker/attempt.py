"""What a stage is given besides its request."""

import math
import time
from dataclasses import dataclass, field
from pathlib import Path

from splat_fighter.progress import Progress
from splat_fighter.worker.blobs import BlobStore

SMALLEST_SIDE = 64


@dataclass(frozen=True)
class Attempt:
    blobs: BlobStore
    out: Path
    """Becomes the request's `into`."""
    scratch: Path
    """Goes with this attempt."""
    kept: Path
    """Outlives this attempt, if the stage makes it."""
    progress: Progress
    share: float = 1.0
    """Of the usual memory, to aim at: halved each time that an attempt has run out."""
    notes: list[str] = field(default_factory=list)
    """For the uploader. They are added to the result's."""
    started: float = field(default_factory=time.monotonic)

    def side(self, pixels: int) -> int:
        """The long side of a picture with this share of the area."""
        return max(min(pixels, SMALLEST_SIDE), round(pixels * math.sqrt(self.share)))

    def note_if_smaller(self, consequence: str) -> None:
        if self.share < 1:
            self.notes.append(f"The worker ran short of memory, so {consequence}.")

    def seconds(self) -> float:
        return round(time.monotonic() - self.started, 3)
