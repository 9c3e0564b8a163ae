"""The blob store: a folder in which a key is a relative path."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RESULT = "result.json"


class BlobError(Exception):
    """A key is malformed or names nothing. Trying again would not help."""


class StoreOutageError(Exception):
    """The store does not answer, or refuses. That is no fault of the stage."""


def names_of(key: str) -> list[str]:
    # A leading dot covers `..`, and keeps keys out of the worker's scratch folder.
    names = key.split("/")
    if any(not name or name[0] == "." or "\\" in name or "\0" in name for name in names):
        raise BlobError(f"{key!r} is not a blob key.")
    return names


class BlobStore:
    def __init__(self, root: Path) -> None:
        self._root = root

    def path(self, key: str) -> Path:
        return self._root.joinpath(*names_of(key))

    def existing(self, key: str) -> Path:
        path = self.path(key)
        if not path.exists():
            raise BlobError(f"There is no blob {key!r} in the worker's blob folder.")
        return path

    def saved_result(self, into: str) -> str | None:
        folder = self.path(into)
        if not folder.exists():
            return None
        return self.existing(f"{into}/{RESULT}").read_text(encoding="utf-8")

    def publish(self, folder: Path, result: str, into: str) -> None:
        """Makes `folder` appear as `into`, whole or not at all. The first attempt to end wins."""
        (folder / RESULT).write_text(result, encoding="utf-8")
        for path in [*folder.rglob("*"), folder]:
            _flush(path)
        target = self.path(into)
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            folder.rename(target)
        except OSError:
            if not (target / RESULT).exists():
                raise
        _flush(target.parent)

    def replace(self, key: str, content: bytes) -> None:
        """A reader finds the old content or the new."""
        path = self.path(key)
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            unfinished.write_bytes(content)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)

    def remove(self, key: str) -> None:
        self.path(key).unlink(missing_ok=True)

    @contextmanager
    def replaceable(self, key: str) -> Iterator[Path]:
        """A file that the blob follows during the block. Its writer replaces it in one move."""
        path = self.path(key)
        path.parent.mkdir(parents=True, exist_ok=True)
        yield path


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
