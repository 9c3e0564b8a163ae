"""Legs of thin tube, which masks miss. In the splats they are dense strings of slender ones."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial import KDTree

from splat_fighter.room.shapes import surface_areas
from splat_fighter.room.space import Mask
from splat_fighter.splats import Floats

from .footprint import extent
from .scene import Scene, Thing
from .seats import SEATS
from .voxels import Indices

UNDER_THE_SEAT, OVER_THE_SEAT = 0.33, 0.55
FOOTING = 0.3
"""Of what a seat shows. With more than this under the seat, it has its legs already."""
LEAST_SEAT = 0.1
"""Of what it shows. With less at the height of a seat, it is only the back of one."""
SPLAY = 0.12
SLENDER = 0.016
"""Metres, a splat's second longest axis."""
TUBE, CROWD = 0.035, 7
"""A splat on a tube has this many slender ones within this distance. One in a haze has fewer."""
SHEATH = 0.015
SHIN = np.linspace(0.12, UNDER_THE_SEAT, 4)
"""Heights between each two of which a leg has some splats."""
FLOOR_BAND = 0.15
RUNNER_HEIGHT = 0.05
UNLIKE_THE_FLOOR = 0.2
PATCH, WIDEST_RUNNER = 0.07, 0.02
"""Metres round a splat, and the spread of those there across their longest direction."""


def with_legs(scene: Scene, things: Sequence[Thing]) -> list[Thing]:
    """A seat that hangs in the air takes the tubes under it, also from a table that it is at."""
    seats = {thing: _on_its_legs(scene, thing) for thing in things if _hangs(scene, thing)}
    taken = np.zeros(len(scene.splats), bool)
    for thing in things:
        if thing.concept in SEATS:
            taken[thing.splats] = True
    mended = {}
    for thing, splats in seats.items():
        mended[thing] = splats[~taken[splats] | np.isin(splats, thing.splats)]
        taken[splats] = True
    return [
        replace(
            thing,
            splats=thing.splats[~taken[thing.splats]]
            if thing.concept not in SEATS
            else mended.get(thing, thing.splats),
        )
        for thing in things
    ]


def _hangs(scene: Scene, thing: Thing) -> bool:
    low = thing.splats[scene.splats.positions[thing.splats, 1] < UNDER_THE_SEAT]
    return thing.concept in SEATS and scene.mass(low) < FOOTING * scene.mass(thing.splats)


def _on_its_legs(scene: Scene, seat: Thing) -> Indices:
    """Without the haze that its masks took in under the seat."""
    positions = scene.splats.positions
    upper = seat.splats[positions[seat.splats, 1] >= UNDER_THE_SEAT]
    body = scene.pieces(upper)[0]
    if scene.mass(body[positions[body, 1] < OVER_THE_SEAT]) < LEAST_SEAT * scene.mass(body):
        return seat.splats
    low, high = extent(positions[body], scene.shown[body])
    core = body[((positions[body] >= low) & (positions[body] <= high)).all(axis=1)]
    outline = shapely.MultiPoint(positions[core][:, [0, 2]]).convex_hull.buffer(SPLAY)
    column = np.flatnonzero(positions[:, 1] < OVER_THE_SEAT)
    column = column[shapely.contains_xy(outline, positions[column][:, [0, 2]])]
    slender = _slender_ones(scene, column)
    crowds = KDTree(positions[slender]).query_ball_point(
        positions[slender], TUBE, return_length=True
    )
    tubes = slender[crowds >= CROWD]
    tubes = tubes[~_is_carpet(positions[tubes])]
    gaps, _ = KDTree(positions[tubes]).query(positions[slender], distance_upper_bound=SHEATH)
    parts = scene.pieces(slender[np.isfinite(gaps)], TUBE * 1.5)
    legs = np.concatenate([body[:0], *(part for part in parts if len(part) >= 2 * CROWD)])
    if not np.histogram(positions[legs, 1], SHIN)[0].all():
        return seat.splats
    # Masks know a leg's broader splats better, where they found it.
    low = np.setdiff1d(seat.splats, upper)
    gaps, _ = KDTree(positions[legs]).query(positions[low], distance_upper_bound=TUBE)
    return np.unique(np.concatenate([body, legs, low[np.isfinite(gaps)]]))


def _is_carpet(points: Floats) -> Mask:
    """A carpet's pile is dense and slender too, but lies in a sheet, and a runner in a line."""
    low = np.flatnonzero(points[:, 1] < FLOOR_BAND)
    places, is_carpet = points[low][:, [0, 2]], np.zeros(len(points), bool)
    for index, near in zip(low, KDTree(places).query_ball_point(places, PATCH), strict=True):
        spreads = np.linalg.eigvalsh(np.cov(places[near].T, bias=True))
        is_carpet[index] = spreads[0] > WIDEST_RUNNER**2
    return is_carpet


def _slender_ones(scene: Scene, column: Indices) -> Indices:
    """Without the grain of the floor, whose own height may be a few centimetres off."""
    splats = scene.splats.take(column)
    heights, widths = splats.positions[:, 1], np.exp(np.median(splats.log_scales, axis=1))
    is_floor = (np.abs(heights) < FLOOR_BAND) & (widths > SLENDER)
    if not is_floor.any():
        return column[(widths <= SLENDER) & (heights > 0)]
    traits = np.column_stack([heights, splats.colours])[is_floor]
    says = scene.shown[column][is_floor] + surface_areas(splats)[is_floor]
    level, *colour = np.percentile(traits, 50, axis=0, weights=says, method="inverted_cdf")
    stands_out = np.linalg.norm(splats.colours - colour, axis=1) > UNLIKE_THE_FLOOR
    is_clear = heights > level + np.where(stands_out, 0, RUNNER_HEIGHT)
    return np.asarray(column[(widths <= SLENDER) & is_clear])
