"""`sources.json`: where each picture in a folder's `images/` came from."""

import json
from pathlib import Path

type Sources = dict[str, float | str]
"""Image name to seconds into the video, or to the photo's name; in the order of capture."""


def read_sources(folder: Path) -> Sources:
    sources: Sources = json.loads((folder / "sources.json").read_text(encoding="utf-8"))
    return sources


def write_sources(folder: Path, sources: Sources) -> None:
    (folder / "sources.json").write_text(json.dumps(sources, indent=2), encoding="utf-8")


def label_of(source: float | str) -> str:
    """As the uploader knows a picture: by its time in the video, or by its name."""
    return source if isinstance(source, str) else f"{int(source) // 60}:{int(source) % 60:02d}"
