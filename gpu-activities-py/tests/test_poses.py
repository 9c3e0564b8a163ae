"""Poses and the parallax gate, with real COLMAP on views whose true cameras are known."""

from dataclasses import replace

import cv2
import numpy as np
import pycolmap
import pytest
from filming import FOCAL, HEIGHT, WIDTH, turn, view, walk, wallpaper

from splat_fighter import parallax
from splat_fighter.capture import read_capture
from splat_fighter.parallax import check_parallax
from splat_fighter.poses import solve_poses
from splat_fighter.poses.effort import QUICK, THOROUGH
from splat_fighter.poses.joining import join_pieces
from splat_fighter.poses.lens import USUAL_FOCAL, implied_focal_length
from splat_fighter.poses.likeness import revisits
from splat_fighter.poses.mapping import largest_model
from splat_fighter.poses.matching import MAX_DISTANCE, MAX_RATIO, match_descriptors, match_frames
from splat_fighter.poses.pruning import off_scale, off_the_path
from splat_fighter.poses.symptoms import Symptoms
from splat_fighter.progress import unreported
from splat_fighter.refusal import Refusal
from splat_fighter.sources import write_sources


def solve(pictures, folder):
    """As if the pictures were filmed a second apart."""
    (folder / "frames/images").mkdir(parents=True)
    sources = {f"{number:04d}.jpg": float(number) for number in range(len(pictures))}
    for name, picture in zip(sources, pictures, strict=True):
        cv2.imwrite(folder / "frames/images" / name, picture)
    write_sources(folder / "frames", sources)
    solve_poses(folder / "frames", folder / "capture")
    return folder / "capture"


def refusal_of(pictures, folder):
    with pytest.raises(Refusal) as raised:
        check_parallax(solve(pictures, folder))
    return raised.value


def path_error(capture, true_positions):
    found = np.array([each.camera.position for each in capture.views])
    return np.linalg.norm(
        pycolmap.estimate_sim3d(found, true_positions) * found - true_positions, axis=1
    ).max()


def test_a_walk_gives_the_true_path_and_lens_and_passes(tmp_path):
    positions, pictures = walk(12)
    folder = solve(pictures, tmp_path)
    capture = read_capture(folder)

    assert [each.source for each in capture.views] == list(range(12))
    assert path_error(capture, positions) < 0.02
    camera = capture.views[0].camera
    assert camera.fx == pytest.approx(FOCAL, rel=0.02)
    assert cv2.imread(capture.views[0].image).shape == (camera.height, camera.width, 3)
    assert pycolmap.Reconstruction(folder / "sparse/0").camera(1).model_name == "PINHOLE"
    assert capture.colours.std() > 0.1
    verdict = check_parallax(folder)
    assert verdict.median_degrees > 10 and verdict.notes == []

    # However good a model looks, matches that a turn explains overrule it.
    Symptoms.read(folder).model_copy(update={"shift": 0.0005}).write(folder)
    with pytest.raises(Refusal, match="parallax"):
        check_parallax(folder)


def test_unordered_photos_held_both_ways_are_solved(tmp_path):
    positions, pictures = walk(12)
    order = np.random.default_rng(0).permutation(12)
    photos = [np.rot90(pictures[n]) if n % 2 else pictures[n] for n in order]
    assert path_error(read_capture(solve(photos, tmp_path)), positions[order]) < 0.03


def test_the_larger_piece_of_a_broken_walk_is_kept_with_a_note(tmp_path):
    behind = [view(np.array([x, 0, 0.5]), 180 + 20 * x) for x in np.linspace(-0.6, 0.6, 5)]
    folder = solve([*behind, *walk(15)[1]], tmp_path)
    assert [each.source for each in read_capture(folder).views] == list(range(5, 20))
    [note] = check_parallax(folder).notes
    assert "5 of 20 frames" in note and "0:00 to 0:05" in note


def test_a_walk_too_dim_for_the_quick_settings_is_solved(tmp_path):
    positions, pictures = walk(10)
    dim = [np.uint8(20 + picture * 0.03) for picture in pictures]
    capture = read_capture(solve(dim, tmp_path))
    assert len(capture.views) == 10 and path_error(capture, positions) < 0.1


def sidestep(metres):
    return [view(np.array([x, 0, -1.0]), 30 + 15 * x) for x in np.linspace(-0.5, 0.5, 10) * metres]


def test_two_steps_sideways_pass_with_a_warning(tmp_path):
    [note] = check_parallax(solve(sidestep(1.3), tmp_path)).notes
    assert "moved only a little" in note


@pytest.mark.parametrize(
    ("heading", "blurred", "passes"), [(0, 0, True), (0, 4, False), (70, 4, True)]
)
def test_few_points_are_refused_only_if_blurred_and_walked_straight_ahead(
    tmp_path, monkeypatch, heading, blurred, passes
):
    monkeypatch.setattr(parallax, "FEW_POINTS", 10_000)
    pictures = [view(np.array([0.5, 0, z]), heading + 4 * z) for z in np.linspace(-1.6, 0.6, 14)]
    folder = solve(pictures, tmp_path)
    symptoms = Symptoms.read(folder)
    for number, condition in enumerate(symptoms.conditions):
        condition.crispness = 0.1 if number < blurred else 0.8
    symptoms.write(folder)
    if passes:
        assert check_parallax(folder).median_degrees > 4
        return
    with pytest.raises(Refusal, match=r"4 of 14 pictures.*straight ahead") as raised:
        check_parallax(folder)
    assert raised.value.cause == "too-blurred"
    monkeypatch.setattr(parallax, "FEW_POINTS", 10)
    assert check_parallax(folder).median_degrees > 4


