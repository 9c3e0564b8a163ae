"""Whole trainings on a small scene whose pictures and depths are known."""

import itertools
from dataclasses import fields, replace

import cv2
import numpy as np
import painted_corner as corner
import pytest

from splat_fighter.bench.train import measure
from splat_fighter.progress import unreported
from splat_fighter.training import TrainingOptions, preview, render, render_layers, train, trainer
from splat_fighter.training.depth_maps import measure_depths
from splat_fighter.training.kernels.layout import OPACITY_LOGIT
from splat_fighter.training.photos import Photos
from splat_fighter.training.rasteriser import Rasteriser
from splat_fighter.training.schedule import LOGIT_LIMIT

OPTIONS = TrainingOptions(splat_cap=3000, long_side=corner.WIDTH, steps=400)
BRIEF = TrainingOptions(splat_cap=500, long_side=64, steps=100, cpu_seconds=4)


class KilledError(Exception):
    pass


def kill_at(fraction):
    def progress(done):
        if done >= fraction:
            raise KilledError

    return progress


def psnr(splats, camera):
    return -10 * np.log10(np.mean((render(splats, camera) - corner.true_picture(camera)) ** 2))


def shifted(splats):
    return replace(splats, positions=splats.positions + 0.01)


def same(one, other):
    return all(np.array_equal(getattr(one, f.name), getattr(other, f.name)) for f in fields(one))


@pytest.fixture(scope="module")
def capture(tmp_path_factory):
    return corner.film(tmp_path_factory.mktemp("corner"))


@pytest.fixture(scope="module")
def trained(capture):
    return train(capture, OPTIONS)


def test_training_improves_a_view_that_it_never_saw(capture, trained):
    camera = corner.camera_at(0.05, 1.35)
    untrained = psnr(train(capture, replace(OPTIONS, steps=1)), camera)
    assert psnr(trained, camera) > max(untrained + 8, 34)


def test_surfaces_are_opaque_and_in_place_from_a_lower_camera(trained):
    camera = corner.camera_at(0, 0.9, 0.6)
    layers = render_layers(trained, camera)
    errors = np.abs(layers.depth / corner.true_depths(camera)[0] - 1)
    assert np.percentile(layers.alpha, 5) > 0.95
    assert np.percentile(errors, 90) < 0.05


def test_depth_maps_find_a_floor_that_has_no_sparse_points(capture):
    depth_map = measure_depths(capture, 5, unreported)[4]
    truth, points = corner.true_depths(depth_map.camera)
    on_floor = np.abs(points[:, 1] - corner.FLOOR_Y).reshape(truth.shape) < 1e-6
    errors = np.abs(depth_map.depths / truth - 1)[on_floor]
    assert on_floor.mean() > 0.15
    assert np.mean(errors < 0.06) > 0.85


@pytest.mark.parametrize("cap", [16, 101, 1000])
def test_the_cap_is_reached_and_holds_at_every_step(capture, cap, monkeypatch):
    counts = []
    draw = Rasteriser.draw

    def counting_draw(self, table, *rest, **named):
        counts.append(np.count_nonzero(table[:, OPACITY_LOGIT] >= -2 * LOGIT_LIMIT))
        return draw(self, table, *rest, **named)

    monkeypatch.setattr(Rasteriser, "draw", counting_draw)
    splats = train(capture, replace(BRIEF, splat_cap=cap, steps=200))
    assert len(counts) >= 200
    assert max(counts) == cap
    assert 0 < len(splats) <= cap


def test_the_captures_scale_does_not_matter(capture, trained):
    def enlarged(camera):
        return replace(camera, translation=1000 * camera.translation)

    views = [replace(view, camera=enlarged(view.camera)) for view in capture.views]
    giant = train(replace(capture, views=views, points=1000 * capture.points), OPTIONS)
    camera = corner.camera_at(0.05, 1.35)
    shrunk = giant.transformed(np.diag([1e-3, 1e-3, 1e-3, 1]))
    assert psnr(shrunk, camera) == pytest.approx(psnr(trained, camera), abs=1.5)


def test_each_photos_exposure_is_learned(tmp_path):
    gains = np.exp(0.15 * (-1) ** np.arange(10))
    outcome = trainer.train_in_detail(corner.film(tmp_path, gains=gains), OPTIONS)
    np.testing.assert_allclose(outcome.gains.mean(axis=1), gains, rtol=0.03)


def test_going_on_from_a_draft_loses_nothing_and_ends_better(capture):
    camera = corner.camera_at(0.05, 1.35)
    draft = train(capture, replace(OPTIONS, splat_cap=1000, long_side=64, steps=200))
    begun = train(capture, replace(OPTIONS, start=draft, steps=1))
    finished = train(capture, replace(OPTIONS, start=draft, steps=200))
    assert len(begun) == len(draft) < len(finished) / 2
    assert psnr(begun, camera) > psnr(draft, camera) - 0.5
    assert psnr(finished, camera) > psnr(draft, camera) + 2


def test_going_on_finds_each_photos_exposure_before_the_first_step(trained, tmp_path):
    gains = np.exp(0.15 * (-1) ** np.arange(10))
    options = replace(OPTIONS, start=trained, steps=1)
    outcome = trainer.train_in_detail(corner.film(tmp_path, gains=gains), options)
    np.testing.assert_allclose(outcome.gains.mean(axis=1), gains, rtol=0.02)


