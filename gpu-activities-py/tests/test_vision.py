"""The real transformers classes, in the environment that `npm test` installs, on random weights."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from splat_fighter.vision import ModelUnavailableError, estimate_depths

PICTURES = [
    np.random.default_rng(0).integers(0, 256, size, np.uint8) for size in [(60, 90, 3), (80, 50, 3)]
]
SAVE_TINY_MODELS = """
import sys
from transformers import (
    DepthAnythingConfig, DepthAnythingForDepthEstimation, Dinov2Config, DPTImageProcessorPil,
)

backbone = Dinov2Config(
    hidden_size=16, num_attention_heads=2, num_hidden_layers=4, out_indices=[1, 2, 3, 4],
    reshape_hidden_states=False,
)
for kind in ("metric", "relative"):
    config = DepthAnythingConfig(
        backbone_config=backbone, reassemble_hidden_size=16, neck_hidden_sizes=[4] * 4,
        fusion_hidden_size=4, head_hidden_size=4, depth_estimation_type=kind, max_depth=20,
    )
    DepthAnythingForDepthEstimation(config).save_pretrained(f"{sys.argv[1]}/{kind}")
    DPTImageProcessorPil(
        size={"height": 70, "width": 70}, keep_aspect_ratio=True, ensure_multiple_of=14
    ).save_pretrained(f"{sys.argv[1]}/{kind}")
"""


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    python = Path(os.environ["SPLAT_FIGHTER_VISION"]) / "bin/python"
    subprocess.run([python, "-c", SAVE_TINY_MODELS, folder], check=True)
    return folder


def test_a_model_in_a_folder_gives_metres_for_each_pixel(models, monkeypatch):
    monkeypatch.setenv("SPLAT_FIGHTER_DEPTH_MODEL", str(models / "metric"))
    depths = estimate_depths(PICTURES)
    assert [depth.shape for depth in depths] == [(60, 90), (80, 50)]
    # An untrained head stays at the middle of its range.
    assert np.median(depths[0]) == pytest.approx(10, abs=1)


def test_a_model_that_knows_no_metres_is_turned_down(models, monkeypatch):
    monkeypatch.setenv("SPLAT_FIGHTER_DEPTH_MODEL", str(models / "relative"))
    with pytest.raises(ModelUnavailableError, match="gives metres"):
        estimate_depths(PICTURES)


@pytest.mark.parametrize(
    ("variable", "value", "reason"),
    [
        ("SPLAT_FIGHTER_DEPTH_MODEL", "nobody/nothing", "nobody/nothing could not be downloaded"),
        ("SPLAT_FIGHTER_DEPTH_MODEL", "", "switched off"),
        ("SPLAT_FIGHTER_VISION", "", "not installed"),
        ("SPLAT_FIGHTER_VISION", "/no/such/folder", "cannot be started"),
    ],
)
def test_a_model_that_cannot_run_says_why(monkeypatch, variable, value, reason):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv(variable, value)
    with pytest.raises(ModelUnavailableError, match=reason):
        estimate_depths(PICTURES)
