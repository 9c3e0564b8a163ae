"""From a video or a folder of photos to the few sharp, upright frames that the rest works on."""

from pathlib import Path

from splat_fighter.frames.options import FrameOptions
from splat_fighter.frames.photos import select_photos
from splat_fighter.frames.video import select_video_frames
from splat_fighter.progress import Progress, unreported
from splat_fighter.sources import Sources, write_sources

__all__ = ["FrameOptions", "select_frames"]


def select_frames(
    source: Path, out_dir: Path, options: FrameOptions, progress: Progress = unreported
) -> Sources:
    """Writes `images/` and `sources.json` into `out_dir`, or raises a `Refusal`."""
    images = out_dir / "images"
    images.mkdir(parents=True)
    select = select_photos if source.is_dir() else select_video_frames
    sources = select(source, images, options, progress)
    write_sources(out_dir, sources)
    progress(1.0)
    return sources
