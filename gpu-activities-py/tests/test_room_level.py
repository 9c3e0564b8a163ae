import numpy as np
import pytest
import shapely
from box_rooms import (
    Box,
    blobs,
    cameras_of,
    edges_of,
    face,
    loop,
    random_similarity,
    sides,
    solved_capture,
    splat_room,
    top,
)

from splat_fighter.refusal import Refusal
from splat_fighter.room import find_stage, level_room
from splat_fighter.room.gravity import Up, checked_by_walk
from splat_fighter.room.space import at_height, spawn_places
from splat_fighter.splats import Splats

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
    assert np.cbrt(np.linalg.det(error)) == pytest.approx(1, abs=0.05)
    scale = levelled.capture_path[0].position[1] / 1.4
    np.testing.assert_allclose(levelled.splats.positions, scale * points, atol=0.04)
    first = levelled.capture_path[0]
    assert first.position == pytest.approx((0, 1.4 * scale, scale), abs=0.03)
    assert first.forward == pytest.approx((0, -0.259, -0.966), abs=0.01)
    assert first.field_of_view == pytest.approx((75.2, 60), abs=0.1)


def low_walk(folder, judge):
    """A phone at 1.05 m, and a model that gives `judge(true depth)` wherever a point shows."""
    points, similarity = np.vstack([FLOOR, WALLS]), random_similarity(1)
    walk = [(at * (1, 0.75, 1), ahead) for at, ahead in loop(1, 1, -15, 6)]
    cameras = cameras_of(walk)

    def model(pictures):
        for camera, picture in zip(cameras, pictures, strict=True):
            height, width, _ = picture.shape
            assert width < camera.width
            pixels = np.indices((width, height)).T.reshape(-1, 2) + 0.5
            pixels += np.array([camera.width - width, camera.height - height]) / 2
            rays = camera.unproject(pixels, np.ones(len(pixels))) - camera.position
            faces = np.where(rays > 0, (2, 2.5, 2), (-2, 0, -2))
            yield judge(((faces - camera.position) / rays).min(axis=1).reshape(height, width))

    capture = solved_capture(folder, cameras, points, edges_of(ROOM), similarity)
    splats = blobs(points, 0.01, 0.5).transformed(similarity)
    levelled = level_room(capture, splats, lambda pictures: list(model(pictures)))
    return levelled.scale_source, np.cbrt(np.linalg.det(levelled.transform @ similarity))


def test_a_depth_model_outweighs_the_usual_height_of_a_phone(tmp_path):
    noise = np.random.default_rng(0)
    source, scale = low_walk(tmp_path, lambda true: true * noise.lognormal(0, 0.05, true.shape))
    assert (source, scale) == ("depth model", pytest.approx(1, abs=0.1))


@pytest.mark.parametrize("judge", [np.ones_like, np.reciprocal, lambda true: true * np.nan])
def test_a_depth_model_that_gets_the_shape_wrong_is_ignored(tmp_path, judge):
    source, scale = low_walk(tmp_path, judge)
    assert source != "depth model" and scale > 1.25


@pytest.mark.parametrize(("length", "is_levelled"), [(12, True), (1.5, False)])
def test_a_long_walk_that_seems_to_climb_overrules_the_edges(length, is_levelled):
    cameras = np.linspace((0, 1.4, 0), (0, 1.4, length), 20)
    points = face((-1, 1), 0, (0, length), 0.2)
    leaning = Up(np.array([0, np.cos(0.12), np.sin(0.12)]), 0.01)
    expected = (0, 1, 0) if is_levelled else leaning.direction
    assert checked_by_walk(leaning, cameras, points).direction == pytest.approx(expected, abs=1e-3)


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


@pytest.mark.parametrize("height", [1.1, 1.7])
def test_a_desk_and_a_ceiling_outvote_the_usual_height_of_a_phone(tmp_path, height):
    desk = Box((0.6, 2), (-2, -1.2), 0.74)
    walk = [
        (at * (1, height / 1.4, 1), ahead)
        for at, ahead in [*loop(1, 1, -20, 8), *loop(1, 1, 15, 8)]
    ]
    similarity = random_similarity(0)
    points = np.vstack([FLOOR, WALLS])
    capture = solved_capture(tmp_path, cameras_of(walk), points, edges_of(ROOM), similarity)
    room = level_room(capture, splat_room(ROOM, [desk], 0.08).transformed(similarity))
    assert np.cbrt(np.linalg.det(room.transform @ similarity)) == pytest.approx(1, abs=0.06)
    assert (room.scale_source, room.notes) == ("furniture", [])


def test_circling_a_table_gives_action_figures_on_it_and_not_a_fight_under_it(tmp_path):
    table = Box((-0.6, 0.6), (-0.45, 0.45), 0.74)
    eyes = [at * (1, 1.15 / 1.4, 1) for at, _ in loop(0.55, 0.55, 0, 16)]
    walk = [(eye, (0, 0.74, 0) - eye) for eye in eyes]
    points = np.vstack([FLOOR, top(table, 0.02)])
    similarity = random_similarity(0)
    capture = solved_capture(tmp_path, cameras_of(walk), points, NO_EDGES, similarity)
    splats = Splats.concatenate(
        [blobs(FLOOR, (0.1, 0.004, 0.1), 0.3), blobs(top(table, 0.02), (0.014, 0.001, 0.014), 0.7)]
    )
    room = level_room(capture, splats.transformed(similarity))
    error = room.transform @ similarity
    assert abs((error @ (0, 0.74, 0, 1))[1]) < 0.01 and "action figures" in room.notes[0]

    play = find_stage(room.splats, room.capture_path)
    assert 0.1 < play.fighter_scale < 0.3
    spawns = np.linalg.solve(error, [*at_height(spawn_places(play), 0).T, (1, 1)])
    assert shapely.contains_xy(table.footprint, spawns[0], spawns[2]).all()
