"""From masks to props, in a room of boxes. The masks are the boxes' true ones."""

import numpy as np
import pytest
from box_rooms import Box, cameras_of, capture_path, loop, splat_room

from splat_fighter.props.finding import find_things, look_at
from splat_fighter.props.frames import rendered_shots
from splat_fighter.props.segmenters import Instance, Segmenter, grab_cut
from splat_fighter.props.splat_sets import read_set
from splat_fighter.props.suggestions import suggest
from splat_fighter.training import pixel_shares, render_layers

ROOM = Box((-2, 2), (-2, 2), 2.4)
LEFT, RIGHT = Box((-0.46, -0.01), (-0.2, 0.25), 0.8), Box((0.01, 0.46), (-0.2, 0.25), 0.8)
DESK = Box((0.5, 1.9), (-1.9, -1.1), 0.75)
CRATE = Box((-1.3, -0.9), (-1.2, -0.8), 0.5)
FURNITURE = [LEFT, RIGHT, DESK, CRATE]
WALK = loop(1.6, 1.0, -28, count=14)


@pytest.fixture(scope="module")
def room():
    splats = splat_room(ROOM, FURNITURE, spacing=0.04)
    ends = [len(splat_room(ROOM, FURNITURE[:n], spacing=0.04)) for n in range(5)]
    truth = dict(zip(FURNITURE, map(np.arange, ends, ends[1:]), strict=True))
    return look_at(splats, rendered_shots(splats, capture_path(WALK))), truth


def segmenter_for(truth, detections, outlines=None):
    """`detections(frame)` gives groups of boxes. An outline is of the box that fills its prompt."""

    def mask_of(frame, boxes):
        return frame.draw(np.concatenate([truth[box] for box in boxes]))

    def find(frame):
        return [
            Instance(concept, 0.9, mask_of(frame, boxes)) for concept, boxes in detections(frame)
        ]

    def outline(frame, prompts, _):
        masks = [mask_of(frame, [box]) for box in outlines]
        found = []
        for prompt in np.round(prompts * np.tile(frame.shape[::-1], 2)).astype(int):
            window = np.zeros(frame.shape, bool)
            window[prompt[1] : prompt[3], prompt[0] : prompt[2]] = True
            found.append(max(masks, key=lambda it: (it & window).sum() / (it | window).sum()))
        return found

    return Segmenter("truth", find, outline if outlines else None, [])


def likeness(scene, splats, true):
    return scene.mass(np.intersect1d(splats, true)) / scene.mass(np.union1d(splats, true))


def assert_found(scene, truth, things, wanted):
    assert len(things) == len(wanted)
    for box, concept in wanted.items():
        best = max(things, key=lambda thing: likeness(scene, thing.splats, truth[box]))
        assert (best.concept, likeness(scene, best.splats, truth[box]) > 0.85) == (concept, True)


def test_the_shares_of_a_pixel_add_up_to_its_alpha(room):
    splats, camera = room[0].splats.take(room[1][DESK]), cameras_of(WALK)[0].scaled(150)
    shares = pixel_shares(splats, camera, 0.2).sum(axis=1).reshape(camera.height, camera.width)
    alpha = render_layers(splats, camera, 0.2).alpha
    assert 0.01 < alpha.mean() < 0.5
    assert (shares <= alpha + 1e-4).all()
    assert shares.sum() == pytest.approx(alpha.sum(), rel=0.12)


def test_touching_chairs_stay_two_where_some_frames_tell_them_apart(room):
    scene, truth = room

    def detections(frame):
        chairs = [[LEFT], [RIGHT]] if frame.number % 3 == 0 else [[LEFT, RIGHT]]
        return [("desk", [DESK]), *(("chair", boxes) for boxes in chairs)]

    things = find_things(scene, segmenter_for(truth, detections))
    assert_found(scene, truth, things, {LEFT: "chair", RIGHT: "chair", DESK: "desk"})


def test_outlines_part_a_row_of_chairs_and_find_what_has_no_name(room):
    scene, truth = room
    segmenter = segmenter_for(
        truth, lambda _: [("chair", [LEFT, RIGHT]), ("desk", [DESK])], FURNITURE
    )
    things = find_things(scene, segmenter)
    assert_found(scene, truth, things, {LEFT: "chair", RIGHT: "chair", DESK: "desk", CRATE: None})


def test_floor_and_walls_stay_out_of_a_mask_that_takes_them_in(room, tmp_path):
    scene, truth = room
    furniture = np.concatenate(list(truth.values()))

    def find(frame):
        shell = ~frame.draw(furniture)
        return [Instance("bed", 0.9, shell), Instance("desk", 0.9, shell | frame.draw(truth[DESK]))]

    things = find_things(scene, Segmenter("sloppy", find, None, []))
    (prop,) = suggest(scene, things, tmp_path)
    positions = scene.splats.positions[read_set(prop.splats, len(scene.splats))]
    assert np.percentile(positions[:, 0], 1) > DESK.x[0] - 0.1
    assert (prop.id, prop.status, prop.kilograms > 20) == ("desk_01", "suggested", True)
    assert (tmp_path / "desk_01.jpg").stat().st_size > 1000


def test_a_room_without_furniture_has_no_props(tmp_path):
    splats = splat_room(ROOM)
    scene = look_at(splats, rendered_shots(splats, capture_path(WALK)))
    nothing = Segmenter("none", lambda _: [], lambda *_: [], [])
    assert suggest(scene, find_things(scene, nothing), tmp_path) == []


def test_grab_cut_takes_what_differs_from_its_surroundings(room):
    frame = room[0].frames[0]
    picture = np.random.default_rng(0).integers(90, 130, frame.picture.shape, np.uint8)
    rows, columns = np.indices(picture.shape[:2]) / np.reshape(picture.shape[:2], (2, 1, 1))
    picture[np.hypot(rows - 0.5, columns - 0.5) < 0.15] = (220, 40, 30)
    painted = type(frame)(0, frame.eye, picture, frame.shape, frame.shares, frame.totals)
    mask = grab_cut(painted, np.array([0.3, 0.3, 0.7, 0.7]))
    assert mask.mean() == pytest.approx(np.pi * 0.15**2, rel=0.1)
