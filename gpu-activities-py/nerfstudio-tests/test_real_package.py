"""The real nerfstudio, as far as it goes without a card. `npm test -- nerfstudio` installs it."""

import json
from pathlib import Path

import numpy as np
import pytest
from box_rooms import (
    Box,
    blobs,
    cameras_of,
    edges_of,
    loop,
    random_similarity,
    sides,
    solved_capture,
    top,
)

from splat_fighter.nerfstudio import TrainingFailed
from splat_fighter.nerfstudio.axes import read_similarity
from splat_fighter.nerfstudio.command import Files, training_command
from splat_fighter.nerfstudio.data_set import write_data_set
from splat_fighter.nerfstudio.process import run_python
from splat_fighter.nerfstudio.protocol import RESULT
from splat_fighter.room import level_room
from splat_fighter.splats import read_ply, write_ply
from splat_fighter.training import TrainingOptions

ROOM = Box((-2, 2), (-2, 2), 2.5)
POINTS = np.vstack([top(ROOM, 0.15, height=0), sides(ROOM, 0.15)])


def parse(command):
    run_python([str(Path(__file__).with_name("parse_only.py")), *command[2:]], lambda _: None)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    files, similarity = Files(tmp_path_factory.mktemp("run")), random_similarity(1)
    cameras = cameras_of(loop(1, 1, -15, 12))
    capture = solved_capture(files.scratch, cameras, POINTS, edges_of(ROOM), similarity)
    options = TrainingOptions(splat_cap=7000, long_side=240, steps=90, preview=files.scratch / "p")
    write_data_set(capture, options.long_side, files.data_set)
    write_ply(files.start, blobs(POINTS, 0.01, 0.5).transformed(similarity))
    command = training_command(capture, options, files)
    parse(command)
    return capture, files, command, json.loads((files.run / "found.json").read_text())


def test_it_parses_the_command_line_and_reads_every_picture_in_order(run):
    *_, found = run
    assert (found["cap"], found["steps"]) == (7000, 90)
    assert found["pictures"] == [f"{number}.jpg" for number in range(12)]
    assert found["sizes"] == [240] * 12


def test_it_would_refuse_a_flag_that_it_does_not_know(run):
    _, _, command, _ = run
    with pytest.raises(TrainingFailed):
        parse([word.replace("splat-cap", "splat-hat") for word in command])


def test_its_cameras_and_points_are_ours_in_its_own_space(run):
    capture, files, _, found = run
    inwards = read_similarity(files.run)
    linear, offset = inwards[:3, :3], inwards[:3, 3]
    np.testing.assert_allclose(found["points"], capture.points @ linear.T + offset, atol=1e-3)
    for view, pose in zip(capture.views, np.array(found["cameras"]), strict=True):
        np.testing.assert_allclose(pose[:, 3], linear @ view.camera.position + offset, atol=1e-3)
        forward = linear @ view.camera.rotation[2]
        np.testing.assert_allclose(-pose[:, 2], forward / np.linalg.norm(forward), atol=1e-3)


def test_a_splat_in_its_axes_and_scale_comes_out_upright(run):
    capture, files, _, _ = run
    theirs = read_ply(files.run / RESULT)
    assert np.ptp(theirs.positions[POINTS[:, 1] == 0, 2]) < 0.1 * np.ptp(theirs.positions[:, 2])
    ours = theirs.transformed(np.linalg.inv(read_similarity(files.run)))
    heights = level_room(capture, ours).splats.positions[:, 1]
    np.testing.assert_allclose(heights, POINTS[:, 1], atol=0.15)
