"""Input that cannot become an arena or a fighter, explained to the person who sent it."""

from pathlib import Path
from typing import Literal

type Cause = Literal[
    "empty",
    "not-a-video",
    "truncated",
    "too-short",
    "too-long",
    "too-large",
    "parallax",
    "too-dark",
    "too-blurred",
    "no-texture",
    "unsolved",
    "not-a-splat",
    "damaged",
    "too-few-splats",
    "no-floor",
    "no-person",
    "several-people",
    "cut-off",
    "too-small",
    "not-standing",
    "no-front",
    "not-humanoid",
    "outside-files",
]


class Refusal(Exception):  # noqa: N818 - a verdict on the input, not an error of ours
    """Trying again would change nothing. `message` and `advice` are whole sentences.

    `evidence` is a JPEG of the frames at fault or of the camera's path, in the stage's own folder.
    """

    def __init__(
        self, cause: Cause, message: str, advice: str, evidence: Path | None = None
    ) -> None:
        super().__init__(cause, message, advice, evidence)
        self.cause: Cause = cause
        self.message = message
        self.advice = advice
        self.evidence = evidence

    def __str__(self) -> str:
        return f"{self.message} {self.advice}"
