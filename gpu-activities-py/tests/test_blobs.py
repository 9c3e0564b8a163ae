import os

import pytest

from splat_fighter.worker.blobs import BlobError, BlobStore
from splat_fighter.worker.scratch import Scratch


@pytest.mark.parametrize("key", ["", "/a", "../a", "a/../../b", "a//b", "a/", ".scratch", "a\\b"])
def test_a_key_stays_inside_the_store(tmp_path, key):
    with pytest.raises(BlobError):
        BlobStore(tmp_path).path(key)


def test_the_first_of_two_attempts_to_publish_wins(tmp_path):
    blobs = BlobStore(tmp_path / "blobs")
    assert blobs.saved_result("job/stage") is None
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "file").write_text(name)
        blobs.publish(tmp_path / name, name, "job/stage")
    assert blobs.saved_result("job/stage") == "first"
    assert blobs.existing("job/stage/file").read_text() == "first"


def test_a_sweep_spares_live_attempts_and_recent_checkpoints(tmp_path):
    scratch = Scratch(tmp_path)
    for into in ("recent", "abandoned"):
        scratch.kept(into).mkdir(parents=True)
    os.utime(scratch.kept("abandoned"), (0, 0))
    with scratch.attempt() as dead:
        (dead / "half").write_text("done")
    with scratch.attempt() as live:
        scratch.sweep()
        assert live.exists() and not dead.exists()
    assert scratch.kept("recent").exists() and not scratch.kept("abandoned").exists()
