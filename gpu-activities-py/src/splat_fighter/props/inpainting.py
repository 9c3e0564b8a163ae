"""Mends the floor and the walls where props stood."""

from collections.abc import Sequence

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial.transform import Rotation
from shapely.geometry.base import BaseGeometry

from splat_fighter.contracts import CapturePose
from splat_fighter.room.grid import Grid
from splat_fighter.room.paving import discs
from splat_fighter.room.sightings import retrace
from splat_fighter.room.space import Array, Mask
from splat_fighter.splats import Splats

from .footprint import footprint_of, skyline_of
from .gaps import close_gaps
from .ghosts import find_ghosts
from .patches import continued
from .skirting import Skirting, find_skirting
from .surfaces import DEEPEST, ON_IT, Surface, Witness, look, witnesses_of
from .walls import Wall, distance_from, find_walls

GLANCE_SIDE = 128
TEXELS = {100_000: 0.015, 400_000: 0.01}
"""Metres, by the room's splats: a patch is about as sharp, and as dear, as what is around it."""
MOST_TEXELS = 300_000
CONTEXT = 1.6
"""Metres of a surface, around a hole, from which its pattern is learned."""
FARTHEST_WALL = 1.0
UNDER, SHADOW, OUT_OF_SIGHT = 0.12, 0.35, 0.7
"""Metres round a prop: what is always replaced, what it darkens, and what it may have hidden."""
FEATHER = 0.04
SKYLINE_STEP = 0.25
FLAT = 0.09
"""Four texels are one splat where the colours around them differ by less."""
EXTREMES = ndimage.maximum_filter, ndimage.minimum_filter
OVERLAP = 1
"""Texels. A splat covers this much of those that are farther from the eye: on a wall, lower."""


def mend(whole: Splats, members: Sequence[Mask], path: Sequence[CapturePose]) -> Splats:
    """The room without its props. The splats are in arena space, at life size."""
    is_prop, props = np.any(members, axis=0), [whole.take(own) for own in members]
    footprints = [footprint_of(prop) for prop in props]
    walls = find_walls(retrace(whole, path, GLANCE_SIDE))
    witnesses = witnesses_of(whole, is_prop, path)
    skirting = find_skirting([_surface_of(wall, []) for wall in walls], witnesses)
    everywhere = shapely.box(-1e3, -1e3, 1e3, 1e3)
    floor = Surface(np.zeros(3), np.eye(3), [it.region() for it in footprints], everywhere, False)
    room = whole.take(~is_prop)
    from_shell = np.minimum(room.positions[:, 1], distance_from(walls, room.positions))
    kept, fills = ~find_ghosts(room, from_shell, footprints), []
    for surface in [floor, *(_surface_of(wall, props) for wall in walls)]:
        zones = shapely.union_all(shapely.buffer(surface.outlines, OUT_OF_SIGHT)) & surface.extent
        for zone in shapely.get_parts(zones):
            if not zone.is_empty and (
                mended := _mended(surface, zone, witnesses, walls, skirting, room)
            ):
                fills.append(mended[0])
                kept &= ~mended[1]
    return close_gaps(Splats.concatenate([room.take(kept), *fills]), witnesses)


def _surface_of(wall: Wall, props: Sequence[Splats]) -> Surface:
    """Its places count downwards, which keeps its axes right-handed."""
    outlines = []
    for prop in props:
        footprint = footprint_of(prop)
        local = wall.local(np.insert(footprint.ends, 1, 0, axis=1))
        gap = local[:, 2].min() - footprint.radius
        if wall.faces(local).any() and local[:, 2].max() > 0 and gap < FARTHEST_WALL:
            left, right = local[:, 0].min() - footprint.radius, local[:, 0].max() + footprint.radius
            cuts = np.linspace(left, right, int((right - left) / SKYLINE_STEP) + 2)
            heights = skyline_of(prop, wall.local(prop.positions)[:, 0], cuts)
            # The phone is higher than most props, so one that stands off hides less of the wall.
            tops = np.minimum(gap / 2 - np.minimum(heights, footprint.height), -FEATHER)
            steps = shapely.box(cuts[:-1], tops, cuts[1:], np.zeros_like(tops))
            outlines.append(shapely.union_all(steps))
    along, up, out = wall.axes
    extent = shapely.box(-OUT_OF_SIGHT, -10, wall.length + OUT_OF_SIGHT, 0)
    return Surface(wall.foot, np.array([along, out, -up]), outlines, extent, True)


