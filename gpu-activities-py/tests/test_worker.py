import asyncio
import json
import shutil
import signal

import numpy as np
import pycolmap
from filming import pattern_video
from temporalio.api.enums.v1 import RetryState
from temporalio.exceptions import CancelledError
from worker_rig import FRAMES, ROOT, failure_of, start_a_long_decode, until, with_rig

from splat_fighter.capture import read_capture
from splat_fighter.contracts import MOST_FAULTS
from splat_fighter.splats import read_ply


@with_rig
async def test_a_result_is_published_once_and_then_reused(rig):
    pattern_video(rig.blobs / "video", 4, "-f", "mp4")
    result = await rig.call("selectFrames", **FRAMES)
    assert (
        len(list((rig.blobs / result["frames"] / "images").iterdir())) == result["selected"] == 10
    )
    assert rig.scratch("attempts") == []

    (rig.blobs / "video").unlink()
    assert await rig.call("selectFrames", **FRAMES) == result
    [making] = rig.logged("making")
    assert making["key"] == "frames" and making["job"] and "notes" not in result


@with_rig
async def test_bad_input_fails_at_once_and_a_fault_is_retried_a_few_times(rig):
    (rig.blobs / "video").write_text("Dear diary")
    error = await failure_of(rig.call("selectFrames", **FRAMES))
    assert error.retry_state == RetryState.RETRY_STATE_NON_RETRYABLE_FAILURE
    assert error.cause.type == "Refusal"
    [refusal] = error.cause.details
    assert refusal["cause"] == "not-a-video" and refusal["evidence"] is None

    for wrong in ({"source": "missing"}, {"into": "../outside"}, {"maxFrames": 0}):
        error = await failure_of(rig.call("selectFrames", **FRAMES | wrong))
        assert error.retry_state == RetryState.RETRY_STATE_NON_RETRYABLE_FAILURE
        assert error.cause.type != "Refusal"

    (rig.blobs / "disk").write_text("a file where a folder should be")
    pattern_video(rig.blobs / "video", 4, "-f", "mp4")
    error = await failure_of(rig.call("selectFrames", **FRAMES | {"into": "disk/frames"}))
    assert error.retry_state == RetryState.RETRY_STATE_NON_RETRYABLE_FAILURE
    made = [line["key"] for line in rig.logged("making")]
    assert made.count("disk/frames") == MOST_FAULTS
    assert error.cause.type == "FileExistsError"
    assert not (rig.blobs / "frames").exists() and rig.scratch("attempts") == []


@with_rig
async def test_cancelling_ends_the_stage_before_the_workflow_goes_on(rig):
    handle = await start_a_long_decode(rig)
    assert all(niceness >= 10 for niceness, _ in rig.processes())
    await handle.cancel()
    assert isinstance(await failure_of(handle.result()), CancelledError)
    assert rig.processes() == []
    assert not (rig.blobs / "frames").exists() and rig.scratch("attempts") == []


@with_rig
async def test_the_stage_ends_with_the_worker_and_the_next_worker_takes_it_up(rig):
    handle = await start_a_long_decode(rig)
    pattern_video(rig.blobs / "short", 4, "-f", "mp4")
    for number, status in ((signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)):
        await until(lambda: any(command.startswith("ffmpeg") for _, command in rig.processes()))
        rig.worker.send_signal(number)
        assert await rig.worker.wait() == status
        await until(lambda: rig.processes() == [], seconds=10)
        if number == signal.SIGKILL:
            assert len(rig.scratch("attempts")) == 1
            (rig.blobs / "short").replace(rig.blobs / "video")
        await rig.start_worker()
    assert (await handle.result())["selected"] == 10
    assert rig.scratch("attempts") == []
    rig.worker.send_signal(signal.SIGINT)
    assert await rig.worker.wait() == 0


def assert_follows_the_true_path(capture):
    truth = np.loadtxt(ROOT / "tests/fixtures/dorm/poses.txt").reshape(-1, 3, 4)[:, :, 3]
    true = truth[[round(view.source * 15) for view in capture.views]]
    found = np.array([view.camera.position for view in capture.views])
    assert np.linalg.norm(pycolmap.estimate_sim3d(found, true) * found - true, axis=1).max() < 0.03


@with_rig
async def test_the_sample_video_passes_all_stages_despite_a_kill_in_training(rig):
    shutil.copy(ROOT / "public/samples/dorm.mp4", rig.blobs / "video")
    frames = await rig.call("selectFrames", **FRAMES | {"maxFrames": 30, "longSide": 480})
    poses = await rig.call("solvePoses", frames=frames["frames"], into="poses")
    capture = poses["capture"]
    assert poses["registered"] == 30
    assert_follows_the_true_path(read_capture(rig.blobs / capture))
    gate = await rig.call("checkParallax", capture=capture, into="gate")
    assert gate["medianDegrees"] > 10 and gate["notes"] == []

    training = await rig.start(
        "trainSplats",
        capture=capture,
        start=None,
        preview="preview.jpg",
        into="train",
        splatCap=8000,
        longSide=160,
        cpuSeconds=8,
    )
    while await rig.fraction(training) < 0.2:
        await asyncio.sleep(0.1)
    rig.worker.kill()
    await until(lambda: rig.processes() == [], seconds=10)
    await rig.start_worker()
    assert not (rig.blobs / "train").exists()
    [kept] = rig.scratch("kept")
    assert (kept / "checkpoint.npz").exists()
    trained = await training.result()
    assert len(read_ply(rig.blobs / trained["splats"])) == trained["count"] <= 8000
    assert rig.scratch("kept") == []

    level = await rig.call("levelRoom", capture=capture, splats=trained["splats"], into="level")
    room = {"master": level["master"], "capturePath": level["capturePath"]}
    stage = await rig.call("findStage", **room, props=[], layout=None, into="stage")
    room |= {"play": stage["play"], "light": stage["light"]}
    crop = await rig.call(
        "cropRoom", **room, props=None, coverPose=None, splatCap=8000, into="crop"
    )
    assert len(read_ply(rig.blobs / crop["splats"])) == crop["count"]
    assert len(list((rig.blobs / crop["views"]).glob("*.png"))) == 8
    assert (rig.blobs / crop["cover"]).read_bytes().startswith(b"\xff\xd8")
    assert json.loads((rig.blobs / "crop/result.json").read_text()) == crop
