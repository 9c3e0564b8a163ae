"""One attempt at one stage: `python -m splat_fighter.worker.child STAGE BLOBS < request.json`."""

import os
import sys
import traceback
from pathlib import Path

from splat_fighter.contracts import RefusalDetail
from splat_fighter.progress import Progress
from splat_fighter.refusal import Refusal
from splat_fighter.worker.blobs import BlobError, BlobStore
from splat_fighter.worker.reports import Failure, Report
from splat_fighter.worker.scratch import Scratch
from splat_fighter.worker.stages import STAGES, AnyStage, Attempt

NICENESS = 10
"""The site and a running match come first."""


def main() -> None:
    os.nice(NICENESS)
    name, root = sys.argv[1:]
    # Whatever a library prints goes to the log, and not in between the reports.
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(report: Report) -> None:
        reports.write(report.model_dump_json() + "\n")

    try:
        _attempt(
            STAGES[name],
            sys.stdin.buffer.read(),
            BlobStore(Path(root)),
            lambda fraction: send(Report(fraction=fraction)),
        )
    except Refusal as refusal:
        send(Report(refusal=RefusalDetail.model_validate(refusal, from_attributes=True)))
    except Exception as error:
        traceback.print_exc()
        retryable = not isinstance(error, BlobError)
        kind = type(error).__name__
        send(Report(failure=Failure(type=kind, message=str(error)[:2000], retryable=retryable)))


def _attempt(stage: AnyStage, request_json: bytes, blobs: BlobStore, progress: Progress) -> None:
    request = stage.input.model_validate_json(request_json)
    scratch = Scratch(blobs)
    with scratch.attempt() as folder:
        out = folder / "out"
        out.mkdir()
        result = stage.run(request, Attempt(blobs, out, scratch.kept(request.into), progress))
        blobs.publish(out, result.model_dump_json(), request.into)


if __name__ == "__main__":
    main()
