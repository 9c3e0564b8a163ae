"""Input that cannot become an arena, explained to the person who sent it."""

from typing import Literal

type Cause = Literal[
    "empty",
    "not-a-video",
    "truncated",
    "too-short",
    "too-long",
    "too-large",
    "too-dark",
    "too-blurred",
    "no-texture",
    "parallax",
    "unsolved",
    "no-floor",
    "not-a-splat",
    "damaged",
    "too-few-splats",
]


class Refusal(Exception):  # noqa: N818 - a verdict on the input, not an error of ours
    """Trying again would change nothing. `message` and `advice` are whole sentences."""

    def __init__(self, cause: Cause, message: str, advice: str) -> None:
        super().__init__(cause, message, advice)
        self.cause: Cause = cause
        self.message = message
        self.advice = advice

    def __str__(self) -> str:
        return f"{self.message} {self.advice}"
