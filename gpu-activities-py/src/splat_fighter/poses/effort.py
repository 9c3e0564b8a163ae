"""How hard to try: the quick settings first, and the slower ones when those lose much."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    features: int
    """At most, in each frame."""
    lift_shadows: bool
    gaps: tuple[int, ...]
    """Each frame is matched with those this many frames later..."""
    lookalikes: int
    """...and with this many that resemble it, to close loops and to link unordered photos."""
    trust_lens: bool
    """Keep the focal length that the matches imply until all frames are placed. Freed earlier, it
    drifts to fit the first few frames, and bends the room."""
    start_degrees: float
    """The parallax that the first two frames of a model must have."""
    start_matches: int


QUICK = Effort(
    features=2500,
    lift_shadows=False,
    gaps=(1, 2, 3, 4, 6, 8),
    lookalikes=3,
    trust_lens=True,
    start_degrees=10.0,
    start_matches=100,
)
THOROUGH = Effort(
    features=4000,
    lift_shadows=True,
    gaps=(1, 2, 3, 4, 5, 6, 8, 11),
    lookalikes=6,
    trust_lens=False,
    start_degrees=4.0,
    start_matches=50,
)
