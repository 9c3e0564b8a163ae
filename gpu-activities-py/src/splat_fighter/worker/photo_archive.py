"""A set of photos is uploaded as one uncompressed tar archive."""

import os
import tarfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from splat_fighter.refusal import Refusal

ENTRIES_PER_PHOTO = 10
"""Allows for folders, extended headers and stray files."""
CHUNK_BYTES = 1 << 20
LONGEST_NAME_BYTES = 200


def unpack_photos(archive: Path, folder: Path, max_photos: int) -> Path:
    """Writes the archive's plain files side by side into `folder`: never more than it holds."""
    folder.mkdir(parents=True)
    with archive.open("rb") as file:
        for number, entry in enumerate(_entries(file)):
            if number >= ENTRIES_PER_PHOTO * max_photos:
                raise Refusal(
                    "too-large",
                    f"The archive holds too many files: the limit is {max_photos} photos.",
                    "Leave out those that show almost the same view.",
                )
            name = PurePosixPath(entry.name).name.encode()[:LONGEST_NAME_BYTES]
            is_plain = entry.type in (tarfile.REGTYPE, tarfile.AREGTYPE)
            if is_plain and name and not name.startswith(b"."):
                _copy(file, entry.size, _unused(folder / name.decode(errors="ignore")))
    return folder


def _entries(file: BinaryIO) -> Iterator[tarfile.TarInfo]:
    """Each header, with `file` at its content.

    `tarfile.open` is not used: it reads extended headers into memory, however large they are.
    """
    length = os.fstat(file.fileno()).st_size
    while any(header := file.read(tarfile.BLOCKSIZE)):
        try:
            entry = tarfile.TarInfo.frombuf(header, "utf-8", "replace")
        except (tarfile.HeaderError, ValueError):
            raise _damaged() from None
        end = file.tell() + entry.size
        if entry.size < 0 or end > length:
            raise _damaged()
        yield entry
        file.seek(end + -end % tarfile.BLOCKSIZE)


def _unused(path: Path) -> Path:
    """Two cameras, or two folders, may each have an IMG_0001."""
    free, copies = path, 1
    while free.exists():
        copies += 1
        free = path.with_name(f"{path.stem} ({copies}){path.suffix}")
    return free


def _copy(file: BinaryIO, size: int, target: Path) -> None:
    with target.open("wb") as out:
        for start in range(0, size, CHUNK_BYTES):
            out.write(file.read(min(CHUNK_BYTES, size - start)))


def _damaged() -> Refusal:
    return Refusal(
        "truncated",
        "The archive of photos is damaged or incomplete.",
        "Choose the photos themselves, or their folder, and send them again.",
    )
