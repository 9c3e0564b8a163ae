"""Carrying out an edit: erasing, placing, inpainting and splitting."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely
from box_rooms import Box, blobs, capture_path, face, loop, splat_room
from hypothesis import given
from hypothesis import strategies as st

from splat_fighter import room
from splat_fighter.capture import Camera
from splat_fighter.contracts import ArenaEdit, CapturePose, EditProp, Placement, StageLayout
from splat_fighter.props.editing import apply_edit, placing
from splat_fighter.props.gaps import close_gaps
from splat_fighter.props.patches import continued
from splat_fighter.props.splat_sets import read_set, write_set
from splat_fighter.props.surfaces import witnesses_of
from splat_fighter.room.outline import polygon_of
from splat_fighter.splats import Splats
from splat_fighter.training import render, render_layers

ROOM = Box((-2.5, 2.5), (-2, 2), 2.4)
TRUNK = Box((1.0, 1.6), (-1.95, -1.5), 0.6)
PATH = capture_path(loop(1.2, 0.8, -25))
SAVED = Path(__file__).parents[2] / "tests/edit/saved/edit-v1.json"
UNMOVED = Placement(scale=1, tilt=(0, 0), floor=0)


def edit_of(**changes):
    blank = {"props": [], "erased": "", "placement": UNMOVED, "layout": None, "cover": None}
    return ArenaEdit(version=1, **blank | changes)


@pytest.fixture(scope="module")
def filmed():
    """As a phone would see it: nothing under the trunk or behind it, and a trunk without a back."""
    bare = splat_room(ROOM, spacing=0.04)
    x, y, z = bare.positions.T
    hidden = (x > TRUNK.x[0]) & (x < TRUNK.x[1]) & (z < TRUNK.z[1]) & (y < TRUNK.height)
    furnished = splat_room(ROOM, [TRUNK], spacing=0.04)
    trunk = furnished.take(np.arange(len(bare), len(furnished)))
    trunk = trunk.take(trunk.positions[:, 2] > TRUNK.z[0] + 0.001)
    trunk = replace(trunk, colours=np.tile((0.1, 0.8, 0.1), (len(trunk), 1)))
    master = Splats.concatenate([bare.take(~hidden), trunk])
    return master, np.arange(len(master)) >= len(master) - len(trunk), bare


def trunk_prop(members, status="accepted"):
    splats = write_set(members)
    return EditProp(
        id="trunk_01", name="Trunk", concept="trunk", status=status, kilograms=8, splats=splats
    )


@pytest.fixture(scope="module")
def edited(filmed):
    return apply_edit(filmed[0], PATH, edit_of(props=[trunk_prop(filmed[1])]))


def test_floor_and_wall_go_on_where_the_prop_stood(filmed, edited):
    master, is_trunk, bare = filmed
    camera = Camera.looking_at((1.3, 1.2, 0), (1.3, 0.2, -1.8), (0, 1, 0), 30, 96, 96)
    true = render(bare, camera)
    assert np.abs(render(master.take(~is_trunk), camera) - true).mean() > 0.1
    assert np.abs(render(edited.emptied, camera) - true).mean() < 0.02


def test_a_poster_over_the_low_part_of_a_prop_stays():
    bare = splat_room(ROOM, spacing=0.04)
    x, y, z = bare.positions.T
    is_poster = (abs(x + 0.4) < 0.25) & (abs(y - 1.1) < 0.2) & (z < -1.95)
    bare = replace(bare, colours=np.where(is_poster[:, None], (1, 0, 1), bare.colours))
    shelves = [Box((-1.0, 0.5), (-1.95, -1.6), 0.4), Box((0.5, 1.1), (-1.95, -1.6), 1.8)]
    furnished = splat_room(ROOM, shelves, spacing=0.04)
    master = Splats.concatenate([bare, furnished.take(np.arange(len(bare), len(furnished)))])
    prop = trunk_prop(np.arange(len(master)) >= len(bare))
    emptied = apply_edit(master, PATH, edit_of(props=[prop])).emptied
    camera = Camera.looking_at((-0.4, 1.1, 0), (-0.4, 1.1, -2), (0, 1, 0), 8, 32, 32)
    assert np.abs(render(emptied, camera) - render(bare, camera)).mean() < 0.01


def test_a_prop_gets_a_back_and_an_underside_of_its_own_colour(filmed, edited):
    (prop,) = edited.props
    for eye in [(1.3, 0.3, -4), (1.3, -2, -1.7)]:
        camera = Camera.looking_at(eye, (1.3, 0.3, -1.72), (1, 0, 0), 8, 32, 32)
        before, after = (
            render_layers(it, camera) for it in (filmed[0].take(filmed[1]), prop.splats)
        )
        assert np.median(after.depth) < np.median(before.depth) - 0.2
        assert after.colour.mean(axis=(0, 1)) == pytest.approx((0.1, 0.75, 0.1), abs=0.08)


def test_shards_follow_each_other_and_make_up_the_prop(edited):
    (prop,) = edited.props
    counts = [shard.count for shard in prop.look.shards]
    assert len(counts) >= 6
    assert sum(counts) == len(prop.splats)
    parts = np.split(prop.splats.positions, np.cumsum(counts)[:-1])
    for part, shard in zip(parts, prop.look.shards, strict=True):
        assert part.mean(axis=0) == pytest.approx(shard.centre, abs=1e-3)
    assert (prop.play.height, prop.play.radius) == pytest.approx((0.6, 0.22), abs=0.04)


def test_the_stage_opens_where_a_prop_stands_and_the_fight_starts_in_reach_of_it(edited):
    body = edited.props[0].play
    play = room.find_stage(edited.with_heavy_props(), PATH, [body])
    spine = shapely.LineString([(end.x, end.z) for end in body.spine])
    gaps = [spine.distance(shapely.Point(it.x, it.z)) - body.radius for it in play.spawns]
    assert polygon_of(play.stage).contains(shapely.Point(1.3, -1.6))
    assert 0.25 < min(gaps) / play.fighter_scale < 0.9

    drawn = StageLayout(stage=play.stage, spawns=play.spawns[::-1], fighter_scale=0.5)
    kept = room.find_stage(edited.emptied, PATH, [body], drawn)
    assert (kept.spawns, kept.fighter_scale, kept.props) == (drawn.spawns, 0.5, [body])


def test_a_suggestion_stays_in_the_room(filmed):
    edited = apply_edit(filmed[0], PATH, edit_of(props=[trunk_prop(filmed[1], "suggested")]))
    assert (len(edited.emptied), edited.props) == (len(filmed[0]), [])


def test_what_is_erased_colours_neither_fill_nor_floor_nor_backdrop(filmed):
    master, is_trunk, _ = filmed
    x, y, z = master.positions.T
    secret = (np.abs(x - 0.6) < 0.3) & (z < -1.3) & (y < 1.2)
    master = replace(master, colours=np.where(secret[:, None], (1, 1, 0), master.colours))
    edited = apply_edit(
        master, PATH, edit_of(props=[trunk_prop(is_trunk)], erased=write_set(secret))
    )
    play = room.find_stage(edited.emptied, PATH)
    light = room.estimate_light(edited.emptied, PATH, play)
    published = room.crop_room(edited.emptied, PATH, play, light, 60_000).splats
    yellowness = published.colours[:, :2].min(axis=1) - published.colours[:, 2]
    assert yellowness.max() < 0.1


def test_the_saved_edit_opens_and_places_as_the_editor_does():
    edit = ArenaEdit.model_validate_json(SAVED.read_bytes())
    assert np.flatnonzero(read_set(edit.erased, 5000)).tolist() == [3, 4, 300]
    # tests/edit/edits.test.ts expects the same point.
    assert placing(edit.placement) @ (1, 2, 3, 1) == pytest.approx(
        (2.319, 2.465, 6.527, 1), abs=1e-3
    )


@given(st.lists(st.integers(0, 40_000), max_size=8))
def test_any_set_of_splats_comes_back(runs):
    members = np.repeat(np.arange(len(runs)) % 2 == 1, runs)
    assert np.array_equal(read_set(write_set(members), len(members)), members)


@pytest.mark.parametrize("text", ["AQ==", "gA==", "AX8=", "/////wE="])
def test_a_damaged_set_is_refused(text):
    with pytest.raises(ValueError, match="set"):
        read_set(text, 100)


def test_a_pattern_goes_on_in_step():
    tile = np.random.default_rng(0).uniform(0.35, 0.65, (6, 7, 1)).repeat(3, 0).repeat(3, 1)
    wallpaper = np.tile(tile, (8, 8, 3))
    hole = np.zeros(wallpaper.shape[:2], bool)
    hole[50:110, 60:120] = True
    filled = continued(wallpaper * ~hole[..., None], ~hole, ~hole, hole, hole, is_wall=False)
    assert np.abs(filled - wallpaper)[hole].mean() < 0.25 * wallpaper.std()


def test_a_gap_in_what_is_no_wall_is_closed():
    def sheet(x, y, z, colour):
        points = face(x, y, z, 0.03)
        return blobs(points, 0.02, np.tile(colour, (len(points), 1)))

    screen = sheet((-1, 1), (0.1, 1.5), -2, (0.8, 0.2, 0.2))
    x, y, _ = screen.positions.T
    holed = screen.take((np.abs(x) > 0.25) | (np.abs(y - 0.8) > 0.25))
    whole = Splats.concatenate([holed, sheet((-0.3, 0.3), (0.5, 1.1), -1.7, (0.1, 0.8, 0.1))])
    camera = Camera.looking_at((0, 0.8, 0), (0, 0.8, -2), (0, 1, 0), 30, 96, 96)
    pose = CapturePose(source=0, position=(0, 0.8, 0), forward=(0, 0, -1), field_of_view=(50, 40))
    witnesses = witnesses_of(whole, np.arange(len(whole)) >= len(holed), [pose])
    true = render(screen, camera)
    assert np.abs(render(holed, camera) - true).mean() > 0.05
    assert np.abs(render(close_gaps(holed, witnesses), camera) - true).mean() < 0.01
