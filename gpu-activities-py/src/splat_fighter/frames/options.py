from dataclasses import dataclass

MIN_FRAMES = 8
"""Fewer views than this cannot show a room."""


@dataclass(frozen=True)
class FrameOptions:
    max_frames: int = 150
    """A ceiling: a video that moves little gives fewer."""
    long_side: int = 960
    """Pixels. Frames are shrunk to it, never enlarged."""
    min_seconds: float = 3.0
    max_seconds: float = 600.0
    max_photos: int = 500
    max_photo_bytes: int = 60_000_000
    max_photo_pixels: int = 200_000_000
