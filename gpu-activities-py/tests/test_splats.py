from dataclasses import fields

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from splat_fighter.splats import SH_DC, Splats, read_ply, write_ply


def cloud(count):
    random = np.random.default_rng(count)
    return Splats(
        positions=random.normal(size=(count, 3)),
        log_scales=random.normal(size=(count, 3)),
        rotations=random.normal(size=(count, 4)),
        opacity_logits=random.normal(size=count),
        colours=random.uniform(size=(count, 3)),
    )


def assert_alike(one, other):
    for field in fields(Splats):
        np.testing.assert_allclose(getattr(one, field.name), getattr(other, field.name), atol=1e-6)


def covariances(splats):
    turns = Rotation.from_quat(splats.rotations, scalar_first=True).as_matrix()
    axes = turns * splats.scales[:, None]
    return axes @ axes.transpose(0, 2, 1)


@pytest.mark.parametrize("count", [0, 1, 50])
def test_a_ply_reads_back_as_written(tmp_path, count):
    write_ply(tmp_path / "room.ply", cloud(count))
    assert_alike(read_ply(tmp_path / "room.ply"), cloud(count))


def test_fields_are_read_by_name_among_others(tmp_path):
    row = {"rot_3": 4, "rot_2": 3, "rot_1": 2, "rot_0": 1, "nx": 9, "z": 7, "y": 6, "x": 5}
    row |= {"f_rest_0": 9, "f_dc_0": 0, "f_dc_1": 1, "f_dc_2": -1, "opacity": 8}
    row |= {"scale_0": -1, "scale_1": -2, "scale_2": -3}
    header = "ply\nformat binary_little_endian 1.0\ncomment other app\nelement vertex 1\n"
    header += "".join(f"property float {name}\n" for name in row) + "end_header\n"
    (tmp_path / "a.ply").write_bytes(header.encode() + np.array([*row.values()], "<f4").tobytes())
    colour = (0.5, 0.5 + SH_DC, 0.5 - SH_DC)
    expected = Splats([(5, 6, 7)], [(-1, -2, -3)], [(1, 2, 3, 4)], [8], [colour])
    assert_alike(read_ply(tmp_path / "a.ply"), expected)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda ply: b"", "not a PLY"),
        (lambda ply: ply[:-1], "ends before its 5 splats"),
        (lambda ply: ply.replace(b"vertex 5", b"vertex 1000000000"), "ends before"),
        (lambda ply: ply.replace(b"scale_0", b"other"), "lacks scale_0"),
        (lambda ply: ply.replace(b"binary_little_endian", b"ascii"), "format ascii"),
    ],
)
def test_a_bad_ply_is_refused_with_its_cause(tmp_path, damage, message):
    path = tmp_path / "room.ply"
    write_ply(path, cloud(5))
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(ValueError, match=message):
        read_ply(path)


def test_a_similarity_moves_centres_and_shapes_together():
    splats, matrix = cloud(20), np.eye(4)
    linear = 2.5 * Rotation.from_rotvec((0.3, -1.1, 2)).as_matrix()
    matrix[:3, :3], matrix[:3, 3] = linear, (1, 2, 3)
    moved = splats.transformed(matrix)
    np.testing.assert_allclose(moved.positions - (1, 2, 3), splats.positions @ linear.T, atol=1e-5)
    expected = linear @ covariances(splats) @ linear.T
    np.testing.assert_allclose(covariances(moved), expected, rtol=1e-4, atol=1e-3)


@pytest.mark.parametrize("diagonal", [(1, 1, -1, 1), (1, 2, 1, 1)])
def test_a_mirror_or_a_stretch_is_no_similarity(diagonal):
    with pytest.raises(ValueError, match="mirrors, shears or scales unevenly"):
        cloud(3).transformed(np.diag(diagonal))


def test_parts_taken_apart_join_again():
    splats = cloud(9)
    assert_alike(
        Splats.concatenate([splats.take(np.arange(9) < 4), splats.take(np.arange(4, 9))]), splats
    )


def test_arrays_of_different_lengths_are_refused():
    splats = cloud(3)
    with pytest.raises(ValueError, match="colours has shape"):
        Splats(
            splats.positions,
            splats.log_scales,
            splats.rotations,
            splats.opacity_logits,
            [(0, 0, 0)],
        )
