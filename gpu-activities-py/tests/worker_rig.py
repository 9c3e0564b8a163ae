"""The real worker as a process, a real Temporal server, and a workflow that calls one activity."""

import asyncio
import os
import shutil
import subprocess
import sys
import uuid
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.testing import WorkflowEnvironment
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from splat_fighter.contracts import RECONSTRUCTION_QUEUE

PATIENCE_SECONDS = 240


@workflow.defn
class CallActivity:
    @workflow.run
    async def run(self, name: str, request: dict):
        return await workflow.execute_activity(
            name,
            request,
            task_queue=RECONSTRUCTION_QUEUE,
            start_to_close_timeout=timedelta(seconds=PATIENCE_SECONDS),
            heartbeat_timeout=timedelta(seconds=5),
            retry_policy=RetryPolicy(maximum_attempts=3, initial_interval=timedelta(seconds=0.1)),
            cancellation_type=workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
        )


class Rig:
    def __init__(self, client, blobs):
        self.client = client
        self.blobs = blobs
        self.worker = None

    async def start_worker(self):
        self.worker = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "splat_fighter.worker"),
            stdout=subprocess.PIPE,
            env={
                **os.environ,
                "PYTHONPATH": str(Path(__file__).parents[1] / "src"),
                "TEMPORAL_ADDRESS": self.client.service_client.config.target_host,
                "TEMPORAL_NAMESPACE": self.client.namespace,
                "SPLAT_FIGHTER_BLOBS": str(self.blobs),
            },
        )
        assert b"ready" in await self.worker.stdout.readline()

    async def start(self, name, **request):
        return await self.client.start_workflow(
            CallActivity.run, args=[name, request], id=str(uuid.uuid4()), task_queue="tests"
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
        table = subprocess.check_output(["ps", "-Aww", "-o", "nice=,args="], text=True)
        rows = (line.split(maxsplit=1) for line in table.splitlines() if str(self.blobs) in line)
        return [(int(niceness), command) for niceness, command in rows]

    def scratch(self, kind):
        return list((self.blobs / ".scratch" / kind).glob("*"))


@asynccontextmanager
async def running_rig(blobs):
    temporal = shutil.which("temporal")
    assert temporal, "The Temporal CLI must be on PATH: run the tests with `npm test`."
    async with (
        asyncio.timeout(2 * PATIENCE_SECONDS),
        await WorkflowEnvironment.start_local(dev_server_existing_path=temporal) as server,
        Worker(
            server.client,
            task_queue="tests",
            workflows=[CallActivity],
            workflow_runner=UnsandboxedWorkflowRunner(),
        ),
    ):
        rig = Rig(server.client, blobs)
        try:
            await rig.start_worker()
            yield rig
        finally:
            if rig.worker and rig.worker.returncode is None:
                rig.worker.kill()
                await rig.worker.wait()


async def until(condition, seconds=PATIENCE_SECONDS):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.1)
