"""Bakes a room's light into its vertices, once, so that each frame needs only camera rays."""

from typing import Any

import bpy
import cv2
import numpy as np
from mathutils import Vector

from .meshes import add_mesh
from .paint import Array, linear
from .room import Lamp
from .shapes import Shape

# Blender samples each of a vertex's four corners this often.
SAMPLES = {"DIRECT": 40, "INDIRECT": 24}
# In vertices. Bounced light is noisier than direct light, and has no edges to keep.
BLUR = {"DIRECT": 0.75, "INDIRECT": 2.2}
# A phone lifts shadows and rolls off highlights.
CONTRAST = 0.85
BRIGHTEST = 2.4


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


def _bake(body: Any, shape: Shape, part: str, effort: float) -> Array:
    bpy.context.scene.cycles.samples = max(1, round(SAMPLES[part] * effort))
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={part}, target="VERTEX_COLORS")
    baked = np.empty((len(body.data.vertices), 4), np.float32)
    body.data.color_attributes["light"].data.foreach_get("color", baked.ravel())
    ends = np.cumsum([patch.points.size // 3 for patch in shape])
    smooth = [
        cv2.GaussianBlur(light.reshape(patch.points.shape), (0, 0), BLUR[part]).reshape(-1, 3)
        for patch, light in zip(shape, np.split(baked[:, :3].copy(), ends[:-1]), strict=True)
    ]
    return np.vstack(smooth).astype(np.float64)


def bake_light(shape: Shape, lamps: list[Lamp], effort: float = 1) -> Array:
    """The light on each vertex, as a factor for its colour. Uses the current, empty scene."""
    cycles = bpy.context.scene.cycles
    cycles.max_bounces = cycles.diffuse_bounces = 3
    cycles.sample_clamp_direct, cycles.sample_clamp_indirect = 0, 10
    for lamp in lamps:
        _add_lamp(lamp)
    body = add_mesh(shape)
    colours = body.data.color_attributes
    colours.active_color = colours.new("light", "FLOAT_COLOR", "POINT")
    body.select_set(True)
    bpy.context.view_layer.objects.active = body
    light = _bake(body, shape, "DIRECT", effort) + _bake(body, shape, "INDIRECT", effort)
    light = (light + 0.015) ** CONTRAST
    return np.asarray(light / np.hypot(1, light.max(axis=1, keepdims=True) / BRIGHTEST))
