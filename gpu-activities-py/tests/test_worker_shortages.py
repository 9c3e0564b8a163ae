"""A worker that runs out of memory, or of disk."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import cv2
import numpy as np
import pytest
from filming import pattern_video
from temporalio.api.enums.v1 import RetryState
from worker_rig import FRAMES, failure_of, start_a_long_decode, until, with_bare_rig, with_rig

from splat_fighter import memory
from splat_fighter.fighters.environments import run_in
from splat_fighter.vision import ModelHost
from splat_fighter.worker.failures import crash_of
from splat_fighter.worker.failures import failure_of as diagnosis_of

ON_A_SMALL_DISK = (
    *("unshare", "-rm", "sh", "-c"),
    'mount -t tmpfs -o size=40m small "$SPLAT_FIGHTER_BLOBS" && exec "$@"',
    "sh",
)
UPLOAD = {name: FRAMES[name] for name in ("maxPhotos", "maxPhotoBytes", "maxPhotoPixels")} | {
    "source": "sent",
    "into": "checked",
    "maxModelBytes": 1,
    "maxTriangles": 1,
}


@with_rig
async def test_a_stage_that_lacks_memory_is_tried_smaller_and_says_so(rig):
    handle = await start_a_long_decode(rig)
    pattern_video(rig.blobs / "short", 4, "-f", "mp4").replace(rig.blobs / "video")
    await rig.kill("ffmpeg", for_memory=True)
    result = await handle.result()
    assert result["notes"] == [
        "The worker ran short of memory, so the frames were shrunk to at most 113 pixels."
    ]
    assert cv2.imread(str(rig.blobs / result["frames"] / "images/0000.jpg")).shape[1] == 113


@with_rig
async def test_a_third_lack_of_memory_is_final(rig):
    handle = await start_a_long_decode(rig)
    for attempt in (1, 2, 3):
        await until(lambda attempt=attempt: len(rig.logged("making")) == attempt)
        await rig.kill("worker.child", for_memory=True)
    error = await failure_of(handle.result())
    assert error.retry_state == RetryState.RETRY_STATE_NON_RETRYABLE_FAILURE
    assert "ran out of memory three times" in error.cause.message
    assert [line["share"] for line in rig.logged("making")] == [1, 0.5, 0.25]


@with_rig
async def test_a_stage_that_somebody_kills_is_neither_shrunk_nor_refused(rig):
    handle = await start_a_long_decode(rig)
    kills = [("worker.child", signal.SIGKILL), ("ffmpeg", signal.SIGKILL)]
    for attempt, (program, number) in enumerate([*kills, ("ffmpeg", signal.SIGTERM)], 1):
        await until(lambda: any(command.startswith("ffmpeg") for _, command in rig.processes()))
        await rig.kill(program, number)
        await until(lambda attempt=attempt: len(rig.logged("making")) > attempt)
    await handle.cancel()
    assert [line["share"] for line in rig.logged("making")] == [1] * 4
    assert [line["faults"] for line in rig.logged("failed")] == [1, 2, 3]
    assert rig.logged("failed")[0]["error"] == "selectFrames was killed by another program."


def test_a_lack_of_memory_is_told_from_other_failures(tmp_path, monkeypatch):
    def kind(work):
        with pytest.raises(Exception) as raised:
            work()
        return diagnosis_of(raised.value).kind

    assert kind(lambda: np.empty(1 << 60, np.uint8)) == "memory"
    assert kind(lambda: np.empty(-1)) == "fault"
    assert crash_of("stage", -6, "  what():  std::bad_alloc", None).kind == "memory"
    assert crash_of("stage", -11, "", None).kind == "fault"

    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python").write_text("#!/bin/sh\nkill -s KILL $$\n")
    (tmp_path / "bin/python").chmod(0o755)
    monkeypatch.setenv("SPLAT_FIGHTER_VISION", str(tmp_path))
    monkeypatch.setattr(memory, "VMSTAT", tmp_path / "vmstat")
    monkeypatch.setattr(memory, "KILLS_AT_START", 7)
    for counts, expected in (("oom_kill 7", "fault"), ("oom_kill 8", "memory"), ("", "memory")):
        memory.VMSTAT.write_text(counts)
        assert kind(lambda: run_in("A tool", "SPLAT_FIGHTER_VISION", "module", [])) == expected
        with ModelHost() as host:
            assert kind(host.has_gpu) == expected


@pytest.fixture
def small_disks(tmp_path):
    env = {"SPLAT_FIGHTER_BLOBS": str(tmp_path), "PATH": os.environ["PATH"]}
    if not shutil.which("unshare") or subprocess.call([*ON_A_SMALL_DISK, "true"], env=env):
        pytest.skip("This system does not let a user mount a tmpfs in a namespace of their own.")


@with_bare_rig
async def test_a_full_disk_is_named_and_the_stage_succeeds_once_there_is_space(rig, small_disks):
    await rig.start_worker(*ON_A_SMALL_DISK)
    disk = Path(f"/proc/{rig.worker.pid}/root{rig.blobs}")
    (disk / "sent").mkdir()
    noise = np.random.default_rng(0).integers(0, 256, (2000, 2000, 3), np.uint8)
    cv2.imwrite(str(disk / "sent/photo.jpg"), noise)
    (disk / "video").write_text("Dear diary")

    # Enough to begin with, and too little for the photo as a PNG.
    (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - (6 << 20)))
    error = await failure_of(rig.call("checkUpload", **UPLOAD))
    assert error.cause.message.startswith("The worker's disk is full")
    assert not (disk / "checked").exists() and not any((disk / ".scratch/attempts").iterdir())

    (disk / "more").write_bytes(bytes(shutil.disk_usage(disk).free))
    handle = await rig.start("selectFrames", **FRAMES)
    await until(lambda: rig.logged("failed")[-1]["key"] == "frames")
    assert rig.logged("failed")[-1]["type"] == "DiskFull" and not rig.logged("refused")

    (disk / "filler").unlink()
    assert (await failure_of(handle.result())).cause.type == "Refusal"
    [photo] = (await rig.call("checkUpload", **UPLOAD))["photos"]
    assert cv2.imread(str(disk / photo["key"])).shape == noise.shape
