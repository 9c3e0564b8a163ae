"""What a stage is given besides its request."""

import time
from dataclasses import dataclass, field
from pathlib import Path

from splat_fighter.progress import Progress
from splat_fighter.worker.blobs import BlobStore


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
    started: float = field(default_factory=time.monotonic)

    def seconds(self) -> float:
        return round(time.monotonic() - self.started, 3)
