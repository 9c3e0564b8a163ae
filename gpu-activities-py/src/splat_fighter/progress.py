"""How a stage says how far it is."""

from collections.abc import Callable

type Progress = Callable[[float], None]
"""Called with the fraction done, from 0 to 1."""


def unreported(_fraction: float) -> None:
    """The progress of a stage that nobody watches."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """The progress of a step that makes up `start` to `end` of the whole."""
    return lambda fraction: progress(start + (end - start) * min(fraction, 1.0))
