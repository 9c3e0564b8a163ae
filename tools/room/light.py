"""Bakes a room's light into its vertices, once, so that a frame needs no rays at all."""

import hashlib
import sys
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from .mesh import Mesh, join, vertices_of
from .paint import Array, linear
from .room import Lamp, Room
from .shapes import Shape, normals

# Blender samples each of a vertex's four corners this often.
SAMPLES = {"DIRECT": 40, "INDIRECT": 24}
# In vertices. Bounced light is noisier than direct light, and has no edges to keep.
BLUR = {"DIRECT": 0.75, "INDIRECT": 2.2}
# A phone lifts shadows and rolls off highlights.
CONTRAST = 0.85
BRIGHTEST = 2.4
# What a metre of neon tube casts on a surface one metre away, and how far its halo reaches.
NEON_POWER = 0.075
NEON_REACH = 1.1


def _fingerprint(mesh: Mesh, lamps: list[Lamp], samples: dict[str, int]) -> str:
    digest = hashlib.sha256(repr((lamps, samples)).encode())
    for part in (mesh.vertices, mesh.albedo, mesh.coordinates, *mesh.pictures):
        digest.update(b"" if part is None else part.tobytes())
    return digest.hexdigest()[:16]


def _traced(mesh: Mesh, lamps: list[Lamp], effort: float, cache: Path) -> NDArray[np.float32]:
    samples = {name: max(1, round(count * effort)) for name, count in SAMPLES.items()}
    file = cache / f"{_fingerprint(mesh, lamps, samples)}.npy"
    if not file.exists():
        from .blender import trace  # Slow to load, and only a new bake needs it.

        print(f"Baking the light on {len(mesh.vertices):,} vertices", file=sys.stderr)
        cache.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(".part.npy")
        np.save(unfinished, trace(mesh, lamps, samples))
        unfinished.replace(file)
    return np.asarray(np.load(file))


def _smoothed(light: NDArray[np.float32], shape: Shape, blur: float) -> Array:
    ends = np.cumsum([patch.points.size // 3 for patch in shape])
    smooth = [
        cv2.GaussianBlur(part.reshape(patch.points.shape), (0, 0), blur).reshape(-1, 3)
        for patch, part in zip(shape, np.split(light, ends[:-1]), strict=True)
    ]
    return np.vstack(smooth).astype(np.float64)


def _halos(matte: Shape, glowing: Shape) -> Array:
    """Neon's light on what is close by. Summed without shadows: traced, it would be noisy."""
    vertices = vertices_of(matte)
    facing = np.vstack([normals(patch).reshape(-1, 3) for patch in matte])
    light = np.zeros_like(vertices)
    for tube in glowing:
        if tube.paint.halo is None:
            continue
        path = tube.points.mean(axis=1)
        low, high = path.min(axis=0) - NEON_REACH, path.max(axis=0) + NEON_REACH
        near = np.flatnonzero(((vertices > low) & (vertices < high)).all(axis=1))
        places, sides, total = vertices[near], facing[near], np.zeros(len(near))
        lengths = np.linalg.norm(np.gradient(path, axis=0), axis=1)
        for point, length in zip(path, lengths, strict=True):
            towards = point - places
            distance = np.sqrt(np.einsum("ij,ij->i", towards, towards) + 0.03**2)
            # Light wraps round a little, as it does in the bloom of a lens.
            slant = np.maximum(np.einsum("ij,ij->i", towards, sides) / distance * 0.7 + 0.3, 0)
            total += length * slant / distance**2 * np.maximum(1 - distance / NEON_REACH, 0)
        light[near] += NEON_POWER * np.outer(total, linear(tube.paint.halo))
    return light


def bake_light(room: Room, cache: Path, effort: float = 1) -> Array:
    """A factor for the colour of each vertex of `room.patches()`. Bakes are kept in `cache`."""
    matte = [patch for patch in room.patches() if not patch.paint.glow]
    glowing = [patch for patch in room.patches() if patch.paint.glow]
    light = _halos(matte, glowing)
    passes = _traced(join(matte), room.lamps, effort, cache)
    for blur, traced in zip(BLUR.values(), passes, strict=True):
        light += _smoothed(traced, matte, blur)
    light = (light + 0.015) ** CONTRAST
    light /= np.hypot(1, light.max(axis=1, keepdims=True) / BRIGHTEST)
    return np.vstack([light, np.ones_like(vertices_of(glowing))])
