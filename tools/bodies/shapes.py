"""Meshes for the things that don't follow the skin: gloves, soles, locks of hair, belt ends."""

import numpy as np
from scipy.interpolate import make_interp_spline
from scipy.spatial import ConvexHull

from splat_fighter.fighters.skeleton import bound_to

from .mesh import Floats, Mesh, unit

POLE_WIDTH = 5e-4
"""Metres. A globe's end rings are smaller than this, and shade smoothly once welded shut."""


def _from_rings(rings: Floats, bone: str) -> Mesh:
    """Skins (R, S, 3) rings that turn anticlockwise about the direction in which they follow."""
    count, sides, _ = rings.shape
    here = np.arange((count - 1) * sides).reshape(-1, sides)
    beside = np.roll(here, -1, axis=1)
    corners = [here, beside, beside + sides, here, beside + sides, here + sides]
    positions = rings.reshape(-1, 3)
    return Mesh(
        positions,
        np.stack(corners, axis=-1).reshape(-1, 3),
        bound_to(bone, len(positions)),
        np.ones_like(positions),
    )


def globe(bone: str, latitudes: Floats, sides: int) -> Mesh:
    """A unit sphere with a ring at each of `latitudes`: rising angles from +z, in radians."""
    around = np.linspace(0, -2 * np.pi, sides, endpoint=False)
    radius = np.sin(np.clip(latitudes, 1e-3, np.pi - 1e-3))[:, None]
    height = np.cos(latitudes)[:, None] * np.ones(sides)
    rings = np.dstack([radius * np.cos(around), radius * np.sin(around), height])
    return _from_rings(rings, bone)


def pad(bone: str, centre: Floats, axes: Floats, squareness: float = 2, rings: int = 14) -> Mesh:
    """A superellipsoid; the rows of `axes` are its right-handed half-axes."""
    sphere = globe(bone, np.linspace(0, np.pi, rings), rings + 4)
    reach = np.linalg.norm(sphere.positions, ord=squareness, axis=1, keepdims=True)
    return sphere.moved(centre + (sphere.positions / reach) @ axes).welded(POLE_WIDTH)


def shrink_wrap(bone: str, points: Floats, margin: float) -> Mesh:
    """An even mesh on the points' convex hull, grown by `margin`."""
    centre = points.mean(axis=0)
    planes = ConvexHull(points - centre).equations
    sphere = globe(bone, np.linspace(0, np.pi, 26), 28)
    rays = unit(sphere.positions * np.ptp(points, axis=0))
    reach = ((margin - planes[:, 3]) / np.maximum(rays @ planes[:, :3].T, 1e-9)).min(axis=1)
    return sphere.moved(centre + rays * reach[:, None]).welded(POLE_WIDTH)


def curve(points: Floats, samples: int) -> Floats:
    """A smooth path through the points, which may be of any dimension."""
    spline = make_interp_spline(np.linspace(0, 1, len(points)), points, k=min(3, len(points) - 1))
    return np.asarray(spline(np.linspace(0, 1, samples)), dtype=np.float64)


def strand(
    bone: str, path: Floats, facing: Floats, widths: Floats, flatness: float, sides: int = 6
) -> Mesh:
    """A flattened tube along `path`, with its broad side towards `facing`; `widths` are radii."""
    along = unit(np.asarray(np.gradient(path, axis=0)))
    across = unit(np.cross(facing, along))
    out = np.cross(along, across)
    around = np.linspace(0, 2 * np.pi, sides, endpoint=False)[:, None]
    section = across[:, None] * np.cos(around) + out[:, None] * np.sin(around) * flatness
    return _from_rings(path[:, None] + section * widths[:, None, None], bone)
