"""Lets a test keep the system's count of kills for memory, since it cannot cause a real one."""

import os
from pathlib import Path

from splat_fighter import memory

memory.VMSTAT = Path(os.environ["SPLAT_FIGHTER_TEST_VMSTAT"])
memory.KILLS_AT_START = memory.kills_for_memory()
