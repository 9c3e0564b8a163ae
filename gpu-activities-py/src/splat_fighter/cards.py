"""Which NVIDIA card this process may use."""

import os
import re
import subprocess

VARIABLE = "CUDA_VISIBLE_DEVICES"
DRIVER_SECONDS = 20
_LISTED = re.compile(r"^(?:GPU (\d+):| +MIG ).*\(UUID: (\S+)\)", re.MULTILINE)


def visible_card() -> str | None:
    """The UUID of the first that the variable allows, if it answers now.

    A number would not tell cards apart: each container calls its own card 0.
    """
    wanted = os.environ.get(VARIABLE, "0").partition(",")[0].strip()
    if not wanted:
        return None
    try:
        listing = subprocess.check_output(["nvidia-smi", "-L"], text=True, timeout=DRIVER_SECONDS)
    except (OSError, subprocess.SubprocessError):
        return None
    cards: list[tuple[str, str]] = _LISTED.findall(listing)
    return next((uuid for index, uuid in cards if index == wanted or uuid.startswith(wanted)), None)