def _mended(
    surface: Surface,
    zone: BaseGeometry,
    witnesses: Sequence[Witness],
    walls: Sequence[Wall],
    skirting: Skirting | None,
    room: Splats,
) -> tuple[Splats, Mask] | None:
    """The new splats, and which of the old they replace. None where too little was seen."""
    corners = shapely.get_coordinates(zone.buffer(CONTEXT - OUT_OF_SIGHT) & surface.extent)
    finest = float(np.interp(len(room), list(TEXELS), list(TEXELS.values())))
    cell = max(finest, float(np.sqrt(np.ptp(corners, axis=0).prod() / MOST_TEXELS)))
    grid = Grid.around(corners, 0, cell, multiple=2)
    points = surface.points(grid.centres().reshape(-1, 2))
    colours, seen, hidden = look(surface, points, witnesses)
    colours = colours.reshape(*grid.shape, 3)
    seen, hidden = seen.reshape(grid.shape), hidden.reshape(grid.shape)
    indoors = (distance_from(walls, points, 2 * OUT_OF_SIGHT) > -ON_IT).reshape(grid.shape)
    from_props = grid.distance_to(grid.covered_by(shapely.union_all(surface.outlines)))
    seen = ndimage.binary_erosion(seen & indoors, border_value=1)
    heights = -grid.centres()[..., 1]
    board = heights < (skirting.height if skirting and surface.is_wall else -np.inf)
    lit = seen & ~board & (from_props > SHADOW)
    if not lit.any():
        return None

    hole = ((from_props <= UNDER) | hidden & ~seen) & grid.covered_by(zone) & indoors
    hole = grid.closed(hole, FEATHER)
    cover = np.clip(2 - grid.distance_to(hole) / FEATHER, 0, 1) * indoors
    mended = continued(colours, seen & ~board, lit, cover > 0, from_props == 0, surface.is_wall)
    if skirting:
        mended[board] = skirting.colours_at(heights[board])
    # Towards its rim, a patch goes over into the old splats' own light.
    inside = np.clip(grid.distance_to(cover == 0) / (3 * FEATHER), 0, 1)
    colours += (mended - colours) * np.where(seen, inside, 1)[..., None]

    if surface.is_wall:
        lower = np.arange(grid.shape[0]) + OVERLAP
        colours = colours[np.minimum(lower, grid.shape[0] - 1)]
    placing = np.eye(4)
    placing[:3, :3] = Rotation.from_matrix(surface.axes.T).as_matrix()
    placing[:3, 3] = surface.origin
    fill = _tiles(grid, colours, cover)
    local = (room.positions - surface.origin) @ surface.axes.T
    in_slab = (local[:, 1] > -DEEPEST) & (local[:, 1] < ON_IT)
    return fill.transformed(placing), in_slab & grid.look_up(hole, local[:, [0, 2]])


def _tiles(grid: Grid, colours: Array, cover: Array) -> Splats:
    rows, columns = grid.shape[0] // 2, grid.shape[1] // 2
    blocks = colours.reshape(rows, 2, columns, 2, 3)
    whole = cover.reshape(rows, 2, columns, 2).min(axis=(1, 3)) == 1
    # A large splat would smear over an edge beside it.
    around = [extreme(colours, (6, 6, 1))[1::2, 1::2] for extreme in EXTREMES]
    large = whole & ((around[0] - around[1]).max(axis=2) < FLAT)
    small = (cover > 0) & ~large.repeat(2, axis=0).repeat(2, axis=1)
    places = Grid(grid.corner, 2 * grid.cell, (rows, columns)).centres()[large]
    return Splats.concatenate(
        [
            discs(places, 2 * grid.cell, blocks.mean(axis=(1, 3))[large], np.ones(len(places))),
            discs(grid.centres()[small], grid.cell, colours[small], cover[small]),
        ]
    )
