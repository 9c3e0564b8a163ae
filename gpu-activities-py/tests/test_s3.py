import json
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import boto3
import pytest
from worker_rig import FRAMES, ROOT, until, with_bare_rig

from splat_fighter.worker import s3
from splat_fighter.worker.blobs import BlobError, StoreOutageError
from splat_fighter.worker.s3 import S3Store

SERVE = """
import { startS3 } from './tests/support/s3.ts';
const { env, stop } = await startS3();
console.log(JSON.stringify(env));
process.stdin.on('end', stop).resume();
"""
PUBLISH = """
import { BucketStore, bucketAccess } from './server/storage/bucket.ts';
const store = new BucketStore(bucketAccess(process.env));
const [key, folder] = process.argv.slice(1);
await store.publish(key, folder);
"""
NAMES = ("a", "b", "deep/c")


@pytest.fixture(scope="module")
def bucket():
    """A real SeaweedFS, named in this process's environment and so in the workers'."""
    command = ["node", "--input-type=module", "--eval", SERVE]
    with (
        subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as node,
        pytest.MonkeyPatch.context() as patch,
    ):
        env = json.loads(node.stdout.readline()) | {"AWS_EC2_METADATA_DISABLED": "true"}
        for name, value in env.items():
            patch.setenv(name, value)
        server = boto3.Session().resource("s3", env["AWS_REGION"], endpoint_url=env["S3_ENDPOINT"])
        yield server.Bucket(env["S3_BUCKET"])


def keys(bucket, prefix):
    found = (each.key for each in bucket.objects.filter(Prefix=prefix))
    return {key.removeprefix(prefix) for key in found if not key.endswith("/")}


def read(bucket, key):
    return bucket.Object(key).get()["Body"].read()


def folder_of(tmp_path, author):
    (tmp_path / author / "deep").mkdir(parents=True)
    for name in NAMES:
        (tmp_path / author / name).write_text(author)
    return tmp_path / author


def authors(store, key):
    folder = store.existing(key)
    files = {str(it.relative_to(folder)): it for it in folder.rglob("*") if it.is_file()}
    assert files.keys() == {*NAMES, "result.json"}
    return {file.read_text() for file in files.values()}


