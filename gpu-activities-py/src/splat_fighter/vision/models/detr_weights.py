"""Loads DETR without timm, which needs torchvision: transformers has the same ResNet-50."""

import re
from pathlib import Path
from typing import Any

from safetensors.torch import load_file
from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

from .hub import UnusableModelError

_BACKBONE = "model.backbone.conv_encoder.model."
_KINDS = {"conv": "convolution", "bn": "normalization"}


def _renamed(key: str) -> str:
    if not key.startswith(_BACKBONE):
        return key
    key = key.removeprefix(_BACKBONE)
    key = re.sub(r"^(conv|bn)1", lambda m: f"embedder.embedder.{_KINDS[m[1]]}", key)
    key = re.sub(r"^layer(\d)", lambda m: f"encoder.stages.{int(m[1]) - 1}.layers", key)
    key = re.sub(r"\.(conv|bn)(\d)", lambda m: f".layer.{int(m[2]) - 1}.{_KINDS[m[1]]}", key)
    key = key.replace("downsample.0", "shortcut.convolution")
    return _BACKBONE + key.replace("downsample.1", "shortcut.normalization")


def load_detr(folder: str) -> Any:
    config = DetrConfig.from_pretrained(folder)
    weights = load_file(Path(folder) / "model.safetensors")
    if config.backbone_config.model_type == "timm_backbone":
        config.backbone_config = ResNetConfig(out_features=["stage4"])
        weights = {_renamed(key): value for key, value in weights.items()}
    model, loading = DetrForObjectDetection.from_pretrained(
        None, config=config, state_dict=weights, output_loading_info=True
    )
    if loading["missing_keys"]:
        raise UnusableModelError(f"{folder} is not a DETR on a ResNet-50.")
    return model
