"""A plan of the room: where the floor is open, and where something stands on it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.spatial.transform import Rotation

from splat_fighter.splats import Splats

from .grid import Grid
from .shapes import surface_areas
from .sightings import Sighting
from .space import Array, Mask, at_height

PICTURE_SIDE = 256
CELL = 0.05
FARTHEST_FLOOR = 5.0
# Farther than this behind the nearest filmed floor, the surroundings are only a blur.
STAGE_DEPTH = 2.0
# A plain floor's splats settle this far off its plane, since nothing in the pictures pins them.
FLOOR_BAND = (-0.5, 0.2)
HEADROOM = 1.2
SOLID_COVER = 1.5  # square metres of opaque splat over a square metre of floor
SMALLEST_OBSTACLE = 0.02  # square metres
MOST_SAMPLES = 32
FEWEST_WITNESSES = 2
# Floor is taken to go on a little way where it was out of frame, walked on, or just behind things.
FARTHEST_GUESS = 0.8
FOOTSTEP = 0.4
WIDEST_SHADOW = 0.5
# What a fighter can lift: it stands alone, no higher than a chair, no wider than a coffee table.
THROWABLE_HEIGHT, THROWABLE_AREA, THROWABLE_LENGTH = 1.1, 0.9, 1.4


@dataclass(frozen=True, eq=False)
class Survey:
    grid: Grid
    filmed: Mask
    """Floor that showed in the pictures."""
    witnesses: NDArray[np.int_]
    """In how many."""
    blocked: Mask
    """Something stands here, or hangs low."""
    free: Mask
    """Not blocked, and filmed or close to floor that was."""
    throwable: Mask
    """Blocked by something light."""


def survey_floor(splats: Splats, sightings: Sequence[Sighting]) -> Survey:
    walked = np.array([sighting.camera.position[[0, 2]] for sighting in sightings])
    grid = Grid.around(walked, FARTHEST_FLOOR, CELL)
    floor = at_height(grid.centres().reshape(-1, 2), 0)
    framings, witnesses = np.zeros((2, *grid.shape), int)
    for sighting in sightings:
        which, _, heights = heights_in_front(sighting, floor)
        framings.flat[which] += 1
        witnesses.flat[which[(heights > FLOOR_BAND[0]) & (heights < FLOOR_BAND[1])]] += 1
    filmed = witnesses >= FEWEST_WITNESSES
    blocked = _obstacles(grid, splats)

    from_path = grid.distance_to(grid.mark(walked))
    out_of_frame = framings < FEWEST_WITNESSES
    plausible = grid.closed(filmed | out_of_frame | (from_path < FOOTSTEP), WIDEST_SHADOW / 2)
    near = from_path < STAGE_DEPTH + from_path[filmed & ~blocked].min(initial=FARTHEST_FLOOR)
    beside_filmed = grid.grown(filmed & ~blocked, FARTHEST_GUESS)
    free = plausible & near & beside_filmed & ~blocked
    return Survey(grid, filmed, witnesses, blocked, free, _throwable(grid, splats, blocked, free))


def heights_in_front(sighting: Sighting, floor: Array) -> tuple[NDArray[np.intp], Array, Array]:
    """The floor points in a picture, their pixels, and the height of what shows at each."""
    which, pixels, depths = sighting.locate(floor)
    near = depths < FARTHEST_FLOOR
    share_of_the_way = sighting.surface_depth(pixels[near]) / depths[near]
    return which[near], pixels[near], sighting.camera.position[1] * (1 - share_of_the_way)


def _obstacles(grid: Grid, splats: Splats) -> Mask:
    """Cells with enough splat surface over them, between the ankles and the chest."""
    heights = splats.positions[:, 1]
    standing = splats.take((heights > FLOOR_BAND[1]) & (heights < HEADROOM))
    points, areas = _scattered(standing)
    cover = grid.total(points[:, [0, 2]], areas) / CELL**2
    # Clipped first, or a wall's great weight would spread over the floor beside it.
    solid = ndimage.gaussian_filter(np.minimum(cover, 3 * SOLID_COVER), 0.7) > SOLID_COVER
    blobs, _ = ndimage.label(solid, np.ones((3, 3)))
    big = np.bincount(blobs.ravel()) * CELL**2 >= SMALLEST_OBSTACLE
    return grid.closed(solid & big[blobs], 2 * CELL)


def _throwable(grid: Grid, splats: Splats, blocked: Mask, free: Mask) -> Mask:
    heights = splats.positions[:, 1]
    above = splats.take((heights > THROWABLE_HEIGHT) & (heights < THROWABLE_HEIGHT + 0.5))
    cover_above = grid.total(above.positions[:, [0, 2]], surface_areas(above)) / CELL**2
    pieces, count = ndimage.label(blocked, np.ones((3, 3)))
    light = np.zeros(grid.shape, bool)
    for number in range(1, count + 1):
        piece = pieces == number
        length = CELL * np.ptp(np.argwhere(piece), axis=0).max()
        small = length <= THROWABLE_LENGTH and piece.sum() * CELL**2 <= THROWABLE_AREA
        # A scrap of a wall or a bed is small too, but has no open floor behind it.
        rim = ndimage.binary_dilation(piece, iterations=2) & ~piece
        if small and cover_above[piece].mean() < SOLID_COVER / 2 and free[rim].mean() > 0.75:
            light |= piece
    return light


def _scattered(splats: Splats) -> tuple[Array, Array]:
    """Points drawn from the splats, with their shares of the area: a splat can span many cells."""
    areas = surface_areas(splats)
    counts = np.clip(np.ceil(4 * areas / CELL**2), 1, MOST_SAMPLES).astype(int)
    owner = np.repeat(np.arange(len(splats)), counts)
    offsets = np.random.default_rng(0).uniform(-1, 1, (len(owner), 3)) * splats.scales[owner]
    axes = Rotation.from_quat(splats.rotations[owner], scalar_first=True)
    return splats.positions[owner] + axes.apply(offsets), (areas / counts)[owner]
