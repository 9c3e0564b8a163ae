"""nerfstudio's environment, which `splat-fighter gpu` installs and the launcher names."""

import os
from pathlib import Path

from splat_fighter.cards import visible_card

VARIABLE = "SPLAT_FIGHTER_NERFSTUDIO"
METHOD = "splatfacto-arena"
_SOURCE = Path(__file__).parents[2]


def locate() -> Path | None:
    folder = os.environ.get(VARIABLE)
    return Path(folder) if folder and python_of(Path(folder)).exists() else None


def is_ready() -> bool:
    """Whether nerfstudio is installed, and a card answers now."""
    return locate() is not None and visible_card() is not None


def python_of(folder: Path) -> Path:
    return folder / "bin" / "python"


def variables_of(folder: Path) -> dict[str, str]:
    """The environment variables for that Python."""
    return {
        **os.environ,
        "PATH": os.pathsep.join([str(folder / "bin"), os.environ.get("PATH", os.defpath)]),
        "PYTHONPATH": str(_SOURCE),
        "PYTHONNOUSERSITE": "1",
        "PYTHONUNBUFFERED": "1",
        "NERFSTUDIO_METHOD_CONFIGS": f"{METHOD}={__package__}.plugin.method:SPECIFICATION",
        # nerfstudio would spend longer on compiling one small function than it could ever gain.
        "TORCH_COMPILE_DISABLE": "1",
        # gsplat compiles its kernels at their first use, by the environment's own CUDA toolkit.
        "TORCH_EXTENSIONS_DIR": str(folder / "kernels"),
        "CUDA_HOME": str(folder),
        "CPATH": str(folder / "targets" / "x86_64-linux" / "include"),
        "CC": "gcc",
        "CXX": "g++",
        "MAX_JOBS": str(_compilers()),
        # PyTorch would load the system's first, which may be too old for what this compiler builds.
        "LD_PRELOAD": " ".join(map(str, folder.glob("lib/libstdc++.so.6"))),
    }


def _compilers() -> int:
    """How many may run at once. Each takes up to 3 GiB."""
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return max(1, min(os.cpu_count() or 1, memory // (4 << 30)))
