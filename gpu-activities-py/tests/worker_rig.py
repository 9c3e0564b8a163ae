"""The real worker as a process, a real Temporal server, and a workflow that calls one activity."""

import asyncio
import inspect
import json
import os
import shutil
import signal
import subprocess
import sys
import uuid
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path

import pytest
from filming import ffmpeg, pattern_video
from temporalio import workflow
from temporalio.client import WorkflowFailureError
from temporalio.common import RetryPolicy
from temporalio.testing import WorkflowEnvironment
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from splat_fighter.contracts import RECONSTRUCTION_QUEUE

PATIENCE_SECONDS = 240
TESTS = Path(__file__).parent
ROOT = TESTS.parents[1]
FRAMES = {
    "source": "video",
    "kind": "video",
    "into": "frames",
    "maxFrames": 10,
    "longSide": 160,
    "maxSeconds": 9000,
    "maxPhotos": 500,
    "maxPhotoBytes": 10**7,
    "maxPhotoPixels": 10**7,
}


@workflow.defn
class CallActivity:
    @workflow.run
    async def run(self, name: str, request: dict, queue: str):
        return await workflow.execute_activity(
            name,
            request,
            task_queue=queue,
            start_to_close_timeout=timedelta(seconds=PATIENCE_SECONDS),
            heartbeat_timeout=timedelta(seconds=5),
            retry_policy=RetryPolicy(
                maximum_attempts=30, backoff_coefficient=1, initial_interval=timedelta(seconds=0.1)
            ),
            cancellation_type=workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
        )


class Rig:
    def __init__(self, client, blobs):
        self.client = client
        self.blobs = blobs
        self.workers = []
        self._logs = []
        self._kills = 0
        self._vmstat = blobs.with_name("vmstat")
        self._vmstat.write_text("oom_kill 0\n")

    @property
    def worker(self):
        return self.workers[-1]

    @property
    def address(self):
        return self.client.service_client.config.target_host

    async def spawn_worker(self, *wrapper, **variables):
        self._logs.append(self.blobs.with_name(f"worker-{len(self.workers)}.log"))
        with self._logs[-1].open("w") as log:
            worker = await asyncio.create_subprocess_exec(
                *(*wrapper, sys.executable, "-m", "splat_fighter.worker"),
                stdout=log,
                stderr=log,
                env={
                    **os.environ,
                    "PYTHONPATH": f"{TESTS.parent / 'src'}:{TESTS / 'low_memory'}",
                    "SPLAT_FIGHTER_TEST_VMSTAT": str(self._vmstat),
                    "SPLAT_FIGHTER_LOG_LEVEL": "info",
                    "TEMPORAL_ADDRESS": self.address,
                    "TEMPORAL_NAMESPACE": self.client.namespace,
                    "SPLAT_FIGHTER_BLOBS": str(self.blobs),
                    **variables,
                },
            )
        self.workers.append(worker)
        return worker

    async def start_worker(self, *wrapper, **variables):
        worker = await self.spawn_worker(*wrapper, **variables)
        await until(lambda: '"ready"' in self._logs[-1].read_text() or worker.returncode)
        assert worker.returncode is None, self._logs[-1].read_text()

    async def stop_workers(self):
        for worker in self.workers:
            if worker.returncode is None:
                worker.kill()
                await worker.wait()

    def entries(self):
        """Of all workers' logs. Each whole line must be JSON."""
        return [json.loads(it) for log in self._logs for it in log.read_text().split("\n")[:-1]]

    def logged(self, message):
        return [entry for entry in self.entries() if entry["msg"] == message]

    async def kill(self, program, number=signal.SIGKILL, for_memory=False):
        """The process of this rig whose command has the word. Linux counts its kills for memory."""
        await until(lambda: any(program in command for *_, command in self._table()))
        # Until it has become another program, a child looks like its parent.
        pid = min(pid for pid, _, command in self._table() if program in command)
        if for_memory:
            self._kills += 1
            self._vmstat.write_text(f"oom_kill {self._kills}\n")
        os.kill(pid, number)

    async def start(self, name, queue=RECONSTRUCTION_QUEUE, **request):
        return await self.client.start_workflow(
            CallActivity.run, args=[name, request, queue], id=str(uuid.uuid4()), task_queue="tests"
        )

    async def call(self, name, **request):
        return await (await self.start(name, **request)).result()

    async def fraction(self, handle):
        """The last heartbeat that the server has."""
        for pending in (await handle.describe()).raw_description.pending_activities:
            for beat in await self.client.data_converter.decode(pending.heartbeat_details.payloads):
                return beat["fraction"]
        return 0

    def processes(self):
        """The stage and its ffmpeg, whose arguments name this store, as (niceness, command)."""
        return [(niceness, command) for _, niceness, command in self._table()]

    def _table(self):
        table = subprocess.check_output(["ps", "-Aww", "-o", "pid=,nice=,args="], text=True)
        rows = (line.split(maxsplit=2) for line in table.splitlines() if str(self.blobs) in line)
        return [(int(pid), int(niceness), command) for pid, niceness, command in rows]

    def scratch(self, kind):
        return list((self.blobs / ".scratch" / kind).glob("*"))


async def start_temporal(**options):
    temporal = shutil.which("temporal")
    assert temporal, "The Temporal CLI must be on PATH: run the tests with `npm test`."
    return await WorkflowEnvironment.start_local(dev_server_existing_path=temporal, **options)


def running_workflows(client):
    runner = UnsandboxedWorkflowRunner()
    return Worker(client, task_queue="tests", workflows=[CallActivity], workflow_runner=runner)


@asynccontextmanager
async def running_rig(blobs, **options):
    """No reconstruction worker runs yet."""
    blobs.mkdir()
    async with (
        asyncio.timeout(2 * PATIENCE_SECONDS),
        await start_temporal(**options) as server,
        running_workflows(server.client),
    ):
        rig = Rig(server.client, blobs)
        try:
            yield rig
        finally:
            await rig.stop_workers()


async def until(condition, seconds=PATIENCE_SECONDS):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.1)


def with_bare_rig(scenario):
    """The scenario starts its own workers. Its parameters after the first are fixtures."""

    def test(tmp_path, request):
        fixtures = map(request.getfixturevalue, list(inspect.signature(scenario).parameters)[1:])

        async def run(*given):
            async with running_rig(tmp_path / "blobs") as rig:
                await scenario(rig, *given)

        asyncio.run(run(*fixtures))

    return test


def with_rig(scenario):
    async def started(rig):
        await rig.start_worker()
        await scenario(rig)

    return with_bare_rig(started)


async def failure_of(result):
    with pytest.raises(WorkflowFailureError) as raised:
        await result
    return raised.value.cause


async def start_a_long_decode(rig, **request):
    """It would take minutes: whatever ends it sooner has really ended it."""
    clip = pattern_video(rig.blobs / "clip.mp4", 10, source="color=size=160x96:rate=30")
    ffmpeg("-stream_loop", 400, "-i", clip, "-c", "copy", "-f", "mp4", rig.blobs / "video")
    handle = await rig.start("selectFrames", **FRAMES | request)
    await until(lambda: any(command.startswith("ffmpeg") for _, command in rig.processes()))
    return handle
