"""Queues, the card's lock, and notices."""

import asyncio
import json
import os
import socket

import pytest
from filming import pattern_video
from worker_rig import FRAMES, start_a_long_decode, until, with_bare_rig

from splat_fighter.cards import visible_card
from splat_fighter.contracts import GPU_QUEUE, RECONSTRUCTION_QUEUE
from splat_fighter.worker.queues import chosen_queues, turn_on

LISTING = """\
GPU 0: NVIDIA H100 80GB HBM3 (UUID: GPU-aa-00)
GPU 1: NVIDIA H100 80GB HBM3 (UUID: GPU-bb-11)
  MIG 1g.10gb     Device  0: (UUID: MIG-cc-22)
"""


@pytest.fixture
def cards(tmp_path, monkeypatch):
    """A stand-in for the driver's tool, which only a machine with an NVIDIA card has."""
    tool = tmp_path / "nvidia-smi"
    tool.write_text(f"#!/bin/sh\nprintf '{LISTING}'\n")
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setenv("SPLAT_FIGHTER_GPU_LOCKS", str(tmp_path / "locks"))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    return tool


def notices(rig):
    return [json.loads(path.read_text()) for path in (rig.blobs / "workers").glob("*.json")]


@pytest.mark.parametrize(
    ("visible", "card"),
    [
        ("1,0", "GPU-bb-11"),
        ("GPU-aa", "GPU-aa-00"),
        ("MIG-cc-22", "MIG-cc-22"),
        *((none, None) for none in ("", "-1", "2")),
    ],
)
def test_the_first_visible_card_is_known_by_its_uuid(cards, monkeypatch, visible, card):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert visible_card() == card


def test_the_setting_or_else_the_back_ends_choose_the_queues(cards, monkeypatch):
    def chosen(setting, hunyuan=""):
        monkeypatch.setenv("SPLAT_FIGHTER_QUEUES", setting)
        monkeypatch.setenv("SPLAT_FIGHTER_HUNYUAN", hunyuan)
        return chosen_queues()

    monkeypatch.setenv("SPLAT_FIGHTER_NERFSTUDIO", "")
    assert chosen("") == chosen("cpu", "installed") == [RECONSTRUCTION_QUEUE]
    assert chosen("", "installed") == chosen("gpu, cpu") == [RECONSTRUCTION_QUEUE, GPU_QUEUE]
    with pytest.raises(ValueError, match="not tpu"):
        chosen("cpu,tpu")
    cards.write_text("#!/bin/sh\nexit 9\n")
    assert chosen("", "installed") == [RECONSTRUCTION_QUEUE]


def test_only_the_gpu_queue_sees_a_card(cards):
    async def variables(queue):
        async with turn_on(queue) as changed:
            return changed

    assert asyncio.run(variables(GPU_QUEUE)) == {"CUDA_VISIBLE_DEVICES": "GPU-aa-00"}
    assert asyncio.run(variables(RECONSTRUCTION_QUEUE)) == {"CUDA_VISIBLE_DEVICES": ""}


@with_bare_rig
async def test_two_workers_take_turns_on_one_card(rig, cards):
    await rig.start_worker(SPLAT_FIGHTER_QUEUES="gpu")
    await rig.start_worker(SPLAT_FIGHTER_QUEUES="cpu,gpu", CUDA_VISIBLE_DEVICES="GPU-aa")
    first = await start_a_long_decode(rig, queue=GPU_QUEUE)
    short = FRAMES | {"source": pattern_video(rig.blobs / "short", 4, "-f", "mp4").name}
    second = await rig.start("selectFrames", GPU_QUEUE, **short | {"into": "second"})
    await rig.call("selectFrames", **short | {"into": "beside"})

    async def beats_while_waiting():
        pending = (await second.describe()).raw_description.pending_activities
        return any(
            it.last_heartbeat_time.seconds > it.last_started_time.seconds + 1 for it in pending
        )

    while not await beats_while_waiting():
        await asyncio.sleep(0.2)
    assert {line["key"] for line in rig.logged("making")} == {"frames", "beside"}
    await until(lambda: sorted(it["doing"] for it in notices(rig)) == [[], ["frames"]], seconds=20)
    await first.cancel()
    assert (await second.result())["selected"] == 10


@with_bare_rig
async def test_a_restart_replaces_the_notice_and_a_clean_stop_removes_it(rig, cards):
    variables = {
        "SPLAT_FIGHTER_QUEUES": "cpu",
        "SPLAT_FIGHTER_HUNYUAN": "installed",
        "SPLAT_FIGHTER_BLENDER": str(rig.blobs / "missing"),
    }
    await rig.start_worker(**variables)
    await rig.stop_workers()
    await rig.start_worker(**variables)
    [notice] = notices(rig)
    assert (notice["name"], notice["queues"]) == (socket.gethostname(), [RECONSTRUCTION_QUEUE])
    assert {"poses: colmap", "train: cpu", "likeness: Hunyuan3D"} <= set(notice["backends"])
    assert "fighters: Blender" not in notice["backends"] and not notice["sculptsOnGpu"]
    rig.worker.terminate()
    assert await rig.worker.wait() == 0 and notices(rig) == []

    await rig.start_worker(**variables | {"SPLAT_FIGHTER_QUEUES": ""})
    assert [it["sculptsOnGpu"] for it in notices(rig)] == [True]
