"""Writes a dressed fighter as one skinned glTF binary."""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .mesh import Floats, Mesh, linear_colour
from .skeleton import BONES, PARENTS

WEIGHTS_PER_VERTEX = 4
COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "float32": 5126}
ELEMENT_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963

type Json = dict[str, Any]


@dataclass(frozen=True)
class Material:
    name: str
    colour: str
    roughness: float
    alternate: str | None = None
    """Its colour in the second outfit, where that differs."""


type Part = tuple[Material, Mesh]


class _Buffer:
    def __init__(self) -> None:
        self.content = bytearray()
        self.views: list[Json] = []
        self.accessors: list[Json] = []

    def add(self, rows: NDArray[Any], target: int | None, **fields: object) -> int:
        """Appends (count, width) values and returns their accessor's index."""
        view = {"buffer": 0, "byteOffset": len(self.content), "byteLength": rows.nbytes}
        self.views.append(view | ({"target": target} if target else {}))
        self.content += rows.tobytes() + bytes(-rows.nbytes % 4)
        self.accessors.append(
            {
                "bufferView": len(self.views) - 1,
                "componentType": COMPONENT_TYPES[rows.dtype.name],
                "type": ELEMENT_TYPES[rows.shape[1]],
                "count": len(rows),
                **fields,
            }
        )
        return len(self.accessors) - 1


def _strongest(weights: Floats) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Each vertex's strongest bones, and their weights in 255ths that sum to exactly one."""
    bones = np.argsort(-weights, axis=1, kind="stable")[:, :WEIGHTS_PER_VERTEX]
    kept = np.take_along_axis(weights, bones, axis=1)
    shares = np.rint(255 * kept / kept.sum(axis=1, keepdims=True))
    shares[:, 0] += 255 - shares.sum(axis=1)
    return np.where(shares > 0, bones, 0).astype(np.uint8), shares.astype(np.uint8)


def _primitive(buffer: _Buffer, mesh: Mesh, material: int) -> Json:
    positions = mesh.positions.astype(np.float32)
    bones, weights = _strongest(mesh.weights)
    opaque = np.column_stack([np.clip(mesh.colours, 0, 1), np.ones(len(positions))])
    bounds = {"min": positions.min(axis=0).tolist(), "max": positions.max(axis=0).tolist()}
    return {
        "attributes": {
            "POSITION": buffer.add(positions, VERTEX_BUFFER, **bounds),
            "NORMAL": buffer.add(mesh.normals().astype(np.float32), VERTEX_BUFFER),
            "COLOR_0": buffer.add(
                np.rint(opaque * 255).astype(np.uint8), VERTEX_BUFFER, normalized=True
            ),
            "JOINTS_0": buffer.add(bones, VERTEX_BUFFER),
            "WEIGHTS_0": buffer.add(weights, VERTEX_BUFFER, normalized=True),
        },
        "indices": buffer.add(mesh.triangles.astype(np.uint16).reshape(-1, 1), INDEX_BUFFER),
        "material": material,
    }


def _material(material: Material) -> Json:
    entry: Json = {
        "name": material.name,
        "doubleSided": True,
        "pbrMetallicRoughness": {
            "baseColorFactor": [*linear_colour(material.colour).round(5).tolist(), 1],
            "metallicFactor": 0,
            "roughnessFactor": material.roughness,
        },
    }
    return entry | ({"extras": {"alternate": material.alternate}} if material.alternate else {})


def _bone(name: str, joints: dict[str, Floats]) -> Json:
    parent = PARENTS[name]
    offset = joints[name] - (joints[parent] if parent else 0)
    children = [index for index, bone in enumerate(BONES) if PARENTS[bone] == name]
    return {"name": name, "translation": offset.tolist()} | (
        {"children": children} if children else {}
    )


def write_glb(name: str, joints: dict[str, Floats], parts: Sequence[Part]) -> bytes:
    buffer = _Buffer()
    materials = list(dict.fromkeys(material for material, _ in parts))
    primitives = [
        _primitive(buffer, Mesh.join([mesh for used, mesh in parts if used == material]), index)
        for index, material in enumerate(materials)
    ]
    inverse_binds = np.tile(np.eye(4, dtype=np.float32).ravel(), (len(BONES), 1))
    inverse_binds[:, 12:15] = [-joints[bone] for bone in BONES]
    binds = buffer.add(inverse_binds, None)
    document = {
        "asset": {"version": "2.0", "generator": "Splat Fighter, from anny and MakeHuman"},
        "scene": 0,
        "scenes": [{"nodes": [0, len(BONES)]}],
        "nodes": [*(_bone(bone, joints) for bone in BONES), {"name": name, "mesh": 0, "skin": 0}],
        "skins": [{"joints": list(range(len(BONES))), "inverseBindMatrices": binds}],
        "meshes": [{"primitives": primitives}],
        "materials": [_material(material) for material in materials],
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
