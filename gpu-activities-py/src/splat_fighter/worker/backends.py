"""The back ends that this worker can run."""

import os
from pathlib import Path

from splat_fighter import nerfstudio
from splat_fighter.fighters import hunyuan

CPU_TRAINER = "cpu"
GPU_TRAINING = f"train: {nerfstudio.BACKEND}"
GPU_SCULPTING = "likeness: Hunyuan3D"
_ENVIRONMENTS = {
    "props: PyTorch": "SPLAT_FIGHTER_VISION",
    "fighters: Blender": "SPLAT_FIGHTER_BLENDER",
    "keypoints: MediaPipe": "SPLAT_FIGHTER_KEYPOINTS",
}


def best_trainer() -> str:
    return nerfstudio.BACKEND if nerfstudio.is_ready() else CPU_TRAINER


def installed_backends() -> list[str]:
    return [
        "poses: colmap",
        f"train: {CPU_TRAINER}",
        *([GPU_TRAINING] if nerfstudio.is_ready() else []),
        *([GPU_SCULPTING] if hunyuan.is_ready() else []),
        *(name for name, variable in _ENVIRONMENTS.items() if _has_python(variable)),
    ]


def _has_python(variable: str) -> bool:
    folder = os.environ.get(variable)
    return bool(folder and Path(folder, "bin", "python").exists())
