"""A finished fighter, and its file."""

from dataclasses import dataclass

import cv2
import numpy as np

from .glb import Buffer, Json, primitive, skinned_glb
from .skeleton import BONES, Floats, Indices
from .surface import Net, Picture, Surface, unit

MOST_BYTES = 3_000_000
JPEG_QUALITIES = (92, 85, 75, 60, 40, 20)
ROUGHNESS = 0.85
SECOND_OUTFIT = "#8fb0ff"
"""A tint, for when both players have picked the same fighter."""


@dataclass(frozen=True, eq=False)
class Rigged:
    surface: Surface
    texture: Picture
    joints: Floats
    weights: Floats

    def glb(self) -> bytes:
        """With the best texture that fits."""
        for quality in JPEG_QUALITIES:
            options = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
            file = self._glb(cv2.imencode(".jpg", self.texture[..., ::-1], options)[1].tobytes())
            if len(file) <= MOST_BYTES:
                break
        return file

    def _glb(self, jpeg: bytes) -> bytes:
        surface, buffer = self.surface, Buffer()
        vertices, places, triangles = split_at_seams(surface)
        normals = surface.normals(surface.positions)[vertices]
        # The faces round a vertex can cancel out, as on a sheet with two sides.
        normals[np.linalg.norm(normals, axis=1) < 0.5] = (0, 1, 0)
        look = {"TEXCOORD_0": np.rint(65535 * places).astype(np.uint16)}
        positions, weights = surface.positions[vertices], self.weights[vertices]
        mesh = primitive(buffer, positions, unit(normals), look, weights, triangles)
        looks = one_texture(buffer.view(jpeg), "image/jpeg")
        named = dict(zip(BONES, self.joints, strict=True))
        return skinned_glb("fighter", named, buffer, [mesh | {"material": 0}], looks)


def split_at_seams(net: Net) -> tuple[Indices, Floats, Indices]:
    """Vertices, their places in the texture, and triangles. One on a seam is there twice."""
    corners = np.column_stack([net.triangles.ravel(), net.texture_triangles.ravel()])
    split, triangles = np.unique(corners, axis=0, return_inverse=True)
    return split[:, 0], net.texture_places[split[:, 1]], triangles


def one_texture(view: int, kind: str) -> Json:
    paint = {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": ROUGHNESS}
    material = {"name": "skin", "pbrMetallicRoughness": paint, "doubleSided": True}
    return {
        "materials": [material | {"extras": {"alternate": SECOND_OUTFIT}}],
        "textures": [{"source": 0}],
        "images": [{"bufferView": view, "mimeType": kind}],
    }
