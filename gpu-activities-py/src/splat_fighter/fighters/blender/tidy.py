"""`tidy SCENE PLAN SURFACE`: carries out a plan on the gathered mesh, and makes it fit to draw."""

import sys
from typing import Any

import bpy

# isort: split
# Only once Blender itself is imported are its other modules there.
import bmesh
import numpy as np
from mathutils import Matrix

from .arrays import TO_GLTF, shape_of
from .baking import texture_of

MOST_TRIANGLES = 30_000
"""Parting limbs later takes out as many as it adds, or more."""
WELD = 1e-4
"""Metres."""


def _mend(mesh: Any, plan: Any) -> None:
    mesh.transform(Matrix((TO_GLTF.T @ plan["transform"] @ TO_GLTF).tolist()))
    edited = bmesh.new()
    edited.from_mesh(mesh)
    edited.faces.ensure_lookup_table()
    debris = [edited.faces[index] for index in np.flatnonzero(plan["is_debris"])]
    bmesh.ops.delete(edited, geom=debris, context="FACES")
    bmesh.ops.remove_doubles(edited, verts=edited.verts, dist=WELD)
    if plan["is_on_slab"]:
        whole = [*edited.verts, *edited.edges, *edited.faces]
        cut = bmesh.ops.bisect_plane(edited, geom=whole, plane_no=(0, 0, 1), clear_inner=True)
        soles = [it for it in cut["geom_cut"] if isinstance(it, bmesh.types.BMEdge)]
        bmesh.ops.holes_fill(edited, edges=soles)
    bmesh.ops.triangulate(edited, faces=[it for it in edited.faces if len(it.verts) > 3])
    bmesh.ops.recalc_face_normals(edited, faces=edited.faces)
    edited.to_mesh(mesh)
    edited.free()
    if normals := mesh.attributes.get("custom_normal"):
        mesh.attributes.remove(normals)
    mesh.shade_smooth()


def _decimate(body: Any) -> None:
    # It aims at the ratio, and may miss it by a few triangles.
    for aim in (0.99, 0.95, 0.8):
        if (count := len(body.data.polygons)) <= MOST_TRIANGLES:
            return
        modifier = body.modifiers.new("fewer", "DECIMATE")
        modifier.ratio, modifier.use_collapse_triangulate = aim * MOST_TRIANGLES / count, True
        bpy.ops.object.modifier_apply(modifier=modifier.name)


def tidy(scene: str, plan: str, surface: str) -> None:
    bpy.ops.wm.open_mainfile(filepath=scene, use_scripts=False)
    body = bpy.context.object
    with np.load(plan) as file:
        _mend(body.data, file)
    original = body.data.copy() if len(body.data.polygons) > MOST_TRIANGLES else None
    _decimate(body)
    look = texture_of(body, original)
    np.savez_compressed(surface, **shape_of(body.data), **look)


if __name__ == "__main__":
    tidy(*sys.argv[1:])