@pytest.mark.parametrize("key", ["race/1", "race/2"])
def test_of_racing_publishers_one_wins_whole(bucket, tmp_path, key):
    line = threading.Barrier(4, timeout=60)

    class Racer(S3Store):
        def _claim(self, folder, attempt):
            line.wait()
            super()._claim(folder, attempt)

    def race(store, author):
        store.publish(folder_of(tmp_path, author), author, key)
        return store.saved_result(key)

    stores = [Racer(tmp_path / "downloads", bucket.name) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        [winner] = set(pool.map(race, stores, "wxyz"))
    store = S3Store(tmp_path / "downloads", bucket.name)
    store.publish(folder_of(tmp_path, "late"), "late", key)
    assert authors(store, key) == {winner}
    assert keys(bucket, f"{key}/") == {*NAMES, "result.json", ".claim"}


def test_a_dead_publisher_counts_only_after_its_claim(bucket, tmp_path):
    store = S3Store(tmp_path / "downloads", bucket.name)
    for author in ("unclaimed", "claimed"):
        for name in (*NAMES, "result.json"):
            bucket.put_object(Key=f"dead/.staged/{author}/{name}", Body=author)
    assert store.saved_result("dead") is None
    with pytest.raises(BlobError):
        store.existing("dead")

    bucket.put_object(Key="dead/.claim", Body="claimed")
    bucket.put_object(Key="dead/a", Body="claimed")
    assert store.saved_result("dead") == "claimed"
    assert authors(S3Store(tmp_path / "again", bucket.name), "dead") == {"claimed"}
    assert keys(bucket, "dead/.staged/") == set()


def test_python_and_typescript_respect_each_others_claims(bucket, tmp_path):
    class Dying(S3Store):
        def _claim(self, folder, attempt):
            super()._claim(folder, attempt)
            raise SystemExit

    python, typescript = folder_of(tmp_path, "python"), folder_of(tmp_path, "typescript")
    (typescript / "result.json").write_text("typescript")
    with pytest.raises(SystemExit):
        Dying(tmp_path / "downloads", bucket.name).publish(python, "python", "both/python")
    store = S3Store(tmp_path / "downloads", bucket.name)
    for first in ("python", "typescript"):
        command = ["node", "--input-type=module", "--eval", PUBLISH, f"both/{first}", typescript]
        subprocess.run(command, cwd=ROOT, check=True)
        assert keys(bucket, f"both/{first}/") == {*NAMES, "result.json", ".claim"}
        store.publish(python, "python", f"both/{first}")
        assert authors(store, f"both/{first}") == {first}


def test_finished_work_waits_for_a_store_that_is_away(bucket, tmp_path, monkeypatch):
    store, pauses = S3Store(tmp_path / "downloads", bucket.name), []
    with monkeypatch.context() as patch:
        patch.setenv("AWS_SECRET_ACCESS_KEY", "wrong")
        refused = S3Store(tmp_path / "downloads", bucket.name)
    with pytest.raises(StoreOutageError, match=r"turned the worker down \(SignatureDoesNotMatch"):
        refused.saved_result("patient")

    def come_back(seconds):
        pauses.append(seconds)
        refused._s3 = store._s3

    monkeypatch.setattr(s3, "time", SimpleNamespace(sleep=come_back))
    refused.publish(folder_of(tmp_path, "patient"), "patient", "patient")
    assert len(pauses) == 1 and authors(store, "patient") == {"patient"}


def test_a_restored_folder_needs_no_claim_and_is_fetched_once(bucket, tmp_path):
    store = S3Store(tmp_path, bucket.name)
    bucket.put_object(Key="restored/result.json", Body="saved")
    assert store.saved_result("restored") == "saved"
    assert store.saved_result("restore") is None
    store.existing("restored")
    bucket.Object("restored/result.json").delete()
    assert store.existing("restored/result.json").read_text() == "saved"


@with_bare_rig
async def test_an_outage_is_named_and_is_no_fault(rig, bucket):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        await rig.start_worker(S3_ENDPOINT=f"http://127.0.0.1:{closed.getsockname()[1]}")
        await rig.start("selectFrames", **FRAMES)
        await until(lambda: rig.logged("failed") and rig.logged("the notice could not be written"))
    failure = rig.logged("failed")[0]
    assert failure["error"] == "The worker cannot reach the S3 store (EndpointConnectionError)."
    assert (failure["kind"], failure["faults"]) == ("outage", 0)


@with_bare_rig
async def test_a_video_is_trained_through_s3_and_smaller_when_memory_is_short(rig, bucket):
    bucket.upload_file(str(ROOT / "public/samples/dorm.mp4"), "video")
    await rig.start_worker()
    [notice] = keys(bucket, "workers/")
    frames = await rig.call("selectFrames", **FRAMES | {"maxFrames": 30, "longSide": 480})
    poses = await rig.call("solvePoses", frames=frames["frames"], into="poses")
    assert poses["registered"] == len(keys(bucket, f"{poses['capture']}/images/")) == 30

    training = {"capture": poses["capture"], "splatCap": 4000, "longSide": 128, "cpuSeconds": 2}
    draft = await rig.call("trainSplats", **training, start=None, preview="a.jpg", into="draft")
    assert read(bucket, "a.jpg").startswith(b"\xff\xd8")
    assert draft["count"] > 2000 and "notes" not in draft

    handle = await rig.start(
        "trainSplats", **training, start=draft["splats"], preview="b.jpg", into="final"
    )
    await rig.kill("worker.child", for_memory=True)
    final = await handle.result()
    assert final["count"] <= 2000 and "short of memory" in final["notes"][0]
    assert json.loads(read(bucket, "final/result.json")) == final
    assert [path for path in rig.blobs.rglob("*") if path.is_file()] == []

    assert json.loads(read(bucket, f"workers/{notice}"))["queues"] == ["reconstruction"]
    rig.worker.terminate()
    assert await rig.worker.wait() == 0 and keys(bucket, "workers/") == set()
