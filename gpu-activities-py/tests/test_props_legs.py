"""A chair of steel tube, whose masks hold only its seat and its back."""

from itertools import pairwise

import numpy as np
from box_rooms import blobs, face

from splat_fighter.props.legs import with_legs
from splat_fighter.props.scene import Scene, Thing
from splat_fighter.splats import Splats

WOOD, STEEL, BLACK = (0.8, 0.6, 0.3), (0.4, 0.4, 0.45), (0.05, 0.05, 0.05)


def part(points, size, colour):
    return blobs(np.asarray(points), size, np.tile(colour, (len(points), 1)))


def tube(*corners):
    stretches = [np.linspace(a, b, 70) for a, b in pairwise(corners)]
    return part(np.vstack(stretches), 0.006, STEEL)


def frame(x):
    return tube((x, 0.44, 0.2), (x, 0.02, 0.2), (x, 0.02, -0.2))


PARTS = {
    "floor": part(face((-1, 1), 0, (-1, 1), 0.05), 0.03, WOOD),
    "grain": part(np.linspace((-0.2, 0.01, 0), (0.2, 0.01, 0), 70), 0.006, WOOD),
    "seat": part(face((-0.2, 0.2), 0.45, (-0.2, 0.2), 0.03), 0.02, BLACK),
    "back": part(face((-0.2, 0.2), (0.48, 0.8), -0.2, 0.03), 0.02, BLACK),
    "headrest": part(face((-0.2, 0.2), (1.0, 1.1), 0.2, 0.03), 0.02, BLACK),
    "haze": part([(0, 0.2, 0), (0.05, 0.25, 0.05)], 0.05, WOOD),
    "carpet": part(face((-0.1, 0.1), 0.01, (0.05, 0.25), 0.012), 0.006, BLACK),
    "left": frame(-0.2),
    "right": frame(0.2),
    "neighbour": frame(0.6),
}


def regrouped(owners, without=()):
    """The parts that each thing has afterwards, if it has most of them."""
    parts = {name: splats for name, splats in PARTS.items() if name not in without}
    names = np.repeat(list(parts), [len(splats) for splats in parts.values()])
    splats = Splats.concatenate(list(parts.values()))
    heights = splats.positions[:, 1]
    scene = Scene(splats, [], heights, heights > 0.03, np.ones(len(splats), np.float32))
    things = [Thing(name, np.flatnonzero(np.isin(names, own)), {}, 5) for name, own in owners]
    return [
        {name for name in parts if np.isin(np.flatnonzero(names == name), it.splats).mean() > 0.5}
        for it in with_legs(scene, things)
    ]


def test_a_seat_takes_its_own_frame_and_leaves_the_haze_and_the_floor():
    [chair] = regrouped([("chair", ["seat", "back", "haze"])])
    assert chair == {"seat", "back", "left", "right"}


def test_a_table_gives_up_the_legs_of_a_chair():
    chair, table = regrouped([("chair", ["seat", "back"]), ("table", ["right", "neighbour"])])
    assert "right" in chair and table == {"neighbour"}


def test_the_back_of_a_chair_alone_is_not_stood_on_legs():
    [chair] = regrouped([("chair", ["headrest"])], without=["seat"])
    assert chair == {"headrest"}
