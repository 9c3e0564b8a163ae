"""Has Cycles trace the light that falls on each vertex of a mesh."""

from typing import Any

import bpy
import numpy as np
from mathutils import Vector
from numpy.typing import NDArray

from .mesh import Mesh
from .paint import Picture, linear
from .room import Lamp


def _material(picture: Picture | None) -> Any:
    """Matte, in the picture's colour times the vertices'."""
    material = bpy.data.materials.new("paint")
    nodes, links = material.node_tree.nodes, material.node_tree.links
    nodes.remove(nodes["Principled BSDF"])
    tint = nodes.new("ShaderNodeVertexColor")
    tint.layer_name = "tint"
    colour = tint.outputs["Color"]
    if picture is not None:
        image = bpy.data.images.new("picture", picture.shape[1], picture.shape[0])
        opaque = np.dstack([picture[::-1] / 255, np.ones(picture.shape[:2])])
        image.pixels.foreach_set(opaque.astype(np.float32).ravel())
        texture = nodes.new("ShaderNodeTexImage")
        texture.image, texture.extension = image, "MIRROR"
        product = nodes.new("ShaderNodeVectorMath")
        product.operation = "MULTIPLY"
        links.new(colour, product.inputs[0])
        links.new(texture.outputs["Color"], product.inputs[1])
        colour = product.outputs["Vector"]
    matte = nodes.new("ShaderNodeBsdfDiffuse")
    links.new(colour, matte.inputs["Color"])
    links.new(matte.outputs[0], nodes["Material Output"].inputs["Surface"])
    return material


def _add_body(mesh: Mesh) -> Any:
    data = bpy.data.meshes.new("room")
    data.from_pydata(mesh.vertices, [], mesh.quads.tolist())
    data.shade_smooth()
    corners = mesh.coordinates[mesh.quads]
    data.uv_layers.new().uv.foreach_set("vector", corners.astype(np.float32).ravel())
    for picture in mesh.pictures:
        data.materials.append(_material(picture))
    data.polygons.foreach_set("material_index", mesh.picture_of_quad)
    tint = np.column_stack([mesh.albedo, np.ones(len(mesh.albedo))]).astype(np.float32)
    colours = data.color_attributes
    colours.new("tint", "FLOAT_COLOR", "POINT").data.foreach_set("color", tint.ravel())
    colours.active_color = colours.new("light", "FLOAT_COLOR", "POINT")
    body = bpy.data.objects.new("room", data)
    bpy.context.scene.collection.objects.link(body)
    body.select_set(True)
    bpy.context.view_layer.objects.active = body
    return body


def _add_lamp(lamp: Lamp) -> None:
    light = bpy.data.lights.new("lamp", lamp.kind)
    light.color, light.energy = linear(lamp.colour), lamp.power
    setattr(
        light, {"POINT": "shadow_soft_size", "SUN": "angle", "AREA": "size"}[lamp.kind], lamp.size
    )
    body = bpy.data.objects.new("lamp", light)
    body.location = lamp.position
    body.rotation_euler = (
        (Vector(lamp.position) - Vector(lamp.target)).to_track_quat("Z").to_euler()
    )
    bpy.context.scene.collection.objects.link(body)


def trace(mesh: Mesh, lamps: list[Lamp], samples: dict[str, int]) -> NDArray[np.float32]:
    """(passes, vertices, 3), for the passes that `samples` names."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.engine = "CYCLES"
    cycles = bpy.context.scene.cycles
    cycles.use_denoising = cycles.use_adaptive_sampling = False
    cycles.max_bounces = cycles.diffuse_bounces = 3
    cycles.sample_clamp_direct, cycles.sample_clamp_indirect = 0, 10
    for lamp in lamps:
        _add_lamp(lamp)
    body = _add_body(mesh)
    passes = np.empty((len(samples), len(mesh.vertices), 4), np.float32)
    for name, baked in zip(samples, passes, strict=True):
        cycles.samples = samples[name]
        bpy.ops.object.bake(type="DIFFUSE", pass_filter={name}, target="VERTEX_COLORS")
        body.data.color_attributes["light"].data.foreach_get("color", baked.ravel())
    return passes[..., :3]
