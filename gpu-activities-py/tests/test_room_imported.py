"""Splats that come without cameras, in any axes and at any scale."""

import numpy as np
import pytest
from box_rooms import Box, blobs, random_similarity, speckled, splat_room

from splat_fighter.capture import Camera
from splat_fighter.room import find_stage, level_splats
from splat_fighter.room.merging import merged
from splat_fighter.room.space import sphere
from splat_fighter.splats import Splats
from splat_fighter.training import render_layers

ROOM = Box((-2.4, 2.4), (-1.8, 1.8), 2.45)
FURNITURE = [Box((-2.4, -0.4), (-1.8, -0.9), 0.5), Box((1, 2.2), (1.1, 1.8), 0.74)]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_room_comes_out_upright_on_its_floor_and_about_life_size(seed):
    similarity = random_similarity(seed)
    room = level_splats(speckled(splat_room(ROOM, FURNITURE, 0.08)).transformed(similarity))
    error = room.transform @ similarity
    scale = np.cbrt(np.linalg.det(error[:3, :3]))
    assert np.degrees(np.arccos(min(error[1, 1] / scale, 1))) < 1
    assert abs(error[1, 3]) < 0.05
    assert scale == pytest.approx(1, abs=0.1)
    assert find_stage(room.splats, room.capture_path).fighter_scale > 0.65


@pytest.mark.parametrize("up", [1, -1])
def test_a_lone_object_is_stood_on_a_floor_with_its_lit_side_up(up):
    """As trainers leave them: fine detail outside, and a blur within."""
    skin = sphere(6000)
    light = 0.5 + 0.4 * up * skin[:, 1:2]
    outside = speckled(blobs(skin, 0.025, light * (1, 1, 1)))
    inside = blobs(0.75 * sphere(500), 0.1, 0.3)
    room = level_splats(Splats.concatenate([outside, inside]))

    assert np.sign(room.transform[1, 1]) == up and "floor" in room.notes[0]
    assert room.splats.positions[:6000, 1].min() == pytest.approx(0, abs=0.05)
    play = find_stage(room.splats, room.capture_path)
    assert play.fighter_scale == 1 and len(play.stage.holes) == 1


def test_merging_keeps_walls_closed_where_dropping_would_not():
    room = splat_room(ROOM, spacing=0.05)
    camera = Camera.looking_at((0, 1.2, 1), (1, 1, -1), (0, 1, 0), 70, 160, 120)
    count = len(room) // 5
    fewer = merged(room, count, np.zeros(3))
    dropped = room.take(np.random.default_rng(0).permutation(len(room))[:count])
    before, after = render_layers(room, camera), render_layers(fewer, camera)
    assert count / 2 < len(fewer) <= count
    assert after.alpha.mean() > 0.8 > render_layers(dropped, camera).alpha.mean()
    assert np.abs(after.colour / after.alpha[..., None] - before.colour).mean() < 0.04
