import json

import numpy as np
import pytest

from splat_fighter.capture import Camera, read_capture

CAMERA = Camera.looking_at((1, 2, 3), (1, 2, -1), (0, 1, 0), 90, 200, 100)


def write_data_set(folder, lens):
    model = folder / "sparse" / "0"
    model.mkdir(parents=True)
    (model / "cameras.txt").write_text(f"1 {lens}\n")
    (model / "images.txt").write_text(
        "1 1 0 0 0 -1 0 0 1 10.jpg\n5 5 70 6 6 -1\n2 1 0 0 0 0 0 0 1 9.jpg\n5 5 70 7 7 30\n"
    )
    (model / "points3D.txt").write_text("70 0 0 7 255 0 0 0.1 1 0 2 0\n30 0 0 3 0 0 255 0.1 2 1\n")
    (folder / "sources.json").write_text(json.dumps({"9.jpg": 0.5, "10.jpg": 0.75}))


def test_a_capture_has_its_views_in_order_and_the_points_that_each_saw(tmp_path):
    write_data_set(tmp_path, "PINHOLE 64 48 50 51 32 24")
    capture = read_capture(tmp_path)
    first, second = capture.views
    assert (first.source, second.source) == (0.5, 0.75)
    assert second.image == tmp_path / "images" / "10.jpg"
    assert second.camera.position == pytest.approx((1, 0, 0))
    assert (second.camera.fx, second.camera.fy, second.camera.height) == (50, 51, 48)
    assert sorted(capture.points[first.seen, 2]) == [3, 7]
    assert capture.points[second.seen].tolist() == [[0, 0, 7]]
    assert capture.colours[second.seen].tolist() == [[1, 0, 0]]


def test_a_distorted_lens_is_refused(tmp_path):
    write_data_set(tmp_path, "SIMPLE_RADIAL 64 48 50 32 24 0.1")
    with pytest.raises(ValueError, match="no undistorted pinhole"):
        read_capture(tmp_path)


def test_up_and_right_in_the_world_are_up_and_right_in_the_picture():
    pixels, depths = CAMERA.project([(1, 2, 1), (2, 3, 1)])
    np.testing.assert_allclose(pixels, [(100, 50), (125, 25)])
    np.testing.assert_allclose(CAMERA.unproject(pixels, depths), [(1, 2, 1), (2, 3, 1)])


def test_a_scaled_camera_keeps_its_field_of_view():
    small = CAMERA.scaled(51)
    corner = CAMERA.unproject([(200, 100)], [2])
    assert (small.width, small.height) == (51, 26)
    np.testing.assert_allclose(small.project(corner)[0], [(51, 26)])
