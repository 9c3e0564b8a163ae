import cv2
import numpy as np
import pytest
from box_rooms import Box, blobs, capture_path, face, floor_colour, loop, splat_room

from splat_fighter.capture import Camera
from splat_fighter.contracts import ArenaLight, ArenaPlay, Corner, FloorPoint, Stage
from splat_fighter.room import crop_room, estimate_light, render_views
from splat_fighter.room.coverage import faded_from
from splat_fighter.room.floaters import find_floaters, find_scraps
from splat_fighter.room.sightings import retrace
from splat_fighter.splats import Splats
from splat_fighter.training import render_layers

ROOM = Box((-2, 2), (-1.5, 1.5), 2.4)
BED = Box((-2, 0), (-1.5, -0.6), 0.5)
PATH = capture_path(loop(1.5, 1.1, -25, 16))
PLAY = ArenaPlay(
    stage=Stage(
        outline=[
            Corner(x=x, z=z, wall=True)
            for x, z in [(-1.9, -0.5), (1.9, -0.5), (1.9, 1.4), (-1.9, 1.4)]
        ],
        holes=[],
    ),
    spawns=(FloorPoint(x=-0.7, z=0.4), FloorPoint(x=0.7, z=0.4)),
    fighter_scale=0.65,
)
GREY = (0.5, 0.5, 0.5)
LIGHT = ArenaLight(sky=GREY, ground=GREY, key=GREY, key_direction=(0, 1, 0), backdrop=GREY)
FROM_ABOVE = Camera.looking_at((0, 2, 0.45), (0, 0, 0.45), (0, 0, -1), 45, 200, 100)
GREEN = (0, 1, 0)
LITTER = {
    "fog over the stage": (0.3, 0.9, 0.4),
    "under the floor": (0.5, -0.3, 0.5),
    "far away": (40, 1, 0),
    "in front of the phone": (0, 1.4, 1.0),
}


@pytest.fixture(scope="module")
def whole():
    """A room whose floor is a haze with a hole in it, with litter and a needle in the air."""
    room = splat_room(ROOM, [BED], 0.08)
    on_floor = room.positions[:, 1] == 0
    room.positions[on_floor, 1] = np.random.default_rng(0).normal(0, 0.06, on_floor.sum())
    room = room.take(np.linalg.norm(room.positions - (1, 0, 0.5), axis=1) > 0.25)
    litter = blobs(np.array(list(LITTER.values())), 0.03, GREEN, opacity_logit=-2)
    needle = blobs(np.array([[2.0, 1, 0.5]]), (0.6, 0.005, 0.005), (1, 0, 1))
    return crop_room(Splats.concatenate([room, litter, needle]), PATH, PLAY, LIGHT, 30_000)


@pytest.fixture(scope="module")
def cropped(whole):
    return whole.splats


def without_backdrop(splats):
    return splats.take((np.abs(splats.positions) < (2.1, 2.5, 1.6)).all(axis=1))


def test_litter_goes_and_furniture_stays(cropped):
    assert not (cropped.colours == GREEN).all(axis=1).any()
    before = splat_room(ROOM, [BED], 0.08)
    room = without_backdrop(cropped)
    assert (room.positions[:, 1] > 0.2).sum() > 0.99 * (before.positions[:, 1] > 0.2).sum()


def test_a_needle_is_drawn_back_to_its_wall(cropped):
    (needle,) = cropped.scales[(cropped.colours == (1, 0, 1)).all(axis=1)]
    assert needle[0] < 0.15


def test_the_floor_is_flat_solid_and_in_its_own_colours(cropped):
    layers = render_layers(cropped, FROM_ABOVE)
    assert layers.alpha.min() > 0.97
    np.testing.assert_allclose(layers.depth, 2, atol=0.005)
    spots = face((-1.5, 1.6), 0, (-0.2, 1.1), 0.6)
    spots = spots[np.abs(spots[:, 0]) > 0.3]
    column, row = FROM_ABOVE.project(spots)[0].astype(int).T
    np.testing.assert_allclose(layers.colour[row, column], floor_colour(spots), atol=0.15)


def test_a_floor_that_is_already_flat_stays_as_trained_and_its_hole_is_paved():
    room = splat_room(ROOM, spacing=0.08)
    room.positions[room.positions[:, 1] == 0, 1] = 0.002
    room = room.take(np.linalg.norm(room.positions - (1, 0, 0.5), axis=1) > 0.25)
    cropped = crop_room(room, PATH, PLAY, LIGHT, 30_000).splats
    around = cropped.take(np.linalg.norm(cropped.positions - (-0.7, 0, 0), axis=1) < 0.5)
    assert len(around) > 100 and (around.positions[:, 1] == np.float32(0.002)).all()
    assert render_layers(cropped, FROM_ABOVE).alpha.min() > 0.9


def test_a_speck_that_the_pictures_see_past_is_a_floater_and_a_wall_is_not():
    room = splat_room(ROOM, spacing=0.1)
    speck = blobs(np.array([[0.2, 0.9, 0.1]]), 0.01, GREEN, opacity_logit=-2)
    splats = Splats.concatenate([room, speck])
    assert np.flatnonzero(find_floaters(splats, retrace(splats, PATH, 128))).tolist() == [len(room)]


