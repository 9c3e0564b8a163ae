"""The best back ends that this worker can run."""

import os

from splat_fighter import nerfstudio
from splat_fighter.contracts import WORKER_NOTICE, WorkerNotice
from splat_fighter.fighters import hunyuan
from splat_fighter.worker.blobs import BlobStore

CPU_TRAINER = "cpu"


def best_trainer() -> str:
    return nerfstudio.BACKEND if nerfstudio.is_ready() else CPU_TRAINER


def post_notice(blobs: BlobStore) -> None:
    """Tells the site, which may run on another machine, which back ends it can offer."""
    notice = WorkerNotice(
        trains_on_gpu=best_trainer() != CPU_TRAINER, sculpts_on_gpu=hunyuan.is_ready()
    )
    unfinished = blobs.root / f".{WORKER_NOTICE}.{os.getpid()}"
    unfinished.write_text(notice.model_dump_json(), encoding="utf-8")
    unfinished.replace(blobs.path(WORKER_NOTICE))
