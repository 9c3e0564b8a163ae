"""Unrigged figures that owe nothing to the mannequin. `statues.py FILE [bare|ball]` saves one."""

import json
import struct
import sys
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from splat_fighter.fighters.glb import Buffer, plain_glb
from splat_fighter.fighters.surface import Net

RED, BLUE, PALE = (0.6, 0.02, 0.02), (0.02, 0.05, 0.5), (0.7, 0.5, 0.35)
Z_UP = Rotation.from_euler("x", 90, degrees=True).as_matrix()


def joints_of(arms, legs=0.12, hips=0.93):
    """Its left side, for a height of 1.77 m."""
    way = np.array([np.sin(np.radians(arms)), -np.cos(np.radians(arms)), 0])
    shoulder = np.array([0.19, 1.43, 0])
    return {
        "upperarm_l": shoulder,
        "lowerarm_l": shoulder + 0.28 * way,
        "hand_l": shoulder + 0.53 * way,
        "thigh_l": np.array([0.095, hips, 0]),
        "calf_l": np.array([(0.095 + legs) / 2, hips / 2 + 0.04, 0]),
        "foot_l": np.array([legs, 0.07, 0]),
    }


def sausages(joints, girth=1.0):
    """Each is two ends and a radius."""
    shoulder, elbow, wrist, hip, knee, ankle = joints.values()
    return [
        ((0, 1.64, 0.02), (0, 1.675, 0.02), 0.095),
        ((0, 1.45, 0), (0, 1.6, 0), 0.055),
        ((0.04, hip[1] + 0.04, 0), (0.05, 1.37, 0), 0.11 * girth),
        ((0, 1.43, 0), shoulder, 0.06),
        (shoulder, elbow, 0.048 * girth),
        (elbow, wrist + 0.3 * (wrist - elbow), 0.038 * girth),
        (hip, knee, 0.072 * girth),
        (knee, ankle, 0.05 * girth),
        ((ankle[0], 0.04, -0.02), (ankle[0], 0.04, 0.16), 0.04),
    ]


def carved(parts, cell=0.012, slab=False):
    """One skin over them and their mirror images, as a scan or a generator gives."""
    axes = np.arange(-0.95, 0.95, cell), np.arange(-0.1, 1.9, cell), np.arange(-0.5, 0.5, cell)
    grid = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1).astype(np.float32)
    folded = np.concatenate([np.abs(grid[..., :1]), grid[..., 1:]], axis=-1)
    solid = (folded[..., 1] < 0) & (folded[..., 1] > -0.04) & slab
    solid &= np.hypot(grid[..., 0], grid[..., 2]) < 0.45
    for start, end, radius in parts:
        axis, offsets = np.float32(np.subtract(end, start)), folded - np.float32(start)
        offsets -= (offsets @ axis / (axis @ axis)).clip(0, 1)[..., None] * axis
        solid |= np.einsum("...x,...x", offsets, offsets) < radius**2
    quads = []
    for axis, (ahead, first, second) in enumerate(np.roll(np.eye(3), -n, 0) for n in range(3)):
        steps = np.diff(solid.astype(np.int8), axis=axis)
        ring = ahead + np.array([0 * first, first, first + second, second])
        quads += [np.argwhere(steps == s)[:, None] + ring[::-s] for s in (-1, 1)]
    corners, quads = np.unique(np.concatenate(quads).reshape(-1, 3), axis=0, return_inverse=True)
    triangles = quads.reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    positions = grid[0, 0, 0] + (corners - 0.5) * cell
    return Net(triangles, None, None).blurred(positions, 3), triangles


def jointed(parts):
    """A puppet: each part a separate six-sided stick, wound either way, with no shared vertex."""
    soup = []
    for mirror in ((1, 1, 1), (-1, 1, 1)):
        for start, end, radius in parts:
            axis = np.subtract(end, start) / np.linalg.norm(np.subtract(end, start))
            angles = np.arange(7)[:, None] * np.pi / 3
            across, other = np.linalg.svd(axis[None])[2][1:]
            ring = 1.05 * radius * (np.cos(angles) * across + np.sin(angles) * other)
            tips = start - radius * axis + 0 * ring, end + radius * axis + 0 * ring
            rings = np.array([tips[0], *np.linspace(start + ring, end + ring, 5), tips[1]]) * mirror
            a, b, c, d = rings[:-1, :-1], rings[:-1, 1:], rings[1:, 1:], rings[1:, :-1]
            soup += [np.stack(it, axis=2).reshape(-1, 3) for it in ((a, b, c), (a, c, d))]
    positions = np.vstack(soup)
    return positions, np.arange(len(positions)).reshape(-1, 3)


def as_glb(positions, triangles, turn=None, scale=1.0, is_bare=False):
    """Red above the belt, blue below, with a pale head."""
    heights = positions[:, 1:2]
    colours = np.select([heights > 1.52, heights > 1.0], [PALE, RED], BLUE)
    moved = (positions if turn is None else positions @ turn.T) * scale
    look = {} if is_bare else {"COLOR_0": colours}
    return plain_glb(Buffer(), moved, triangles, look, {})


def document_of(glb):
    return json.loads(glb[20 : 20 + struct.unpack_from("<I", glb, 12)[0]])


def rewritten(glb, change):
    document = document_of(glb)
    change(document)
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    rest = glb[20 + struct.unpack_from("<I", glb, 12)[0] :]
    return struct.pack("<4sIII4s", b"glTF", 2, 20 + len(text + rest), len(text), b"JSON") + (
        text + rest
    )


def unrigged(glb):
    def strip(document):
        del document["skins"]
        document["nodes"], document["scenes"] = [{"mesh": 0}], [{"nodes": [0]}]
        for part in document["meshes"][0]["primitives"]:
            del part["attributes"]["JOINTS_0"], part["attributes"]["WEIGHTS_0"]

    return rewritten(glb, strip)


if __name__ == "__main__":
    file, kind = [*sys.argv, "z-up"][1:3]
    ball = [((0, 0.5, 0), (0, 0.51, 0), 0.45)]
    parts = {"z-up": sausages(joints_of(90)), "bare": sausages(joints_of(35)), "ball": ball}[kind]
    options = {"turn": Z_UP, "scale": 100} if kind == "z-up" else {"is_bare": True}
    Path(file).write_bytes(as_glb(*carved(parts, cell=0.02), **options))
