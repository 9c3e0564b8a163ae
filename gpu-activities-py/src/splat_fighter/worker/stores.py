"""Which blob store the environment names."""

import os
from pathlib import Path

from splat_fighter.worker.blobs import BlobStore


def open_store(root: Path, downloads: Path) -> BlobStore:
    """The folder `root`, unless there is a bucket. Its files are then fetched to `downloads`."""
    if bucket := os.environ.get("S3_BUCKET"):
        from splat_fighter.worker.s3 import S3Store

        return S3Store(downloads, bucket)
    return BlobStore(root)
