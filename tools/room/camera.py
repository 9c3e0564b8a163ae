"""Photographs a room with Cycles: in its baked light, or as a mask of its furniture."""

from pathlib import Path

import bpy
import numpy as np
from mathutils import Matrix

from .light import bake_light
from .meshes import add_mesh, albedo, per_vertex, set_tint, show_unlit
from .paint import Array
from .room import Room
from .shapes import Shape
from .walk import FOCAL_PIXELS, HEIGHT, WIDTH

SAMPLES_PER_PIXEL = 4


def _empty_scene() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.cycles.use_denoising = scene.cycles.use_adaptive_sampling = False


def _add_camera(samples: int, filter_pixels: float, transform: str) -> None:
    scene = bpy.context.scene
    lens = bpy.data.cameras.new("phone")
    lens.lens, lens.clip_start = lens.sensor_width * FOCAL_PIXELS / WIDTH, 0.02
    scene.camera = bpy.data.objects.new("phone", lens)
    scene.collection.objects.link(scene.camera)
    scene.render.resolution_x, scene.render.resolution_y = WIDTH, HEIGHT
    scene.render.use_persistent_data = True
    scene.render.dither_intensity = 0
    scene.render.image_settings.color_mode = "RGB"
    scene.render.image_settings.compression = 0
    scene.view_settings.view_transform = transform
    scene.cycles.samples, scene.cycles.filter_width = samples, filter_pixels
    scene.cycles.max_bounces = 0


def _split_by_glow(room: Room) -> tuple[Shape, Shape]:
    patches = room.fittings + [patch for piece in room.furniture for patch in piece.shape]
    return [p for p in patches if not p.paint.glow], [p for p in patches if p.paint.glow]


def light_room(room: Room, effort: float = 1) -> Array:
    _empty_scene()
    return bake_light(_split_by_glow(room)[0], room.lamps, effort)


def set_up_pictures(room: Room, light: Array) -> None:
    _empty_scene()
    matte, glowing = _split_by_glow(room)
    body = add_mesh(matte)
    set_tint(body, albedo(matte) * light)
    show_unlit(body)
    show_unlit(add_mesh(glowing))
    _add_camera(SAMPLES_PER_PIXEL, 1.2, "Standard")


def set_up_masks(room: Room) -> None:
    """A pixel's value becomes its furniture's number, counted from 1; all else is 0."""
    _empty_scene()
    shapes = [room.fittings] + [piece.shape for piece in room.furniture]
    patches = [patch for shape in shapes for patch in shape]
    numbers = [np.full(3, number / 255) for number, shape in enumerate(shapes) for _ in shape]
    body = add_mesh(patches, pictures=False)
    set_tint(body, per_vertex(patches, numbers))
    show_unlit(body)
    _add_camera(1, 0.01, "Raw")


def photograph(pose: Array, path: Path) -> None:
    scene = bpy.context.scene
    scene.camera.matrix_world = Matrix(pose.tolist())
    scene.render.filepath = str(path)
    bpy.ops.render.render(write_still=True)
