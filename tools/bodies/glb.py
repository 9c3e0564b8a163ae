"""Writes a dressed fighter as one skinned glTF binary."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from splat_fighter.fighters.glb import Buffer, Json, primitive, skinned_glb

from .mesh import Floats, Mesh, linear_colour


@dataclass(frozen=True)
class Material:
    name: str
    colour: str
    roughness: float
    alternate: str | None = None
    """Its colour in the second outfit, where that differs."""


type Part = tuple[Material, Mesh]


def _primitive(buffer: Buffer, mesh: Mesh, material: int) -> Json:
    opaque = np.column_stack([np.clip(mesh.colours, 0, 1), np.ones(len(mesh.positions))])
    look = {"COLOR_0": np.rint(opaque * 255).astype(np.uint8)}
    shape = primitive(buffer, mesh.positions, mesh.normals(), look, mesh.weights, mesh.triangles)
    return shape | {"material": material}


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


def write_glb(name: str, joints: dict[str, Floats], parts: Sequence[Part]) -> bytes:
    buffer = Buffer()
    materials = list(dict.fromkeys(material for material, _ in parts))
    primitives = [
        _primitive(buffer, Mesh.join([mesh for used, mesh in parts if used == material]), index)
        for index, material in enumerate(materials)
    ]
    looks = {"materials": [_material(material) for material in materials]}
    return skinned_glb(name, joints, buffer, primitives, looks)
