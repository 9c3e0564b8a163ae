"""Chairs in a row, which a detector often takes for one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from .footprint import long_axis
from .frames import overlap
from .scene import Scene, Thing
from .segmenters import Outliner
from .tracing import outline_again

SEATS = {"chair", "stool"}
SEAT_WIDTH = 0.45
LEAST_ELONGATION = 1.45
"""A single seat, even an armchair, is about as deep as it is wide."""
MOST_IN_A_ROW = 4
APART = 0.25
FEWEST_FRAMES = 2
GUESS_WEIGHT = 0.5


def separated(scene: Scene, thing: Thing, outline: Outliner) -> list[Thing]:
    """The seats of a row, if frames outline them apart. Otherwise the thing as it is."""
    guesses = _seats_of(scene, thing)
    seats = outline_again(scene, guesses, outline, are_rivals=True)
    apart = [
        number
        for number in range(len(scene.frames))
        if seats
        and all(number in seat.masks for seat in seats)
        and all(overlap(a.masks[number], b.masks[number]) < APART for a, b in pairwise(seats))
    ]
    if len(apart) < FEWEST_FRAMES:
        return [thing]
    beliefs = [
        scene.belief((number, seat.masks[number]) for number in apart)[thing.splats]
        + GUESS_WEIGHT * np.isin(thing.splats, seat.splats)
        for seat in seats
    ]
    owners = np.argmax(beliefs, axis=0)
    return [replace(seat, splats=thing.splats[owners == n]) for n, seat in enumerate(seats)]


def _seats_of(scene: Scene, thing: Thing) -> Sequence[Thing]:
    """A guess at its separate seats, for the outlines to confirm. Empty if it is one."""
    if thing.concept not in SEATS or len(thing.splats) == 0:
        return []
    places, weights = scene.splats.positions[thing.splats][:, [0, 2]], scene.shown[thing.splats]
    axis = long_axis(places, weights)
    local = places @ np.array([axis, (-axis[1], axis[0])]).T
    low, high = np.percentile(local, (1, 99), axis=0, weights=weights, method="inverted_cdf")
    length, depth = high - low
    count = round(length / max(depth, SEAT_WIDTH))
    if length < LEAST_ELONGATION * depth or not 2 <= count <= MOST_IN_A_ROW:
        return []
    seat = np.clip((local[:, 0] - low[0]) / length * count, 0, count - 1).astype(int)
    return [replace(thing, splats=thing.splats[seat == n], masks={}) for n in range(count)]
