"""The worker's connection to Temporal: namespaces, TLS, keys, and a server that goes away."""

import asyncio
import json
import subprocess
from contextlib import contextmanager

import pytest
from filming import pattern_video
from worker_rig import FRAMES, ROOT, Rig, running_rig, running_workflows, start_temporal

from splat_fighter.worker.connection import tls_of

FRONT = """
import { readFileSync } from 'node:fs';
import { startTemporalFront } from './tests/cluster/support/temporal-front.ts';
const [address, folder, client] = process.argv.slice(1);
const mutual = { requestCert: true, ca: readFileSync(client) };
console.log(JSON.stringify((await startTemporalFront(address, folder, mutual)).env));
"""


@contextmanager
def front_of(address, folder):
    """It demands TLS, a client's certificate and an API key. Gives the variables that get in."""
    certificate, key = str(folder / "client.pem"), str(folder / "client.key")
    certify = [
        *("openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=client"),
        *("-out", certificate, "-keyout", key),
    ]
    subprocess.run(certify, check=True, capture_output=True)
    command = ["node", "--input-type=module", "--eval", FRONT, address, folder, certificate]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as node:
        try:
            yield json.loads(node.stdout.readline()) | {
                "TEMPORAL_TLS_CLIENT_CERT_PATH": certificate,
                "TEMPORAL_TLS_CLIENT_KEY_PATH": key,
            }
        finally:
            node.kill()


@pytest.mark.parametrize(
    ("variables", "is_secure"),
    [
        ({}, False),
        ({"TEMPORAL_API_KEY": "", "TEMPORAL_TLS": "", "TEMPORAL_TLS_CLIENT_KEY_PATH": ""}, False),
        ({"TEMPORAL_TLS": "True"}, True),
        ({"TEMPORAL_API_KEY": "key"}, True),
        ({"TEMPORAL_TLS_SERVER_NAME": "temporal.test"}, True),
        ({"TEMPORAL_API_KEY": "key", "TEMPORAL_TLS": "false"}, False),
    ],
)
def test_a_key_or_a_certificate_implies_tls(variables, is_secure):
    assert (tls_of(variables) is not None) == is_secure


def test_a_cluster_is_reached_with_certificates_and_a_key_or_else_the_cause_is_named(tmp_path):
    mistakes = {
        "Wrong key": {"TEMPORAL_API_KEY": "another"},
        "NotValidForName": {"TEMPORAL_TLS_SERVER_NAME": "another.test"},
        "missing.key": {"TEMPORAL_TLS_CLIENT_KEY_PATH": str(tmp_path / "missing.key")},
        "Cannot connect": {"TEMPORAL_TLS_CLIENT_CERT_PATH": "", "TEMPORAL_TLS_CLIENT_KEY_PATH": ""},
        "elsewhere": {"TEMPORAL_NAMESPACE": "elsewhere"},
    }

    async def run():
        async with running_rig(tmp_path / "blobs", namespace="rooms") as rig:
            with front_of(rig.address, tmp_path) as right:
                for cause, mistake in mistakes.items():
                    assert await (await rig.spawn_worker(**right | mistake)).wait() == 1
                    last = rig.entries()[-1]
                    assert last["level"] == "fatal" and cause in last["msg"]
                await rig.start_worker(**right)
                pattern_video(rig.blobs / "video", 4, "-f", "mp4")
                assert (await rig.call("selectFrames", **FRAMES))["selected"] == 10
            assert right["TEMPORAL_API_KEY"] not in str(rig.entries())

    asyncio.run(run())


def test_a_worker_outlives_its_temporal(tmp_path):
    async def run():
        server = await start_temporal()
        rig = Rig(server.client, tmp_path / "blobs")
        port = int(rig.address.rpartition(":")[2])
        try:
            async with server:
                await rig.start_worker()
            pattern_video(rig.blobs / "video", 4, "-f", "mp4")
            async with await start_temporal(port=port) as again, running_workflows(again.client):
                rig.client = again.client
                assert (await rig.call("selectFrames", **FRAMES))["selected"] == 10
            assert len(rig.logged("ready")) == 1
        finally:
            await rig.stop_workers()

    asyncio.run(run())
