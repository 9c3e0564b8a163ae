"""What the plug-in tells the back end. Both environments import this."""

import re
from typing import NamedTuple

RESULT = "splat.ply"
"""In the run's folder, in nerfstudio's axes and scale."""

_LINE = re.compile(r"Trained (\d+) steps, with at most (\d+) splats")


class Report(NamedTuple):
    steps: int
    most_splats: int
    """That any step has had."""


def write_report(report: Report) -> str:
    return f"Trained {report.steps} steps, with at most {report.most_splats} splats"


def parse_report(line: str) -> Report | None:
    found = _LINE.search(line)
    return Report(int(found[1]), int(found[2])) if found else None
