"""One attempt at one stage: `python -m splat_fighter.worker.child STAGE BLOBS < request.json`."""

import os
import shutil
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from splat_fighter.contracts import RefusalDetail
from splat_fighter.refusal import Refusal
from splat_fighter.worker.attempt import Attempt
from splat_fighter.worker.blobs import BlobError, BlobStore
from splat_fighter.worker.reports import Failure, Report
from splat_fighter.worker.scratch import Scratch
from splat_fighter.worker.stages import STAGES, AnyStage

NICENESS = 10
"""The site and a running match come first."""
EVIDENCE = "evidence.jpg"


def main() -> None:
    os.nice(NICENESS)
    name, root = sys.argv[1:]
    # Whatever a library prints goes to the log, and not in between the reports.
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(report: Report) -> None:
        reports.write(report.model_dump_json() + "\n")

    try:
        _attempt(STAGES[name], sys.stdin.buffer.read(), BlobStore(Path(root)), send)
    except Exception as error:
        traceback.print_exc()
        retryable = not isinstance(error, BlobError)
        kind = type(error).__name__
        send(Report(failure=Failure(type=kind, message=str(error)[:2000], retryable=retryable)))


def _attempt(
    stage: AnyStage, request_json: bytes, blobs: BlobStore, send: Callable[[Report], None]
) -> None:
    request = stage.input.model_validate_json(request_json)
    scratch = Scratch(blobs)
    with scratch.attempt() as folder:
        attempt = Attempt(
            blobs,
            out=folder / "out",
            scratch=folder,
            kept=scratch.kept(request.into),
            progress=lambda fraction: send(Report(fraction=fraction)),
        )
        attempt.out.mkdir()
        try:
            result = stage.run(request, attempt)
        except Refusal as refusal:
            send(Report(refusal=_with_evidence(refusal, attempt, request.into)))
        else:
            blobs.publish(attempt.out, result.model_dump_json(), request.into)


def _with_evidence(refusal: Refusal, attempt: Attempt, into: str) -> RefusalDetail:
    """Publishes the refusal's picture beside `into`, which itself stays absent."""
    key = f"{into}-refusal"
    detail = RefusalDetail(
        cause=refusal.cause,
        message=refusal.message,
        advice=refusal.advice,
        evidence=None if refusal.evidence is None else f"{key}/{EVIDENCE}",
    )
    if refusal.evidence is not None:
        folder = attempt.scratch / "refusal"
        folder.mkdir()
        shutil.copyfile(refusal.evidence, folder / EVIDENCE)
        attempt.blobs.publish(folder, detail.model_dump_json(), key)
    return detail


if __name__ == "__main__":
    main()
