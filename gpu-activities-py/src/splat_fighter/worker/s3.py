"""The blob store in an S3 bucket: a key is an object's, and a folder is a prefix.

S3 cannot rename. An attempt uploads folder K to `K/.staged/<attempt>/`, and tries to create
`K/.claim` with its name. Whoever then finds the claim settles it, by copying that attempt's objects
into place. The TypeScript side does the same.
"""

import os
import sys
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import boto3
from boto3.exceptions import Boto3Error, S3UploadFailedError
from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from splat_fighter.worker.blobs import RESULT, BlobError, BlobStore, StoreOutageError, names_of

TRANSFERS = 8
PARTS = TransferConfig(max_concurrency=4, preferred_transfer_client="classic")
WATCH_SECONDS = 0.5
CONFLICT_SECONDS = (0.1, 0.5, 2.0)
"""S3 asks for another try when two conditional writes meet."""
OUTAGE_SECONDS = (2.0, 4.0, 8.0, 16.0, 30.0, 60.0)
"""Finished work waits this long for the store, since the next attempt would have to redo it."""
_ABSENT = ("NoSuchKey", "404")


class S3Store(BlobStore):
    """`root` holds this store's downloads, and is the caller's to remove."""

    def __init__(self, root: Path, bucket: str) -> None:
        super().__init__(root)
        self._bucket = bucket
        self._fetched: set[Path] = set()
        endpoint = os.environ.get("S3_ENDPOINT") or None
        config = Config(
            s3={"addressing_style": "path" if endpoint else "auto"},
            connect_timeout=5,
            read_timeout=120,
            retries={"mode": "standard", "total_max_attempts": 3},
            max_pool_connections=TRANSFERS * PARTS.max_request_concurrency,
            # Not every S3 server knows the newer checksums.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        region = os.environ.get("AWS_REGION") or "us-east-1"
        session = boto3.Session(region_name=region)
        self._s3 = session.client("s3", endpoint_url=endpoint, config=config)

    def existing(self, key: str) -> Path:
        path = self.path(key)
        if self._fetched.isdisjoint([path, *path.parents]):
            with _reaching():
                _each(self._download, [key] if self._has(key) else self._visible(key))
            self._fetched.add(path)
        if not path.exists():
            raise BlobError(f"There is no blob {key!r} in the S3 bucket.")
        return path

    def saved_result(self, into: str) -> str | None:
        with _reaching():
            if not self._is_published(into):
                return None
            result = self._read(f"{into}/{RESULT}")
        if result is None:
            raise BlobError(f"There is no blob '{into}/{RESULT}' in the S3 bucket.")
        return result

    def publish(self, folder: Path, result: str, into: str) -> None:
        (folder / RESULT).write_text(result, encoding="utf-8")
        for pause in OUTAGE_SECONDS:
            try:
                return self._publish(folder, into)
            except StoreOutageError as outage:
                print(f"{into} is not published yet. {outage}", file=sys.stderr)
                time.sleep(pause)
        return self._publish(folder, into)

    def _publish(self, folder: Path, into: str) -> None:
        attempt = uuid.uuid4().hex

        def upload(file: Path) -> None:
            key = f"{into}/.staged/{attempt}/{file.relative_to(folder).as_posix()}"
            self._s3.upload_file(str(file), self._bucket, key, Config=PARTS)

        with _reaching():
            if not self._is_published(into):
                _each(upload, filter(Path.is_file, folder.rglob("*")))
                self._claim(into, attempt)
                self._settle(into)

    def replace(self, key: str, content: bytes) -> None:
        with _reaching():
            self._s3.put_object(Bucket=self._bucket, Key=key, Body=content)

    def remove(self, key: str) -> None:
        with _reaching():
            self._s3.delete_object(Bucket=self._bucket, Key=key)

    @contextmanager
    def replaceable(self, key: str) -> Iterator[Path]:
        ended = threading.Event()

        def mirror(path: Path) -> None:
            sent, is_last = b"", False
            while not is_last:
                is_last = ended.wait(WATCH_SECONDS)
                try:
                    if path.exists() and (content := path.read_bytes()) != sent:
                        self.replace(key, content)
                        sent = content
                except StoreOutageError as outage:
                    print(f"{key} is not up to date. {outage}", file=sys.stderr)

        with super().replaceable(key) as path, ThreadPoolExecutor(1) as thread:
            thread.submit(mirror, path)
            try:
                yield path
            finally:
                ended.set()

    def _is_published(self, folder: str) -> bool:
        names_of(folder)
        # In this order: objects that appear after the claim was missed may be only a part.
        has_objects = bool(self._visible(folder))
        return self._settle(folder) or has_objects

    def _claim(self, folder: str, attempt: str) -> None:
        for pause in (*CONFLICT_SECONDS, None):
            try:
                self._s3.put_object(
                    Bucket=self._bucket, Key=f"{folder}/.claim", Body=attempt, IfNoneMatch="*"
                )
                return
            except ClientError as error:
                if _code(error) == "PreconditionFailed":
                    return
                if _code(error) != "ConditionalRequestConflict" or pause is None:
                    raise
                time.sleep(pause)

    def _settle(self, folder: str) -> bool:
        """Whether there is a claim. If so, the folder is whole afterwards."""
        attempt = self._read(f"{folder}/.claim")
        if attempt is None:
            return False
        staged, claimed = self._list(f"{folder}/.staged/"), f"{folder}/.staged/{attempt}/"

        def copy(key: str) -> None:
            try:
                self._s3.copy_object(
                    Bucket=self._bucket,
                    Key=f"{folder}/{key.removeprefix(claimed)}",
                    CopySource={"Bucket": self._bucket, "Key": key},
                )
            except ClientError:
                # A source is deleted only by somebody who has copied them all.
                if self._has(key):
                    raise

        _each(copy, (key for key in staged if key.startswith(claimed)))
        _each(self.remove, staged)
        return True

    def _list(self, prefix: str) -> list[str]:
        pages = self._s3.get_paginator("list_objects_v2").paginate(
            Bucket=self._bucket, Prefix=prefix
        )
        keys = (entry["Key"] for page in pages for entry in page.get("Contents", ()))
        return [key for key in keys if not key.endswith("/")]

    def _visible(self, folder: str) -> list[str]:
        return [key for key in self._list(f"{folder}/") if "/." not in key]

    def _has(self, key: str) -> bool:
        """By a listing: some servers answer a HEAD of a folder as if it were an object."""
        page = self._s3.list_objects_v2(Bucket=self._bucket, Prefix=key, MaxKeys=1)
        return any(entry["Key"] == key for entry in page.get("Contents", ()))

    def _read(self, key: str) -> str | None:
        try:
            return self._s3.get_object(Bucket=self._bucket, Key=key)["Body"].read().decode()
        except ClientError as error:
            if _code(error) in _ABSENT:
                return None
            raise

    def _download(self, key: str) -> None:
        path = self.path(key)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._s3.download_file(self._bucket, key, str(path), Config=PARTS)


def _each[Item](work: Callable[[Item], None], items: Iterable[Item]) -> None:
    with ThreadPoolExecutor(TRANSFERS) as pool:
        list(pool.map(work, items))


def _code(error: ClientError) -> str:
    return error.response.get("Error", {}).get("Code", "")


@contextmanager
def _reaching() -> Iterator[None]:
    """The SDK's own messages hold addresses, and this one is shown to users."""
    try:
        yield
    except (ClientError, BotoCoreError, Boto3Error) as error:
        # An upload wraps the server's answer.
        answer = error.__context__ if isinstance(error, S3UploadFailedError) else error
        if isinstance(answer, ClientError):
            message = f"The S3 store turned the worker down ({_code(answer)})."
        else:
            message = f"The worker cannot reach the S3 store ({type(error).__name__})."
        raise StoreOutageError(message) from None
