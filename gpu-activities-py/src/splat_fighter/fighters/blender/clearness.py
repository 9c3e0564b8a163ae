"""A fighter's one material is opaque, so what a model shows as clear is taken out of its mesh."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .arrays import rows_of

CLEAR = 0.4
"""The mean alpha below which a triangle goes."""
SAMPLES = np.vstack([np.full(3, 1 / 3), 0.5 * np.eye(3) + 1 / 6])
"""As shares of its corners."""


def clear_faces(mesh: Any) -> NDArray[np.bool_]:
    """Such as lenses, corneas, eyelashes and the fringes of hair cards."""
    alphas = np.ones(len(mesh.polygons))
    slots = rows_of(mesh.polygons, "material_index", 1, np.int32)[:, 0]
    for slot, material in enumerate(mesh.materials):
        shader = material and material.node_tree.nodes.get("Principled BSDF")
        if not shader:
            continue
        own, socket = slots == slot, shader.inputs["Alpha"]
        image = _image_behind(socket)
        if not socket.links:
            alphas[own] = socket.default_value
        elif image and image.size[0] and mesh.uv_layers:
            corners = rows_of(mesh.uv_layers[0].uv, "vector", 2).reshape(-1, 3, 2)[own]
            pixels = np.empty(len(image.pixels), np.float32)
            image.pixels.foreach_get(pixels)
            across, up = (np.nan_to_num(SAMPLES @ corners) % 1 * (np.array(image.size) - 1)).T
            sheet = pixels[3::4].reshape(image.size[1], image.size[0])
            alphas[own] = sheet[up.astype(int), across.astype(int)].mean(axis=0)
    return alphas < CLEAR


def _image_behind(socket: Any) -> Any | None:
    for link in socket.links:
        node = link.from_node
        if node.type == "TEX_IMAGE":
            return node.image
        if image := next(filter(None, map(_image_behind, node.inputs)), None):
            return image
    return None
