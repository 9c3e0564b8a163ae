"""Levels a splat from another app by its own geometry. Its file's axes are only a hint."""

import numpy as np
from scipy import ndimage, signal

from splat_fighter.splats import Splats

from .furnishings import height_cues
from .grain import find_axes, grain_of
from .level import PICTURE_SIDE, LevelledRoom, sized
from .merging import merged
from .plinth import on_a_plinth
from .scale import FILE_UNIT, FILMED_HEIGHT, ROOM_WIDTH, Cue
from .sides import is_lone_object, up_of_object
from .sightings import retrace
from .space import Array, turn_up
from .upright import box_of, odds_of_up
from .viewpoints import choose_viewpoints

MOST_EXAMINED = 200_000
OUTSKIRTS = 4.0
"""In median distances from the middle. Beyond it are the sky and the view from the window."""
# As shares of the room's height.
FLOOR_HAZE = 0.015
FLOOR_RANGE = (-0.15, 0.5)
MOST_UNDER_FLOOR = 0.12
"""Of the splats. Training leaves a plain or shiny floor with a haze deep beneath it."""
ALREADY_LEVEL = np.cos(np.radians(2))
USUAL_HEIGHT = FILMED_HEIGHT[0].metres


def level_splats(splats: Splats) -> LevelledRoom:
    core = _core(splats)
    if is_lone_object(core):
        return on_a_plinth(splats, core, up_of_object(core))

    grain = grain_of(core)
    ups, odds = odds_of_up(core, grain, find_axes(grain))
    up, transform = ups[odds.argmax()], np.eye(4)
    transform[:3, :3] = turn_up(up)
    transform = _onto_floor(core.transformed(transform)) @ transform
    guessed = splats.transformed(transform)
    light = merged(guessed, MOST_EXAMINED, np.zeros(3))
    path = choose_viewpoints(light)
    low, high = _box(core.transformed(transform))
    cues = [
        Cue(USUAL_HEIGHT, FILMED_HEIGHT),
        Cue(float(np.sqrt(np.prod((high - low)[[0, 2]]))), ROOM_WIDTH),
        *height_cues(retrace(light, path, PICTURE_SIDE)),
    ]
    if np.abs(up).max() > ALREADY_LEVEL:
        cues.append(Cue(float(np.linalg.norm(transform[:3, 0])), FILE_UNIT))
    return sized(guessed, transform, path, cues, "geometry")


def _core(splats: Splats) -> Splats:
    some = splats.take(np.random.default_rng(0).permutation(len(splats))[:MOST_EXAMINED])
    distances = np.linalg.norm(some.positions - np.median(some.positions, axis=0), axis=1)
    return some.take(distances < OUTSKIRTS * np.median(distances))


def _box(splats: Splats) -> tuple[Array, Array]:
    return box_of(splats.positions.astype(np.float64), splats.opacities.astype(np.float64))


def _onto_floor(upright: Splats) -> Array:
    """The floor goes to y = 0 under the room's middle, and its top to the usual height."""
    low, high = _box(upright)
    middle = (low + high) / 2
    height = _floor_height(upright, low[1], high[1])
    origin = np.array([middle[0], height, middle[2]])
    transform = np.eye(4)
    transform[:3, :3] = USUAL_HEIGHT / (high[1] - origin[1]) * np.eye(3)
    transform[:3, 3] = -transform[:3, :3] @ origin
    return transform


def _floor_height(upright: Splats, low: float, high: float) -> float:
    """The densest layer with next to nothing under it, or else where the room ends."""
    shares = (upright.positions[:, 1] - low) / (high - low)
    step = FLOOR_HAZE / 5
    levels = np.arange(*FLOOR_RANGE, step)
    mass = np.histogram(shares, levels, weights=upright.opacities)[0]
    density = ndimage.gaussian_filter1d(mass.astype(np.float64), FLOOR_HAZE / step)
    peaks, shape = signal.find_peaks(density, prominence=0)
    layers = [
        (prominence, levels[peak] + step / 2)
        for peak, prominence in zip(peaks, shape["prominences"], strict=True)
        if np.mean(shares < levels[peak] - 2 * FLOOR_HAZE) < MOST_UNDER_FLOOR
        and prominence > 0.1 * density[peak]
    ]
    return float(low + max(layers, default=(0, 0))[1] * (high - low))
