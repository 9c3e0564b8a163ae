"""Blender's data as arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

TO_GLTF = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
"""Blender has +z up."""


def rows_of(collection: Any, field: str, width: int, kind: type = np.float32) -> NDArray[Any]:
    values: NDArray[Any] = np.empty(len(collection) * width, kind)
    collection.foreach_get(field, values)
    return values.reshape(-1, width)


def shape_of(mesh: Any) -> dict[str, Any]:
    """Of a mesh of triangles, on glTF's axes."""
    return {
        "positions": rows_of(mesh.vertices, "co", 3) @ TO_GLTF[:3, :3].T,
        "triangles": rows_of(mesh.polygons, "vertices", 3, np.int32).astype(np.int64),
    }