def test_a_tight_cap_is_kept_by_dropping_faint_splats_and_the_floor_stays_solid():
    room = splat_room(ROOM, spacing=0.2)
    faint = blobs(face(2, (0.1, 2.4), ROOM.z, 0.05), 0.01, GREEN, opacity_logit=-3)
    capped = crop_room(Splats.concatenate([room, faint]), PATH[::2], PLAY, LIGHT, 2000).splats
    assert len(capped) <= 2000
    solid = capped.take(~(capped.colours == GREEN).all(axis=1))
    solid = without_backdrop(solid)
    assert (solid.positions[:, 1] > 0.2).sum() == (room.positions[:, 1] > 0.2).sum()
    assert render_layers(capped, FROM_ABOVE).alpha.min() > 0.97


def test_an_unfilmed_side_is_closed_by_a_calm_backdrop_in_the_colours_beside_it():
    room = splat_room(ROOM, spacing=0.1)
    x, y, z = room.positions.T
    room.colours[(y > 0) & (x < -1)] = (0.9, 0.1, 0.1)
    room.colours[(y > 0) & (x > 1)] = (0.1, 0.1, 0.9)
    half = crop_room(room.take((z < 0.6) | (y == 0)), PATH, PLAY, LIGHT, 30_000).splats
    behind = render_layers(half, Camera.looking_at((0, 1, 0), (0, 1.6, 3), (0, 1, 0), 40, 200, 80))
    assert behind.alpha.min() > 0.97
    sky = behind.colour[:40]
    assert np.abs(np.diff(sky, axis=1)).max() < 0.02
    redness = sky[..., 0] - sky[..., 2]
    assert redness[:, -1].mean() > 0.1 and redness[:, 0].mean() < -0.1


def test_a_wisp_in_mid_air_is_a_scrap_and_a_shoe_or_a_picture_on_the_wall_is_not():
    room = splat_room(ROOM, spacing=0.1)
    others = blobs(
        np.array([[0.5, 0.22, 0], [1.9, 1.5, 0], [0, 1.5, 0], [0, 1.55, 0]]), 0.03, GREEN
    )
    scraps = np.flatnonzero(find_scraps(Splats.concatenate([room, others]))) - len(room)
    assert scraps.tolist() == [2, 3]


def test_the_view_from_a_window_comes_inside_the_backdrop_and_looks_the_same():
    room = splat_room(ROOM, spacing=0.1)
    window = np.linalg.norm(room.positions - (0, 1.4, -1.5), axis=1) < 0.5
    tree = blobs(face((-1.5, 1.5), (0.1, 3), -9, 0.7), 0.6, GREEN)
    cropped = crop_room(Splats.concatenate([room.take(~window), tree]), PATH, PLAY, LIGHT, 30_000)
    outwards = Camera.looking_at((0, 1.4, -0.5), (0, 1.4, -9), (0, 1, 0), 20, 32, 32)
    layers = render_layers(cropped.splats, outwards)
    assert layers.colour[16, 16] == pytest.approx(GREEN, abs=0.1)
    assert layers.depth[16, 16] < 3


@pytest.mark.parametrize(("degrees", "share_from_behind"), [(15, 0), (360, 1)])
def test_furniture_fades_from_the_sides_that_nobody_filmed(degrees, share_from_behind):
    chest = Box((-0.3, 0.3), (-1.1, -0.7), 0.5)
    walk = [(at - (0, 0, 0.9), ahead) for at, ahead in loop(1.5, 1.5, -30, 16, degrees)]
    room = splat_room(Box((-2, 2), (-3, 1.5), 2.4), [chest], 0.08)
    cropped = crop_room(room, capture_path(walk), PLAY, LIGHT, 30_000)
    x, y, z = cropped.splats.positions.T
    of_chest = cropped.splats.take((abs(x) < 0.4) & (abs(z + 0.9) < 0.3) & (abs(y - 0.4) < 0.3))
    backdrop = cropped.splats.take((abs(x) > 2.4) | (y < 0.01))

    def share_from(z, part):
        left = faded_from(np.array([0, 1, z]), part, cropped.coverage)
        return left.opacities.sum() / part.opacities.sum()

    assert share_from(2, of_chest) == pytest.approx(1, abs=0.02)
    assert share_from(-3, of_chest) == pytest.approx(share_from_behind, abs=0.02)
    assert share_from(-3, backdrop) == pytest.approx(1, abs=0.02)


def test_the_key_light_comes_from_the_window():
    window = blobs(face(1.95, (1, 2.2), (-0.2, 1), 0.08), (0.005, 0.06, 0.06), (1, 0.9, 0.7))
    light = estimate_light(Splats.concatenate([splat_room(ROOM, spacing=0.1), window]), PATH, PLAY)
    assert light.key_direction == pytest.approx((0.87, 0.5, 0), abs=0.1)
    assert light.key == pytest.approx((1, 0.9, 0.7), abs=0.15)
    assert light.ground[1] < 0.3 < light.sky[1]


def test_views_go_all_round_and_see_the_floor_through_the_near_wall(whole, tmp_path):
    light = estimate_light(whole.splats, PATH, PLAY)
    render_views(whole, PATH, PLAY, light, tmp_path / "views", tmp_path / "cover.jpg")
    views = [cv2.imread(str(path)) for path in sorted((tmp_path / "views").iterdir())]
    assert len(views) == 8
    assert cv2.imread(str(tmp_path / "cover.jpg")).shape == (720, 1280, 3)

    def red_on_the_left(view):
        blue, _, red = view[430, 330].astype(int)
        assert abs(red - blue) > 80
        return red > blue

    assert red_on_the_left(views[0])
    assert not red_on_the_left(views[4])
