import io
import tarfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splat_fighter.refusal import Refusal
from splat_fighter.worker.photo_archive import unpack_photos

NAMES = st.from_regex(r"([a-c]/|\.\./){0,2}[a-cé ]{1,3}\.jpg", fullmatch=True)
FILES = st.lists(st.tuples(NAMES, st.binary(max_size=1200)), min_size=1, max_size=6)
FORMATS = st.sampled_from([tarfile.USTAR_FORMAT, tarfile.GNU_FORMAT, tarfile.PAX_FORMAT])
SEEDED = settings(derandomize=True, deadline=None, database=None)


def archive_of(files, tar_format=tarfile.USTAR_FORMAT, kind=tarfile.REGTYPE):
    with io.BytesIO() as buffer:
        with tarfile.open(fileobj=buffer, mode="w", format=tar_format) as tar:
            for name, content in files:
                entry = tarfile.TarInfo(name)
                entry.size, entry.type = len(content), kind
                tar.addfile(entry, io.BytesIO(content))
        return buffer.getvalue()


def unpacked(archive):
    with TemporaryDirectory() as scratch:
        (Path(scratch) / "upload").write_bytes(archive)
        folder = unpack_photos(Path(scratch) / "upload", Path(scratch) / "a/b/photos", 2)
        written = [path for path in Path(scratch, "a").rglob("*") if path.is_file()]
        assert all(path.parent == folder for path in written)
        return sorted(path.read_bytes() for path in written)


@SEEDED
@given(FILES, FORMATS)
def test_every_file_arrives_whole_in_the_one_folder(files, tar_format):
    assert unpacked(archive_of(files, tar_format)) == sorted(content for _, content in files)


@SEEDED
@given(FILES, st.integers(0, 2000), st.binary(max_size=12), st.integers(0, 11_000))
def test_a_damaged_archive_is_refused_or_gives_less_than_it_weighs(files, at, noise, length):
    archive = bytearray(archive_of(files)[:length])
    archive[at : at + len(noise)] = noise
    with suppress(Refusal):
        assert sum(map(len, unpacked(archive))) <= len(archive)


def test_links_are_left_out():
    assert unpacked(archive_of([("link.jpg", b"")], kind=tarfile.SYMTYPE)) == []


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (archive_of([("a.jpg", b"x" * 5000)])[:3000], "truncated"),
        (archive_of([("a.jpg", b"")] * 21), "too-large"),
    ],
    ids=["cut off", "too many"],
)
def test_a_bad_archive_is_refused(archive, cause):
    with pytest.raises(Refusal) as raised:
        unpacked(archive)
    assert raised.value.cause == cause
