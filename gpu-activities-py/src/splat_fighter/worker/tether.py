"""A child process that cannot outlive its purpose or its parent."""

import asyncio
import os
import signal
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

WATCHDOG = "read -r _; kill -s KILL 0"
"""Waits on a pipe that only the parent holds, then ends its own process group.

The pipe closes even when the parent is killed outright, on any POSIX system. A thread in the child
could not be relied on for this: native code may hold the interpreter for minutes.
"""
DYING_SECONDS = 5.0
"""How long to wait for the killed. Where nobody reaps orphans, they seem to stay."""


@asynccontextmanager
async def tethered(
    command: list[str], variables: dict[str, str], errors: int
) -> AsyncIterator[Process]:
    """Runs `command` with piped input and output. It and all it started end with the block."""
    watchdog = await asyncio.create_subprocess_exec(
        "/bin/sh", "-c", WATCHDOG, stdin=PIPE, stdout=DEVNULL, process_group=0
    )
    child = None
    try:
        child = await asyncio.create_subprocess_exec(
            *command,
            env=variables,
            stdin=PIPE,
            stdout=PIPE,
            stderr=errors,
            process_group=watchdog.pid,
        )
        yield child
    finally:
        with suppress(ProcessLookupError):
            os.killpg(watchdog.pid, signal.SIGKILL)
        await watchdog.communicate()
        if child is not None:
            await child.wait()
        await _until_gone(watchdog.pid)


async def _until_gone(group: int) -> None:
    """A killed model takes a while to give back its memory, which the next stage counts on."""
    with suppress(TimeoutError, ProcessLookupError, PermissionError):
        async with asyncio.timeout(DYING_SECONDS):
            while True:
                os.killpg(group, 0)
                await asyncio.sleep(0.02)
