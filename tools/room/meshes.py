"""Hands patches to Blender as one mesh, with colours in its vertices."""

from typing import Any

import bpy
import numpy as np
from numpy.typing import NDArray

from .paint import Array, Picture, linear
from .shapes import Patch, Shape


def _quads(patch: Patch, first: int) -> NDArray[np.int_]:
    rows, columns = patch.points.shape[:2]
    at = first + np.arange(rows * columns).reshape(rows, columns)
    return np.dstack([at[:-1, :-1], at[:-1, 1:], at[1:, 1:], at[1:, :-1]]).reshape(-1, 4)


def _texture_coordinates(patch: Patch, random: np.random.Generator) -> Array:
    """By length along the surface, so that uneven grids don't distort their picture."""
    across, up = (
        np.append(0, np.linalg.norm(np.diff(patch.points, axis=a), axis=2).mean(1 - a).cumsum())
        for a in (1, 0)
    )
    if patch.paint.repeat is None:
        return np.dstack(np.meshgrid(across / across[-1], up / up[-1])).reshape(-1, 2)
    metres = np.dstack(np.meshgrid(across, up)).reshape(-1, 2)
    along_the_grain = metres if across[-1] > up[-1] else metres[:, ::-1]
    return np.asarray(along_the_grain / patch.paint.repeat + random.random(2))


def _material(picture: Picture | None) -> Any:
    """Picture times vertex colour, into a diffuse shader until `show_unlit` swaps it."""
    material = bpy.data.materials.new("paint")
    material.cycles.emission_sampling = "NONE"
    nodes, links = material.node_tree.nodes, material.node_tree.links
    nodes.remove(nodes["Principled BSDF"])
    tint = nodes.new("ShaderNodeVertexColor")
    tint.layer_name = "tint"
    colour = tint.outputs["Color"]
    if picture is not None:
        image = bpy.data.images.new("picture", picture.shape[1], picture.shape[0])
        opaque = np.dstack([picture[::-1] / 255, np.ones(picture.shape[:2])])
        image.pixels.foreach_set(opaque.astype(np.float32).ravel())
        image.pack()
        texture = nodes.new("ShaderNodeTexImage")
        texture.image, texture.extension = image, "MIRROR"
        product = nodes.new("ShaderNodeVectorMath")
        product.operation = "MULTIPLY"
        links.new(colour, product.inputs[0])
        links.new(texture.outputs["Color"], product.inputs[1])
        colour = product.outputs["Vector"]
    for name, kind in (("unlit", "ShaderNodeEmission"), ("lit", "ShaderNodeBsdfDiffuse")):
        shader = nodes.new(kind)
        shader.name = name
        links.new(colour, shader.inputs["Color"])
    links.new(nodes["lit"].outputs[0], nodes["Material Output"].inputs["Surface"])
    return material


def show_unlit(body: Any) -> None:
    for material in body.data.materials:
        nodes = material.node_tree.nodes
        surface = nodes["Material Output"].inputs["Surface"]
        material.node_tree.links.new(nodes["unlit"].outputs[0], surface)


def per_vertex(shape: Shape, values: list[Array]) -> Array:
    """Repeats one value for each patch over its vertices."""
    return np.repeat(values, [patch.points.size // 3 for patch in shape], axis=0)


def albedo(shape: Shape) -> Array:
    return per_vertex(shape, [linear(p.paint.colour) * (p.paint.glow or 1) for p in shape])


def set_tint(body: Any, colours: Array) -> None:
    opaque = np.column_stack([colours, np.ones(len(colours))]).astype(np.float32)
    body.data.color_attributes["tint"].data.foreach_set("color", opaque.ravel())
    body.data.update()


def add_mesh(shape: Shape, pictures: bool = True) -> Any:
    """Adds one object to the scene. Its vertices are the patches', in order."""
    firsts = np.cumsum([0] + [patch.points.size // 3 for patch in shape])[:-1]
    quads = [_quads(patch, first) for patch, first in zip(shape, firsts, strict=True)]
    corners = np.vstack(quads)
    mesh = bpy.data.meshes.new("room")
    mesh.from_pydata(np.vstack([p.points.reshape(-1, 3) for p in shape]), [], corners.tolist())
    mesh.shade_smooth()

    random = np.random.default_rng(0)
    coordinates = np.vstack([_texture_coordinates(patch, random) for patch in shape])
    mesh.uv_layers.new().uv.foreach_set("vector", coordinates[corners].astype(np.float32).ravel())

    slots: dict[int, int] = {}
    slot_of_patch = []
    for patch in shape:
        picture = patch.paint.picture if pictures else None
        if id(picture) not in slots:
            slots[id(picture)] = len(slots)
            mesh.materials.append(_material(picture))
        slot_of_patch.append(slots[id(picture)])
    mesh.polygons.foreach_set("material_index", np.repeat(slot_of_patch, [len(q) for q in quads]))

    body = bpy.data.objects.new("room", mesh)
    bpy.context.scene.collection.objects.link(body)
    mesh.color_attributes.new("tint", "FLOAT_COLOR", "POINT")
    set_tint(body, albedo(shape))
    return body
