"""One attempt at one stage: `python -m splat_fighter.worker.child STAGE BLOBS SHARE < request`."""

import errno
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from splat_fighter.contracts import ActivityOutput, RefusalDetail
from splat_fighter.refusal import Refusal
from splat_fighter.worker.attempt import Attempt
from splat_fighter.worker.failures import failure_of, is_of_a_full_disk
from splat_fighter.worker.reports import Report
from splat_fighter.worker.scratch import Scratch
from splat_fighter.worker.stages import STAGES, AnyStage
from splat_fighter.worker.stores import open_store

NICENESS = 10
"""The site and a running match come first."""
FIRST_TO_BE_KILLED = "1000"
"""When memory runs out: a stage is tried again smaller, and the database is not."""
EVIDENCE = "evidence.jpg"


def main() -> None:
    os.nice(NICENESS)
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text(FIRST_TO_BE_KILLED)
    name, root, share = sys.argv[1:]
    # Whatever a library prints goes to the log, and not in between the reports.
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(report: Report) -> None:
        reports.write(report.model_dump_json() + "\n")

    try:
        _attempt(STAGES[name], sys.stdin.buffer.read(), Scratch(Path(root)), float(share), send)
    except Exception as error:
        send(Report(failure=failure_of(error)))


def _attempt(
    stage: AnyStage,
    request_json: bytes,
    scratch: Scratch,
    share: float,
    send: Callable[[Report], None],
) -> None:
    request = stage.input.model_validate_json(request_json)

    def check_space() -> None:
        """Not all libraries tell of a failed write, and what they left must not be believed."""
        if scratch.is_full():
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def progress(fraction: float) -> None:
        check_space()
        send(Report(fraction=fraction))

    with scratch.attempt() as folder:
        os.environ["TMPDIR"] = tempfile.tempdir = str(folder)
        attempt = Attempt(
            open_store(scratch.root, downloads=folder / "blobs"),
            out=folder / "out",
            scratch=folder,
            kept=scratch.kept(request.into),
            progress=progress,
            share=share,
        )
        attempt.out.mkdir()
        try:
            result = stage.run(request, attempt)
        except Refusal as refusal:
            if is_of_a_full_disk(refusal):
                raise
            check_space()
            send(Report(refusal=_with_evidence(refusal, attempt, request.into)))
        else:
            check_space()
            attempt.blobs.publish(attempt.out, _with_notes(result, attempt.notes), request.into)


def _with_notes(result: ActivityOutput, notes: list[str]) -> str:
    if not notes:
        return result.model_dump_json()
    fields = result.model_dump(mode="json")
    return json.dumps(fields | {"notes": [*fields.get("notes", ()), *notes]})


def _with_evidence(refusal: Refusal, attempt: Attempt, into: str) -> RefusalDetail:
    """Publishes the refusal's picture beside `into`, which itself stays absent."""
    key = f"{into}-refusal"
    detail = RefusalDetail(
        cause=refusal.cause,
        message=" ".join([refusal.message, *attempt.notes]),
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
