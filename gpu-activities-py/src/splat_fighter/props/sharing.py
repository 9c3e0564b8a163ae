"""Decides, splat by splat, what belongs to which thing."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial import KDTree

from .scene import Scene, Thing
from .standing import CONVINCING
from .voxels import Indices

NOBODY = -1
HEAD_START = 0.1
"""Of a smaller thing over a larger one. Where their masks overlap, it is the one in front."""
SURE, SURE_FRAMES = 0.85, 6
"""The belief that a splat in the haze of the floor or a wall needs, as a foot of the thing."""
SMALLEST_PART = 0.02
PART_REACH = 0.25
NEIGHBOURS = 12
NEIGHBOURHOOD = 0.09
HIDDEN = 1.0
"""Pixels' worth. A splat that shows less goes with the things near it, or it would be a ghost."""
HIDDEN_REACH = 0.15
LEAST_BELIEF = 0.3
LOAD_GAP = 0.06
LEAST_LOAD = 600
"""Pixels' worth. What shows less is a wisp of the background."""
OVERHANG, SURROUNDINGS = 0.08, 0.25
TALLEST_LOAD = 0.6
OFF_THE_SHELL, OFF_THE_CURTAINS = 0.06, 0.12
MOST_OUTSIDE = 0.12
CLUTTERED = {"bed", "bench", "desk", "table"}
"""All that is over them is theirs. What is over a sofa hangs on the wall."""


def share_out(scene: Scene, things: Sequence[Thing]) -> list[Thing]:
    """No splat is in two."""
    owners = np.full(len(scene.splats), NOBODY)
    best = np.full(len(scene.splats), 0.5, np.float32)
    by_size = np.argsort([scene.mass(thing.splats) for thing in things])
    for index in by_size:
        thing = things[index]
        belief = scene.belief(thing.masks.items())
        belief *= scene.loose | (scene.from_shell > 0) & (belief > SURE) & (
            len(thing.masks) >= SURE_FRAMES
        )
        if thing.concept is None and thing.fit < CONVINCING:
            belief[thing.splats] = np.maximum(belief[thing.splats], 0.5 + HEAD_START / 2)
        won = _hanging_together(scene, np.flatnonzero(belief > best))
        owners[won], best[won] = index, belief[won] + HEAD_START
    _follow_neighbours(scene, things, owners)
    for index in by_size:
        owners[_load_of(scene, owners, index, things[index].concept in CLUTTERED)] = index
    return [replace(thing, splats=np.flatnonzero(owners == n)) for n, thing in enumerate(things)]


def _hanging_together(scene: Scene, splats: Indices) -> Indices:
    """The largest piece, with the sizeable ones near it: a seat's legs, a lamp's shade."""
    pieces = scene.pieces(splats)
    if not pieces:
        return splats
    main, least = KDTree(scene.splats.positions[pieces[0]]), SMALLEST_PART * scene.mass(pieces[0])
    parts = [
        piece
        for piece in pieces[1:]
        if scene.mass(piece) > least
        and np.min(main.query(scene.splats.positions[piece])[0]) < PART_REACH
    ]
    return np.concatenate([pieces[0], *parts])


def _follow_neighbours(scene: Scene, things: Sequence[Thing], owners: Indices) -> None:
    """An unowned splat joins the thing that shows most around it, if that one's masks let it."""
    positions = scene.splats.positions
    voters = np.flatnonzero(scene.shown >= HIDDEN)
    owned = KDTree(positions[owners != NOBODY])
    asking = np.flatnonzero(scene.loose & (owners == NOBODY))
    asking = asking[np.isfinite(owned.query(positions[asking], 1, 0, 2, HIDDEN_REACH)[0])]
    if len(asking) == 0 or len(voters) < NEIGHBOURS:
        return
    distances, nearest = KDTree(positions[voters]).query(positions[asking], NEIGHBOURS)
    reach = np.where(scene.shown[asking] < HIDDEN, HIDDEN_REACH, NEIGHBOURHOOD)[:, None]
    neighbours = voters[nearest]
    say = np.sqrt(scene.shown[neighbours]) * (distances < reach)
    for index, thing in enumerate(things):
        votes = (say * (owners[neighbours] == index)).sum(axis=1)
        may_join = scene.belief(thing.masks.items(), unseen=1)[asking] > LEAST_BELIEF
        owners[asking[may_join & (votes > say.sum(axis=1) / 2)]] = index


def _load_of(scene: Scene, owners: Indices, index: int, is_cluttered: bool) -> Indices:
    """What lies on a thing or hangs under it, ends where it does, and would be left in the air."""
    positions, own = scene.splats.positions, np.flatnonzero(owners == index)
    solid = own[scene.shown[own] >= HIDDEN]
    if len(solid) == 0:
        return solid
    outline = shapely.MultiPoint(positions[solid][:, [0, 2]]).convex_hull
    top = scene.bounds(solid)[1, 1] + TALLEST_LOAD

    def within(splats: Indices, margin: float) -> Indices:
        region = outline.buffer(margin, quad_segs=2)
        shapely.prepare(region)
        return splats[shapely.contains_xy(region, positions[splats][:, [0, 2]])]

    near = (
        (owners == NOBODY)
        & (scene.from_shell > OFF_THE_SHELL)
        & (positions[:, 1] < top + SURROUNDINGS)
    )
    around = within(np.flatnonzero(near), SURROUNDINGS)
    above, body = within(around, OVERHANG), KDTree(positions[own])
    load = [
        piece
        for piece in scene.pieces(around, LOAD_GAP)
        if scene.mass(piece) > LEAST_LOAD
        and positions[piece, 1].max() < top
        and np.isin(piece, above).mean() > 1 - MOST_OUTSIDE
        and np.min(body.query(positions[piece])[0]) < 2 * LOAD_GAP
    ]
    if is_cluttered:
        # Clutter on a desk touches the curtains, and goes with the desk all the same.
        column = above[(scene.from_shell[above] > OFF_THE_CURTAINS) & (positions[above, 1] < top)]
        load.append(within(column, 0))
    return np.concatenate([solid[:0], *load])