def test_a_checkpoint_is_resumed_only_with_the_same_draft(capture, trained, tmp_path):
    options = replace(OPTIONS, steps=20, start=trained, checkpoint=tmp_path / "checkpoint.npz")
    for draft, resumes in (
        (trained.take(np.arange(len(trained))), True),
        (shifted(trained), False),
    ):
        with pytest.raises(KilledError):
            train(capture, options, kill_at(0.5))
        fractions = []
        train(capture, replace(options, start=draft), fractions.append)
        assert (fractions[0] > 0) == resumes
        options.checkpoint.unlink()


def test_the_preview_sharpens_and_changes_no_splat(capture, tmp_path, monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(preview.time, "monotonic", lambda: next(ticks) / 10)
    path, files = tmp_path / "shown" / "preview.jpg", []
    splats = train(
        capture,
        replace(BRIEF, preview=path),
        lambda _: files.append(path.read_bytes()) if path.exists() else None,
    )
    truth = corner.true_picture(preview.overview(capture).camera.scaled(preview.LONG_SIDE))
    pictures = [cv2.imdecode(np.frombuffer(f, np.uint8), cv2.IMREAD_COLOR_RGB) for f in files]
    first, last = (np.abs(pictures[index] / 255 - truth).mean() for index in (0, -1))
    assert 4 <= len(set(files)) <= 6
    assert last < first / 2
    assert list(path.parent.iterdir()) == [path]
    assert same(splats, train(capture, BRIEF))


def test_the_schedule_follows_the_cpu_clock(capture, monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(trainer.time, "process_time", lambda: next(ticks) / 20)
    fractions = []
    outcome = trainer.train_in_detail(capture, replace(BRIEF, steps=None), fractions.append)
    assert 60 < outcome.steps < 80
    assert next(ticks) / 20 == pytest.approx(BRIEF.cpu_seconds, abs=0.1)
    assert fractions == sorted(fractions)
    assert fractions[-1] == 1


def test_a_killed_training_resumes_to_the_same_splats(capture, tmp_path):
    options = replace(BRIEF, checkpoint=tmp_path / "kept" / "checkpoint.npz")
    with pytest.raises(KilledError):
        train(capture, options, kill_at(0.5))
    fractions = []
    resumed = train(capture, replace(options, threads=3), fractions.append)
    assert 0.4 < fractions[0] <= 0.5
    assert same(resumed, train(capture, BRIEF))


def test_a_resumed_training_gets_only_the_rest_of_its_budget(capture, tmp_path, monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(trainer.time, "process_time", lambda: next(ticks) / 20)
    options = replace(BRIEF, steps=None, checkpoint=tmp_path / "checkpoint.npz")
    with pytest.raises(KilledError):
        train(capture, options, kill_at(0.7))
    fractions = []
    train(capture, options, fractions.append)
    assert 0.6 < fractions[0] < 0.8


@pytest.mark.parametrize("fault", ["empty", "truncated", "text", "of another training"])
def test_an_unusable_checkpoint_starts_the_training_anew(capture, tmp_path, fault):
    path = tmp_path / "checkpoint.npz"
    seed = 9 if fault == "of another training" else BRIEF.seed
    with pytest.raises(KilledError):
        train(capture, replace(BRIEF, seed=seed, checkpoint=path), kill_at(0.2))
    whole = path.read_bytes()
    path.write_bytes({"empty": b"", "truncated": whole[:9000], "text": b"hello"}.get(fault, whole))
    fractions = []
    train(capture, replace(BRIEF, checkpoint=path), fractions.append)
    assert fractions[0] == 0


def test_a_single_view_trains_from_its_sparse_points_alone(capture):
    splats = train(replace(capture, views=capture.views[:1]), BRIEF)
    view = capture.views[0]
    x, y = view.camera.project(capture.points[view.seen])[0].astype(int).T
    assert np.median(render_layers(splats, view.camera).alpha[y, x]) > 0.8


def test_photos_beyond_the_memory_limit_are_read_again(capture):
    plenty, little = Photos(capture.views), Photos(capture.views, memory_bytes=100_000)
    for index in [*range(len(capture.views))] * 2:
        np.testing.assert_array_equal(little.at(index, 999)[1], plenty.at(index, 999)[1])
    assert 0 < little.kept_bytes <= 100_000 < plenty.kept_bytes


def test_bad_input_is_named(capture, tmp_path):
    with pytest.raises(ValueError, match="sparse points"):
        train(replace(capture, points=capture.points[:0]), BRIEF)
    broken = tmp_path / "broken.png"
    broken.write_text("no picture")
    views = [replace(capture.views[0], image=broken), *capture.views[1:]]
    with pytest.raises(ValueError, match=r"broken\.png is not a picture"):
        train(replace(capture, views=views), BRIEF)


@pytest.mark.parametrize(
    "wrong", [{"splat_cap": 0}, {"long_side": 8}, {"cpu_seconds": float("nan")}, {"threads": 0}]
)
def test_bad_options_are_named(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        TrainingOptions(**wrong)


def test_a_draft_above_the_cap_is_named(trained):
    with pytest.raises(ValueError, match="start must have 1 to 500 splats"):
        replace(BRIEF, start=trained)


def test_the_benchmark_keeps_held_out_photos_from_the_trainer(capture, monkeypatch):
    given = []

    def spy(capture, options):
        given.extend(view.image.name for view in capture.views)
        return trainer.train_in_detail(capture, options)

    monkeypatch.setattr("splat_fighter.bench.train.train_in_detail", spy)
    figures = measure(capture, OPTIONS, seeds=[0])
    assert given == [f"{index:03}.png" for index in (1, 2, 3, 4, 5, 6, 7, 9)]
    assert figures["psnr"] > figures["nearestPhotoPsnr"]
    assert figures["msPerStep"] == pytest.approx(1000 * figures["cpuSeconds"] / OPTIONS.steps)
