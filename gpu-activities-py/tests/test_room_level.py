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

from splat_fighter.refusal import Refusal
from splat_fighter.room import level_room

ROOM = Box((-2, 2), (-2, 2), 2.5)
BED = Box((-2, 0), (-2, -0.4), 0.55)
FLOOR, WALLS = top(ROOM, 0.15, height=0), sides(ROOM, 0.15)
NO_EDGES = np.empty((0, 2, 3))


def level(folder, walk, points, edges=NO_EDGES):
    similarity = random_similarity(len(points))
    capture = solved_capture(folder, cameras_of(walk), points, edges, similarity)
    levelled = level_room(capture, blobs(points, 0.01, 0.5).transformed(similarity))
    return levelled, levelled.transform @ similarity


def tilt(error):
    return np.degrees(np.arccos(error[1, 1] / np.linalg.norm(error[:3, 1])))


def test_a_room_in_any_axes_comes_out_level_and_life_size(tmp_path):
    points = np.vstack([FLOOR, WALLS])
    levelled, error = level(tmp_path, loop(1, 1, -15, 12), points, edges_of(ROOM))
    assert tilt(error) < 0.2
    assert np.cbrt(np.linalg.det(error)) == pytest.approx(1, abs=0.02)
    np.testing.assert_allclose(levelled.splats.positions, points, atol=0.04)
    first = levelled.capture_path[0]
    assert first.position == pytest.approx((0, 1.4, 1), abs=0.03)
    assert first.forward == pytest.approx((0, -0.259, -0.966), abs=0.01)
    assert first.field_of_view == pytest.approx((75.2, 60), abs=0.1)


def test_turning_round_is_enough_without_straight_edges_even_looking_down(tmp_path):
    _, error = level(tmp_path, loop(1, 1, -50, 12), np.vstack([FLOOR, WALLS]))
    assert tilt(error) < 0.5


@pytest.mark.parametrize("pitch", [-40, -20, 10])
def test_upright_edges_level_a_phone_that_never_turns(tmp_path, pitch):
    ahead = loop(1, 1, pitch)[0][1]
    sideways = [(np.array([x, 1.4, -0.3]), ahead) for x in np.linspace(-1, 1, 8)]
    _, error = level(tmp_path, sideways, WALLS, edges_of(ROOM))
    assert tilt(error) < 1


@pytest.mark.parametrize("floor", [FLOOR, FLOOR[:0]], ids=["patterned", "plain"])
def test_the_floor_is_not_the_bed_though_the_bed_has_more_points(tmp_path, floor):
    points = np.vstack([floor, WALLS, top(BED, 0.03), sides(BED, 0.08)])
    _, error = level(tmp_path, loop(1, 1, -20, 12), points)
    assert abs(error[1, 3]) < 0.08


def test_reflections_and_false_matches_do_not_sink_the_floor(tmp_path):
    reflection = top(Box((0, 0.5), (0, 0.5), -0.7), 0.2)
    strays = np.random.default_rng(0).uniform((-8, -8, -8), (8, 0, 8), (150, 3))
    _, error = level(tmp_path, loop(1, 1, -20, 12), np.vstack([FLOOR, WALLS, reflection, strays]))
    assert abs(error[1, 3]) < 0.02


def test_a_capture_of_the_ceiling_has_no_floor(tmp_path):
    points = np.vstack([top(ROOM, 0.15), WALLS[WALLS[:, 1] > 1.5]])
    with pytest.raises(Refusal) as refused:
        level(tmp_path, loop(1, 1, 35, 12), points)
    assert refused.value.cause == "no-floor"
