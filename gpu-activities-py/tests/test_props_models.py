"""The back ends, on the real transformers classes: tiny and random where no weights can be had."""

import os
import subprocess
from pathlib import Path

import cv2
import numpy as np
import pytest

from splat_fighter.props.frames import Frame
from splat_fighter.props.segmenters import load_segmenter
from splat_fighter.vision import ModelHost, ModelUnavailableError

ROOT = Path(__file__).parents[2]
CONCEPTS = ["chair", "teddy bear", "guitar"]
SHAPE = (270, 480)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    python = Path(os.environ["SPLAT_FIGHTER_VISION"]) / "bin/python"
    subprocess.run([python, Path(__file__).with_name("tiny_models.py"), folder], check=True)
    return folder


@pytest.fixture(scope="module")
def frame(tmp_path_factory):
    """The sample video's first, which shows the desk's chair."""
    file = tmp_path_factory.mktemp("frame") / "0.png"
    video = ROOT / "public/samples/dorm.mp4"
    subprocess.run(["ffmpeg", "-v", "error", "-i", video, "-frames:v", "1", file], check=True)
    return Frame(0, np.zeros(3), cv2.imread(str(file), cv2.IMREAD_COLOR_RGB), SHAPE, None, None)


@pytest.fixture(scope="module")
def host():
    with ModelHost() as host:
        yield host


def test_sam3_gives_masks_for_each_concept(models, frame, host, monkeypatch):
    monkeypatch.setenv("SPLAT_FIGHTER_CONCEPT_MODEL", str(models / "sam3"))
    segmenter = load_segmenter(host, CONCEPTS)
    found = segmenter.find(frame)
    assert (segmenter.backend, segmenter.outline, segmenter.unknown) == ("sam3", None, [])
    assert {instance.concept for instance in found} == set(CONCEPTS)
    assert {(it.mask.shape, it.mask.dtype) for it in found} == {(SHAPE, np.dtype(bool))}
    assert all(0.4 < instance.score <= 1 for instance in found)


def test_grounding_dino_takes_any_word_and_grab_cut_stands_in(models, frame, host, monkeypatch):
    monkeypatch.setenv("SPLAT_FIGHTER_CONCEPT_MODEL", "nobody/nothing")
    monkeypatch.setenv("SPLAT_FIGHTER_DETECTORS", f"nobody/nothing,{models / 'dino'}")
    monkeypatch.setenv("SPLAT_FIGHTER_OUTLINER", "")
    segmenter = load_segmenter(host, CONCEPTS)
    found = segmenter.find(frame)
    assert (segmenter.backend, segmenter.unknown) == ("dino + GrabCut", [])
    assert found
    assert all(it.concept in CONCEPTS and it.mask.shape == SHAPE for it in found)


def test_the_real_fallback_finds_the_chair_and_says_what_it_cannot(frame, host, monkeypatch):
    monkeypatch.setenv("SPLAT_FIGHTER_CONCEPT_MODEL", "")
    monkeypatch.setenv("SPLAT_FIGHTER_DETECTORS", "facebook/detr-resnet-50")
    segmenter = load_segmenter(host, CONCEPTS)
    true = cv2.imread(str(ROOT / "tests/fixtures/dorm/masks/0000.png"), cv2.IMREAD_GRAYSCALE)
    chair = true[::2, ::2] == 3
    best = max(segmenter.find(frame), key=lambda instance: instance.score)
    assert segmenter.unknown == ["guitar"]
    assert best.concept == "chair"
    assert (best.mask & chair).sum() / (best.mask | chair).sum() > 0.5


def test_without_a_detector_the_reason_is_given(host, monkeypatch):
    monkeypatch.setenv("SPLAT_FIGHTER_CONCEPT_MODEL", "")
    monkeypatch.setenv("SPLAT_FIGHTER_DETECTORS", "nobody/nothing")
    with pytest.raises(ModelUnavailableError, match="nobody/nothing could not be downloaded"):
        load_segmenter(host, CONCEPTS)