def test_half_a_step_is_solved_and_still_refused(tmp_path):
    solved = solve(sidestep(0.55), tmp_path)
    with pytest.raises(Refusal, match="too little parallax"):
        check_parallax(solved)


@pytest.mark.parametrize(
    "pictures",
    [lambda: turn(12, 0.0), lambda: turn(12, 0.12), lambda: [view(np.zeros(3), 20)] * 10],
    ids=["tripod pan", "hand-held pan", "still"],
)
def test_staying_in_one_spot_is_refused_for_parallax(tmp_path, pictures):
    refusal = refusal_of(pictures(), tmp_path)
    assert refusal.cause == "parallax"
    assert cv2.imread(refusal.evidence) is not None
    assert "parallax" in refusal.message and "walk" in refusal.advice


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (lambda _: np.full((HEIGHT, WIDTH, 3), 190, np.uint8), "no-texture"),
        (lambda _: np.full((HEIGHT, WIDTH, 3), 4, np.uint8), "too-dark"),
        (lambda n: cv2.GaussianBlur(wallpaper(n, 640), (0, 0), 8), "too-blurred"),
        (lambda n: wallpaper(n, 640), "unsolved"),
        (lambda n: wallpaper(max(n, 2), 640), "unsolved"),
    ],
    ids=["bare wall", "lights off", "smeared", "unrelated", "a pause, then unrelated"],
)
def test_other_failures_are_told_apart_and_show_their_frames(tmp_path, picture, cause):
    pictures = [picture(number) for number in range(10)]
    refusal = refusal_of(pictures, tmp_path)
    assert refusal.cause == cause and "parallax" not in str(refusal)
    first_cell = cv2.imread(refusal.evidence)[80:190, 80:240]
    assert first_cell.mean() == pytest.approx(pictures[0].mean(), abs=12)


def piece_of(graph, frames, folder):
    """A model of those frames alone, in a space of its own."""
    links = [link for link in graph.links if link.first in frames and link.second in frames]
    return largest_model(replace(graph, links=links), THOROUGH, folder, unreported)


def test_pieces_that_saw_the_same_wall_are_joined_and_others_are_not(tmp_path):
    positions, pictures = walk(16)
    behind = [view(np.array([x, 0, 0.5]), 180 + 25 * x) for x in np.linspace(-1, 1, 6)]
    images = [tmp_path / f"{number:04d}.jpg" for number in range(22)]
    for image, picture in zip(images, [*pictures, *behind], strict=True):
        cv2.imwrite(image, picture)
    graph = match_frames(images, QUICK, unreported)
    pieces = [piece_of(graph, range(*ends), tmp_path) for ends in ((16, 22), (9, 16), (0, 9))]
    assert [piece.num_reg_images() for piece in pieces] == [6, 7, 9]

    whole = join_pieces(pieces, graph)
    assert sorted(whole.reg_image_ids()) == list(range(1, 17)) and whole.is_valid()
    found = np.array([whole.image(number).projection_center() for number in range(1, 17)])
    errors = pycolmap.estimate_sim3d(found, positions) * found - positions
    assert np.abs(errors).max() < 0.08


def test_a_leap_and_back_is_off_the_path_but_a_gap_is_not():
    positions = np.outer([*range(10), *range(40, 50)], [0.1, 0, 0])
    assert off_the_path(positions) == []
    positions[4, 1] = 3
    assert off_the_path(positions) == [4]


def test_a_stretch_at_another_scale_is_found_but_a_glance_at_a_shelf_is_not():
    assert off_scale([2.0] * 20 + [0.1] * 3 + [3.0] * 20) == []
    assert off_scale([2.0] * 30 + [50.0] * 12 + [3.0] * 9) == list(range(30, 42))


def test_a_revisit_is_sought_away_from_the_frame_and_from_other_revisits():
    likeness = np.zeros((60, 60), np.float32)
    likeness[10, [12, 40, 41, 55]] = 0.9, 0.8, 0.7, 0.3
    assert revisits(likeness, 10, apart=8, most=2) == [40, 55]


def test_a_camera_that_only_slides_gets_the_usual_lens():
    sideways = np.array([[0.0, 0, 0], [0, 0, -1], [0, 1, 0]])
    assert implied_focal_length([sideways], 1000, 600) == pytest.approx(1000 * USUAL_FOCAL, 0.01)


def test_the_matrix_product_matches_as_a_plain_search_does():
    random = np.random.default_rng(1)
    shared = random.random((60, 128)) ** 4
    noisy = random.permutation(shared) + random.random((60, 1)) * 2 * random.random((60, 128)) ** 4
    first, second = (
        np.uint8(512 * np.sqrt(each / each.sum(axis=1, keepdims=True))) for each in (shared, noisy)
    )
    angles = np.array([[np.arccos(np.dot(a / 512, b / 512)) for b in second] for a in first])
    expected = []
    for row, distances in enumerate(angles):
        best, runner_up = np.argsort(distances)[:2]
        close = distances[best] < min(MAX_DISTANCE, MAX_RATIO * distances[runner_up])
        if close and angles[:, best].argmin() == row:
            expected.append([row, best])
    assert 10 < len(expected) < 60
    assert match_descriptors(first, second).tolist() == expected
