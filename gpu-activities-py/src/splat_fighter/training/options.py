"""What a caller chooses about a training."""

from dataclasses import dataclass
from pathlib import Path

from splat_fighter.splats import Splats

from .kernels.layout import ROW, TILE


@dataclass(frozen=True, kw_only=True)
class TrainingOptions:
    """The defaults are draft quality."""

    splat_cap: int = 100_000
    """No step ever has more splats than this."""
    long_side: int = 480
    """Pixels on a picture's long side at the end of training; never more than the photos have."""
    cpu_seconds: float = 120.0
    """The budget, summed over all threads. The schedule stretches to fill it."""
    seed: int = 0
    steps: int | None = None
    """Drives the schedule in place of `cpu_seconds`, which makes a run repeat exactly."""
    threads: int | None = None
    """By default, one for each core that the process may use."""
    checkpoint: Path | None = None
    """A file to keep the state in, and to resume from. The caller removes it."""
    start: Splats | None = None
    """A draft of the same capture, in its space, to go on from in place of seeds."""
    preview: Path | None = None
    """A JPEG to replace every few seconds with the splats so far, always from the same view."""

    def __post_init__(self) -> None:
        for name in ("cpu_seconds", "steps", "threads"):
            value = getattr(self, name)
            if value is not None and not value > 0:
                raise ValueError(f"{name} must be positive, not {value}")
        for name, least in (("splat_cap", ROW), ("long_side", TILE), ("seed", 0)):
            if getattr(self, name) < least:
                raise ValueError(f"{name} must be at least {least}, not {getattr(self, name)}")
        if self.start is not None and not 0 < len(self.start) <= self.splat_cap:
            raise ValueError(f"start must have 1 to {self.splat_cap} splats, not {len(self.start)}")
