"""Writes meshes as one glTF binary, on the shared skeleton or without any."""

import json
import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .skeleton import BONES, PARENTS, Floats, Indices

WEIGHTS_PER_VERTEX = 4
COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}
ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963

type Json = dict[str, Any]


class Buffer:
    def __init__(self) -> None:
        self.content = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def view(self, content: bytes, target: int | None = None) -> int:
        view = {"buffer": 0, "byteOffset": len(self.content), "byteLength": len(content)}
        self.views.append(view | ({"target": target} if target else {}))
        self.content += content + bytes(-len(content) % 4)
        return len(self.views) - 1

    def add(self, rows: NDArray[Any], target: int | None, **fields: object) -> int:
        """Appends (count, width) values and returns their accessor's index."""
        self.accessors.append(
            {
                "bufferView": self.view(rows.tobytes(), target),
                "componentType": COMPONENT_TYPES[rows.dtype.name],
                "type": ELEMENT_TYPES[rows.shape[1]],
                "count": len(rows),
                **fields,
            }
        )
        return len(self.accessors) - 1

    def add_positions(self, positions: Floats) -> int:
        places = positions.astype(np.float32)
        bounds = {"min": places.min(axis=0).tolist(), "max": places.max(axis=0).tolist()}
        return self.add(places, VERTEX_BUFFER, **bounds)

    def add_triangles(self, triangles: Indices) -> int:
        kind = np.uint16 if triangles.max() < 65535 else np.uint32
        return self.add(triangles.astype(kind).reshape(-1, 1), INDEX_BUFFER)


def _strongest(weights: Floats) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Each vertex's strongest bones, and their weights in 255ths that sum to exactly one."""
    bones = np.argsort(-weights, axis=1, kind="stable")[:, :WEIGHTS_PER_VERTEX]
    kept = np.take_along_axis(weights, bones, axis=1)
    shares = np.rint(255 * kept / kept.sum(axis=1, keepdims=True))
    shares[:, 0] += 255 - shares.sum(axis=1)
    return np.where(shares > 0, bones, 0).astype(np.uint8), shares.astype(np.uint8)


def primitive(
    buffer: Buffer,
    positions: Floats,
    normals: Floats,
    look: dict[str, NDArray[Any]],
    weights: Floats,
    triangles: Indices,
) -> Json:
    """`look` holds further attributes by their glTF names. Whole numbers in them are shares."""
    bones, shares = _strongest(weights)
    return {
        "attributes": {
            "POSITION": buffer.add_positions(positions),
            "NORMAL": buffer.add(normals.astype(np.float32), VERTEX_BUFFER),
            **{
                name: buffer.add(rows, VERTEX_BUFFER, normalized=True)
                for name, rows in look.items()
            },
            "JOINTS_0": buffer.add(bones, VERTEX_BUFFER),
            "WEIGHTS_0": buffer.add(shares, VERTEX_BUFFER, normalized=True),
        },
        "indices": buffer.add_triangles(triangles),
    }


def _bone(name: str, joints: dict[str, Floats]) -> Json:
    parent = PARENTS[name]
    offset = joints[name] - (joints[parent] if parent else 0)
    children = [index for index, bone in enumerate(BONES) if PARENTS[bone] == name]
    return {"name": name, "translation": offset.tolist()} | (
        {"children": children} if children else {}
    )


def skinned_glb(
    name: str, joints: dict[str, Floats], buffer: Buffer, primitives: list[Json], looks: Json
) -> bytes:
    """`looks` holds the document's materials, and any textures and images."""
    inverse_binds = np.tile(np.eye(4, dtype=np.float32).ravel(), (len(BONES), 1))
    inverse_binds[:, 12:15] = [-joints[bone] for bone in BONES]
    binds = buffer.add(inverse_binds, None)
    document = {
        "scenes": [{"nodes": [0, len(BONES)]}],
        "nodes": [*(_bone(bone, joints) for bone in BONES), {"name": name, "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(range(len(BONES))), "inverseBindMatrices": binds}],
        "meshes": [{"primitives": primitives}],
    }
    return _packed(document | looks, buffer)


def plain_glb(
    buffer: Buffer, positions: Floats, triangles: Indices, look: dict[str, Floats], looks: Json
) -> bytes:
    """One mesh, in the first material of `looks` if that has any."""
    attributes = {"POSITION": buffer.add_positions(positions)}
    for name, rows in look.items():
        attributes[name] = buffer.add(rows.astype(np.float32), VERTEX_BUFFER)
    mesh = {"attributes": attributes, "indices": buffer.add_triangles(triangles)}
    meshes = [{"primitives": [mesh | ({"material": 0} if looks else {})]}]
    document = {"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": meshes}
    return _packed(document | looks, buffer)


def _packed(scene: Json, buffer: Buffer) -> bytes:
    document = {
        "asset": {"version": "2.0", "generator": "Splat Fighter, from anny and MakeHuman"},
        "scene": 0,
        **scene,
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.content)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = b"".join(
        struct.pack("<I4s", len(content), kind) + content
        for kind, content in ((b"JSON", text), (b"BIN\0", bytes(buffer.content)))
    )
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
