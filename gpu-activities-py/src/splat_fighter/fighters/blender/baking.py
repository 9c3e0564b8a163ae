"""Puts all of a body's materials into one texture."""

from typing import Any

import bpy
import numpy as np
from numpy.typing import NDArray

from .arrays import rows_of, shape_of

SIDE = 2048
GAP_PIXELS = 4
MOST_VERTICES = 45_000
"""Split at the seams. More would leave a fighter's file no room for its texture."""
HEAD = 0.85
"""Of the height: where it begins."""
HEAD_DETAIL = 2.5
"""Its pixels to the metre, against the body's."""
RAY = (0.006, 0.02)
"""Metres: how far outside the body the search for the original's surface starts, and its length."""


def texture_of(body: Any, original: Any | None) -> dict[str, Any]:
    """Each triangle's corners in the texture, across and down, and that texture if there is one.

    `original` is the mesh before it was decimated, if it was.
    """
    mesh = body.data
    image = _only_image(mesh) if original is None else None
    layer = mesh.uv_layers[0].name if image else _unwrap(body)
    if image is None and any(mesh.materials):
        image = _bake(body, original, layer)
    corners = rows_of(mesh.uv_layers[layer].uv, "vector", 2) * (1, -1) + (0, 1)
    return {"corners": corners} | ({} if image is None else {"texture": _pixels(image)})


def _pixels(image: Any) -> NDArray[np.uint8]:
    values = np.empty(len(image.pixels), np.float32)
    image.pixels.foreach_get(values)
    rows = values.reshape(image.size[1], image.size[0], 4)[::-1, :, :3]
    return np.asarray(np.rint(255 * rows), np.uint8)


def _colour_of(material: Any) -> Any:
    """The socket. The importer gives an unlit material an emitter, and any other a BSDF."""
    nodes = {node.type: node for node in material.node_tree.nodes}
    return (nodes.get("BSDF_PRINCIPLED") or nodes["EMISSION"]).inputs[0]


def _only_image(mesh: Any) -> Any | None:
    """The picture that alone colours the mesh, if it can stay as it is."""
    if len(mesh.materials) != 1 or not mesh.materials[0] or not mesh.uv_layers:
        return None
    links = _colour_of(mesh.materials[0]).links
    node = links[0].from_node if links else None
    if node is None or node.type != "TEX_IMAGE" or node.inputs["Vector"].links or not node.image:
        return None
    places = rows_of(mesh.uv_layers[0].uv, "vector", 2)
    corners = np.column_stack([shape_of(mesh)["triangles"].ravel(), places])
    is_inside = np.abs(places - 0.5).max() < 0.501
    is_small = len(np.unique(corners, axis=0)) <= MOST_VERTICES
    is_plain = 0 < max(node.image.size) <= SIDE and not node.image.is_float
    return node.image if is_inside and is_small and is_plain else None


def _unwrap(body: Any) -> str:
    """Returns the name of a new layout. The materials go on reading the old one."""
    mesh = body.data
    mesh.uv_layers.active = mesh.uv_layers.new(name="atlas")
    bpy.context.scene.tool_settings.use_uv_select_sync = True
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(correct_aspect=False)
    bpy.ops.object.mode_set(mode="OBJECT")

    shape = shape_of(mesh)
    heights = shape["positions"][shape["triangles"], 1].mean(axis=1)
    places = rows_of(mesh.uv_layers["atlas"].uv, "vector", 2)
    places[(heights > HEAD * heights.max()).repeat(3)] *= HEAD_DETAIL
    mesh.uv_layers["atlas"].uv.foreach_set("vector", places.ravel())

    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.uv.pack_islands(
        udim_source="ACTIVE_UDIM",
        shape_method="AABB",
        margin_method="FRACTION",
        margin=GAP_PIXELS / SIDE,
    )
    bpy.ops.object.mode_set(mode="OBJECT")
    return "atlas"


def _bake(body: Any, original: Any | None, layer: str) -> Any:
    image = bpy.data.images.new("atlas", SIDE, SIDE)
    for material in filter(None, body.data.materials):
        _make_glow(material, image)
    scene = bpy.context.scene
    scene.render.engine, scene.cycles.samples = "CYCLES", 1
    options = {"type": "EMIT", "uv_layer": layer, "margin_type": "EXTEND"}
    bpy.ops.object.bake(**options, margin=4 * GAP_PIXELS)
    if original is not None:
        # Where a ray misses the original, the coarse mesh's own colour stays.
        source = bpy.data.objects.new("original", original)
        scene.collection.objects.link(source)
        source.select_set(True)
        rays = {"cage_extrusion": RAY[0], "max_ray_distance": RAY[1]}
        bpy.ops.object.bake(**options, **rays, margin=0, use_selected_to_active=True)
    return image


def _make_glow(material: Any, image: Any) -> None:
    """In its own colour, which a bake of metal or glass would otherwise lose."""
    colour = _colour_of(material)
    nodes, links = material.node_tree.nodes, material.node_tree.links
    glow = nodes.new("ShaderNodeEmission")
    glow.inputs[0].default_value = colour.default_value
    for link in colour.links:
        links.new(link.from_socket, glow.inputs[0])
    output = next(node for node in nodes if node.type == "OUTPUT_MATERIAL")
    links.new(glow.outputs[0], output.inputs["Surface"])
    nodes.active = nodes.new("ShaderNodeTexImage")
    nodes.active.image = image
