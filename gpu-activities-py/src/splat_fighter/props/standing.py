"""Things that no detector has a word for, found because they stand apart on the floor."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree
from shapely import contains_xy

from splat_fighter.room.space import Mask

from .footprint import footprint_of
from .scene import Scene, Thing
from .segmenters import Outliner
from .tracing import AGREES, outline_again
from .voxels import Indices, cells_of

STRICTNESS = ((0.08, 0.98), (0.11, 0.97), (0.15, 0.95))
"""Metres from the floor and the walls, and the share of what shows that is kept."""
FROM_OTHERS = 0.035
CELL = 0.03
GAP = 0.06
UPRIGHT = 3.0
"""A pole or a neck is a few long splats, and may be hidden for a stretch."""
HEADROOM = 0.6
SHORTEST_NAMELESS = 0.22
ON_THE_FLOOR = 0.3
HEIGHTS = (0.25, 2.2)
WIDTHS = (0.15, 2.4)
LEAST_SHOWN = 1500
LEAST_SHARE = 0.0008
FARTHEST = 3.5
"""Metres. What was never filmed from nearer is a blur."""
MOST = 12
CONVINCING, PLAUSIBLE = 0.6, 0.25
"""Fits. A scrap of something larger has less than the first, and a haze less than the second."""
TOUCHING, MOST_TOUCHING = 0.12, 0.15
TALL = 1.2
DOOR_WIDTH, DOOR_RADIUS = 0.55, 0.09
TABLES, UNDER = {"desk", "table"}, 0.6


def is_furniture(scene: Scene, splats: Indices) -> bool:
    """By its size, by standing on the floor, and by having been filmed well enough."""
    if scene.mass(splats) < LEAST_SHOWN or len(splats) < LEAST_SHARE * len(scene.splats):
        return False
    low, high = scene.bounds(splats)
    eyes = [frame.eye for frame in scene.frames if frame.totals[splats].any()]
    if np.linalg.norm(np.clip(eyes, low, high) - eyes, axis=1).min() > FARTHEST:
        return False
    width = (high - low)[[0, 2]].max()
    is_door = (
        high[1] > TALL
        and width > DOOR_WIDTH
        and footprint_of(scene.splats.take(splats)).radius < DOOR_RADIUS
    )
    return not is_door and bool(
        low[1] < ON_THE_FLOOR
        and HEIGHTS[0] < high[1] < HEIGHTS[1]
        and WIDTHS[0] < width < WIDTHS[1]
    )


def find_standing(scene: Scene, named: Sequence[Thing], outline: Outliner) -> list[Thing]:
    """Haze and clutter tie things together. What is no one thing is tried again, more strictly."""
    left = np.flatnonzero(scene.shown > 0)
    suspects, things = [left[~_is_near(scene, left, named, FROM_OTHERS)]], []
    for clearance, share in STRICTNESS:
        pieces = [
            piece
            for suspect in suspects
            for piece in scene.pieces(_core(scene, suspect, clearance, share), GAP, UPRIGHT)
            if scene.mass(piece) > LEAST_SHOWN
        ]
        pieces = sorted(pieces, key=lambda piece: -scene.mass(piece))
        standing = [
            piece
            for piece in pieces
            if is_furniture(scene, piece) and np.ptp(scene.bounds(piece)[:, 1]) > SHORTEST_NAMELESS
        ][:MOST]
        guesses = outline_again(scene, [Thing(None, piece, {}, 0) for piece in standing], outline)
        whole = [guess for guess in guesses if _is_whole(scene, guess, named)]
        suspects = [piece for piece in pieces if all(piece is not it.splats for it in whole)]
        things += whole
    # What leans on a wall ends in that wall's haze, as a guitar's neck does.
    bare = [replace(thing, masks={}) for thing in things]
    taller = outline_again(scene, bare, outline, headroom=HEADROOM)
    return [new if new.fit > AGREES else old for old, new in zip(things, taller, strict=True)]


def _core(scene: Scene, splats: Indices, clearance: float, share: float) -> Indices:
    """Its densest cells that make this share of what it shows, however many splats a room has."""
    splats = splats[scene.from_shell[splats] > clearance]
    if len(splats) == 0:
        return splats
    _, cell_of = np.unique(cells_of(scene.splats.positions[splats], CELL), return_inverse=True)
    masses = np.bincount(cell_of, scene.shown[splats])
    least = np.quantile(masses, 1 - share, weights=masses, method="inverted_cdf")
    return splats[masses[cell_of] >= least]


def _is_whole(scene: Scene, thing: Thing, named: Sequence[Thing]) -> bool:
    """Its outlines say so, or it is tall and clearly stands free.

    No outline follows a floor lamp's pole, and none is needed.
    """
    touching = thing.splats[_is_near(scene, thing.splats, named, TOUCHING)]
    is_free = scene.mass(touching) < MOST_TOUCHING * scene.mass(thing.splats)
    is_tall = scene.bounds(thing.splats)[1, 1] > TALL
    return thing.fit > CONVINCING or bool(is_free and is_tall and thing.fit > PLAUSIBLE)


def joined_to_tables(scene: Scene, things: Sequence[Thing]) -> list[Thing]:
    """A desk's mask is often its top alone. Nameless things under it are legs and drawers.

    A second table in the same place is the reflections in a glossy one.
    """
    positions, joined = scene.splats.positions, list(things)
    for table in things:
        if table not in joined or table.concept not in TABLES or len(table.splats) == 0:
            continue
        top = footprint_of(scene.splats.take(table.splats))
        parts = [
            part
            for part in joined
            if part is not table
            and (part.concept is None or part.concept in TABLES)
            and len(part.splats)
            and (part.concept or scene.bounds(part.splats)[1, 1] < top.height + TOUCHING)
            and contains_xy(top.region(TOUCHING), positions[part.splats][:, [0, 2]]).mean() > UNDER
        ]
        whole = replace(table, splats=np.concatenate([it.splats for it in (table, *parts)]))
        joined = [whole if it is table else it for it in joined if it not in parts]
    return joined


def _is_near(scene: Scene, splats: Indices, things: Sequence[Thing], metres: float) -> Mask:
    theirs = np.concatenate([splats[:0], *(thing.splats for thing in things)])
    positions = scene.splats.positions
    distances, _ = KDTree(positions[theirs]).query(positions[splats], distance_upper_bound=metres)
    return np.asarray(np.isfinite(distances))
