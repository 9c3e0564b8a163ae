"""`gather MODEL SCENE SHAPE`: makes one mesh of all that a GLB shows, as it is at rest."""

import sys

import bpy
import numpy as np

from . import UNREADABLE
from .arrays import shape_of
from .clearness import clear_faces


def gather(model: str, scene: str, shape: str) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    try:
        bpy.ops.import_scene.gltf(filepath=model, disable_bone_shape=True)
    except RuntimeError as error:
        print(error, file=sys.stderr)
        sys.exit(UNREADABLE)
    for armature in bpy.data.armatures:
        armature.pose_position = "REST"

    meshes = []
    graph = bpy.context.evaluated_depsgraph_get()
    for thing in graph.objects:
        if thing.type != "MESH" or not thing.data.polygons or not thing.original.visible_get():
            continue
        mesh = bpy.data.meshes.new_from_object(
            thing, preserve_all_data_layers=True, depsgraph=graph
        )
        mesh.transform(thing.matrix_world)
        meshes.append(mesh)
    if not meshes:
        print("It shows no triangles.", file=sys.stderr)
        sys.exit(UNREADABLE)

    bpy.data.batch_remove(list(bpy.data.objects))
    for mesh in meshes:
        part = bpy.data.objects.new("part", mesh)
        bpy.context.scene.collection.objects.link(part)
        part.select_set(True)
        bpy.context.view_layer.objects.active = part
    if len(meshes) > 1:
        bpy.ops.object.join()
    whole = bpy.context.object.data
    np.savez(shape, is_clear=clear_faces(whole), **shape_of(whole))
    bpy.ops.wm.save_as_mainfile(filepath=scene, compress=False)


if __name__ == "__main__":
    gather(*sys.argv[1:])
