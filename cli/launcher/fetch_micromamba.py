"""Installs conda-forge's micromamba into FOLDER/environment, with the system's own Python."""

import asyncio
import os
import sys
from pathlib import Path

from rattler import Gateway, VirtualPackage, install, solve


async def fetch(folder: Path) -> None:
    records = await solve(
        ["conda-forge"],
        ["micromamba"],
        gateway=Gateway(cache_dir=folder / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(
        records, folder / "environment", cache_dir=folder / "packages", show_progress=False
    )


if __name__ == "__main__":
    asyncio.run(fetch(Path(sys.argv[1])))
    # Rattler's native threads can outlive the interpreter and crash its shutdown.
    os._exit(0)
