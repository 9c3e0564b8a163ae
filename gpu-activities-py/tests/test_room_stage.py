import itertools

import numpy as np
import pytest
import shapely
from box_rooms import Box, capture_path, loop, speckled, splat_room

from splat_fighter.refusal import Refusal
from splat_fighter.room import find_stage
from splat_fighter.room.outline import longest_line, polygon_of
from splat_fighter.room.space import spawn_places

SMALL = Box((-2, 2), (-1.5, 1.5), 2.4)
BED = Box((-2, 0), (-1.5, -0.6), 0.5)
HALL = Box((-4, 4), (-2.5, 2.5), 2.4)
TABLE = Box((0.2, 1), (-0.9, -0.1), 0.6)


@pytest.fixture(scope="module")
def bedroom():
    return find_stage(splat_room(SMALL, [BED], 0.08), capture_path(loop(1.5, 1.1, -25)))


@pytest.fixture(scope="module")
def hall():
    return find_stage(splat_room(HALL, [TABLE], 0.12), capture_path(loop(3, 1.8, -25)))


def test_the_stage_is_the_floor_less_the_bed(bedroom):
    stage, free = polygon_of(bedroom.stage), SMALL.footprint - BED.footprint
    assert (stage - free).area < 0.05
    assert stage.area > 0.85 * free.area
    assert all(corner.wall for corner in bedroom.stage.outline)


def test_fighters_shrink_no_more_than_they_must(bedroom):
    assert 0 <= longest_line(polygon_of(bedroom.stage)) - 6 * bedroom.fighter_scale < 0.2


def test_a_hall_has_life_size_fighters_and_a_hole_for_its_table(hall):
    assert hall.fighter_scale == 1
    (hole,) = polygon_of(hall.stage).interiors
    assert shapely.hausdorff_distance(hole, TABLE.footprint.exterior) < 0.2
    assert all(corner.wall for corner in hall.stage.holes[0])


@pytest.mark.parametrize("name", ["bedroom", "hall"])
def test_fighters_start_apart_with_nothing_between_them(name, request):
    play = request.getfixturevalue(name)
    stage, spawns = polygon_of(play.stage), spawn_places(play)
    assert stage.is_valid
    assert sum(map(len, [play.stage.outline, *play.stage.holes])) <= 40
    assert np.linalg.norm(spawns[1] - spawns[0]) == pytest.approx(
        2.2 * play.fighter_scale, abs=0.01
    )
    assert stage.contains(shapely.LineString(spawns))
    assert stage.boundary.distance(shapely.MultiPoint(spawns)) >= 0.4 * play.fighter_scale


def test_chairs_in_the_way_do_not_shrink_the_fighters_and_pillars_do():
    gallery = Box((-3.3, 3.3), (-1.1, 1.1), 2.4)

    def scale_with(height):
        pieces = [Box((-1.2, -0.6), (-0.55, 0.05), height), Box((0.6, 1.2), (-0.05, 0.55), height)]
        play = find_stage(splat_room(gallery, pieces, 0.08), capture_path(loop(2.6, 0.85, -30)))
        assert not polygon_of(play.stage).contains(pieces[0].footprint.centroid)
        return play.fighter_scale

    assert scale_with(0.8) > scale_with(2.2) + 0.1


def test_a_room_filmed_from_one_side_is_open_there_and_starts_from_there():
    ahead = loop(1, 1, -20)[0][1]
    sideways = [(np.array([x, 1.4, 0.2]), ahead) for x in np.linspace(-0.8, 0.8, 12)]
    play = find_stage(splat_room(HALL, spacing=0.12), capture_path(sideways))
    outline = play.stage.outline
    edges = [((a.z + b.z) / 2, a.wall) for a, b in itertools.pairwise([*outline, outline[0]])]
    assert min(edges) == (pytest.approx(-2.5, abs=0.2), True)
    assert not max(edges)[1]
    assert max(corner.z for corner in outline) < 0.7
    right = np.diff(spawn_places(play), axis=0)[0]
    assert right[0] / np.linalg.norm(right) > 0.8


def test_a_room_that_is_all_bed_has_no_floor():
    wall_to_wall = Box(SMALL.x, SMALL.z, 0.6)
    with pytest.raises(Refusal) as refused:
        find_stage(splat_room(SMALL, [wall_to_wall], 0.12), capture_path(loop(1, 1, -25, 12)))
    assert refused.value.cause == "no-floor"


def test_the_longest_line_does_not_cut_a_corner():
    ell = shapely.box(0, 0, 4, 0.2) | shapely.box(0, 0, 0.2, 4)
    assert longest_line(ell) == pytest.approx(4, abs=0.02)


def test_in_a_corridor_that_was_filmed_along_its_length_the_fighters_shrink_to_fit_across():
    corridor = Box((-1.4, 1.4), (-4, 4), 2.4)
    ahead = loop(1, 1, -25)[0][1]
    walk = [(np.array([0, 1.4, z]), ahead) for z in np.linspace(3.8, -1, 16)]
    play = find_stage(speckled(splat_room(corridor, spacing=0.12)), capture_path(walk))
    right = np.diff(spawn_places(play), axis=0)[0]
    assert 0.6 < play.fighter_scale < 1
    assert right[0] > abs(right[1])
