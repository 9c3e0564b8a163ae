"""One JSON object a line on standard output, as pino writes them."""

import json
import logging
import os
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

NAME = "reconstruction-worker"
LAST_LINES = 5
_LEVELS = {"WARNING": "warn", "CRITICAL": "fatal"}
_THRESHOLDS = {
    "warn": logging.WARNING,
    "error": logging.ERROR,
    "fatal": logging.CRITICAL,
    "silent": logging.CRITICAL + 1,
}


class _Pino(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        entry = {
            "level": _LEVELS.get(record.levelname, record.levelname.lower()),
            "time": time.replace("+00:00", "Z"),
            "name": NAME,
            "msg": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            entry["stack"] = self.formatException(record.exc_info)
        return json.dumps(entry, separators=(",", ":"), default=str)


def start_logging() -> None:
    threshold = _THRESHOLDS.get(os.environ.get("SPLAT_FIGHTER_LOG_LEVEL", ""), logging.INFO)
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(_Pino())
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING))
    logging.captureWarnings(True)
    logging.getLogger(NAME).setLevel(threshold)
    logging.getLogger(f"{NAME}.always").setLevel(logging.INFO)
    sys.excepthook = lambda _, error, __: logging.critical(str(error), exc_info=error)


def announce(message: str, **fields: object) -> None:
    """At any level, for the launcher, which waits for it."""
    logging.getLogger(f"{NAME}.always").info(message, extra={"fields": fields})


def log(message: str, level: int = logging.INFO, **fields: object) -> None:
    logging.getLogger(NAME).log(level, message, extra={"fields": fields})


@contextmanager
def logged_output(**fields: object) -> Iterator[tuple[int, deque[str]]]:
    """A descriptor for a child to write to, and the last lines that came through it."""
    reading, writing = os.pipe()
    last_lines: deque[str] = deque(maxlen=LAST_LINES)

    def relay() -> None:
        with os.fdopen(reading, errors="replace") as lines:
            for line in filter(None, map(str.rstrip, lines)):
                last_lines.append(line)
                log("output", logging.INFO, line=line, **fields)

    thread = threading.Thread(target=relay, daemon=True)
    thread.start()
    try:
        yield writing, last_lines
    finally:
        os.close(writing)
        thread.join(timeout=0.5)
