"""An unclothed person from the `anny` parametric body, on the shared skeleton."""

from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Any

import anny
import numpy as np
from PIL import Image
from scipy.sparse.csgraph import connected_components

from splat_fighter.fighters.skeleton import BONES, share_of

from .fists import FINGERS, clench
from .mesh import Floats, Indices, Mask, Mesh, ramp

TO_BODY_SPACE = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
"""anny has +z up and faces -y."""

REGIONS = ("lips", "ears", "eyelids", "inside-mouth", "aureolae")


@dataclass(frozen=True)
class Physique:
    height: float
    phenotype: dict[str, float]
    """anny's sliders, from 0 to 1. Gender 0 is male, and age 2/3 a young adult."""
    features: dict[str, float] = field(default_factory=dict)
    """anny's local changes, from -1 to 1. A name that starts with `*-` is for both sides."""
    expression: dict[str, float] = field(default_factory=dict)
    """anny's facial actions, from 0 to 1. A name that ends in `*` is for both sides."""


@dataclass(frozen=True)
class Figure:
    skin: Mesh
    joints: dict[str, Floats]
    left_eyeball: Floats
    """Its vertices."""
    regions: dict[str, Floats]
    """How far each of the skin's vertices is part of each of `REGIONS`, and of the "digits"."""
    kept: Mask
    """Which of the model's vertices are the skin's."""

    @property
    def eye(self) -> Floats:
        """The centre of the left eyeball."""
        low: Floats = self.left_eyeball.min(axis=0)
        high: Floats = self.left_eyeball.max(axis=0)
        return (low + high) / 2

    def share_of(self, *kinds: str) -> Floats:
        return share_of(self.skin.weights, *kinds)


@cache
def body_model() -> Any:
    return anny.Anny(
        rig="game_engine",
        topology="anny-quads",
        local_changes="default",
        facial_actions="all",
        phenotypes="all",
        skinning_method="lbs",
        phenotype_blendshapes="original",
    )


def _region(name: str) -> Floats:
    """One of MakeHuman's painted masks, read at each vertex."""
    model = body_model()
    with (files("anny") / f"data/mpfb2/textures/mpfb_{name}.jpg").open("rb") as file:
        mask = np.asarray(Image.open(file).convert("L"), dtype=np.float64)[::-1] / 255
    corners = model.texture_coordinates.numpy()[model.face_texture_coordinate_indices.numpy()]
    column, row = np.rint(corners.reshape(-1, 2) * (len(mask) - 1)).astype(np.int64).T
    values = np.zeros(len(model.template_vertices))
    np.maximum.at(values, np.asarray(model.faces).ravel(), mask[row, column])
    return values


def _merge_weights(weights: dict[str, Floats]) -> Floats:
    """Weights on the shared skeleton: a bone that it lacks gives its share to its parent."""
    model = body_model()
    merged = np.zeros((len(model.template_vertices), len(BONES)))
    for index, name in enumerate(model.bone_labels):
        while index >= 0 and model.bone_labels[index] not in BONES:
            index = model.bone_parents[index]
        merged[:, BONES.index(model.bone_labels[index] if index >= 0 else "pelvis")] += weights[
            name
        ]
    return merged


def _triangulate(quads: Indices, positions: Floats) -> Indices:
    """Splits each quad along its shorter diagonal, which keeps the two sides of the body alike."""
    a, b, c, d = positions[quads].transpose(1, 0, 2)
    first = np.linalg.norm(a - c, axis=1) <= np.linalg.norm(b - d, axis=1)
    quads = np.where(first[:, None], quads, np.roll(quads, 1, axis=1))
    return quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def _ease_shoulders(skin: Mesh, left_shoulder: Floats) -> Mesh:
    """Evens out the weights there, or a raised arm crumples the armpit and the cloth round it."""
    x, y, z = skin.positions.T
    distance = np.linalg.norm(np.column_stack([np.abs(x), y, z]) - left_shoulder, axis=1)
    share = ramp(distance, 0.24, 0.16)[:, None]
    return replace(skin, weights=skin.weights * (1 - share) + skin.blurred(skin.weights, 8) * share)


def build_figure(physique: Physique, has_fists: bool = True) -> Figure:
    model = body_model()
    rest = model(
        phenotype_kwargs=physique.phenotype,
        local_changes_kwargs={
            name.replace("*", side): amount
            for name, amount in physique.features.items()
            for side in "lr"
        },
        facial_actions={
            name.replace("*", side): amount
            for name, amount in physique.expression.items()
            for side in ("Left", "Right")
        },
    )
    positions = rest["rest_vertices"][0].numpy() @ TO_BODY_SPACE
    heads = rest["rest_bone_heads"][0].numpy() @ TO_BODY_SPACE
    origin = np.array([0, positions[:, 1].min(), 0])
    scale = physique.height / np.ptp(positions[:, 1])
    joints = dict(zip(model.bone_labels, (heads - origin) * scale, strict=True))
    weights = dict(zip(model.bone_labels, model.dense_vertex_bone_weights.numpy().T, strict=True))
    positions = (positions - origin) * scale
    if has_fists:
        positions = clench(positions, joints, weights)

    whole = Mesh(
        positions,
        _triangulate(np.asarray(model.faces), positions),
        _merge_weights(weights),
        np.ones_like(positions),
    )
    # The loose pieces are the tongue and, above it, the eyeballs.
    _, piece = connected_components(whole.neighbours())
    is_skin = piece == np.bincount(piece).argmax()
    eye = piece[np.where(~is_skin & (positions[:, 0] > 0), positions[:, 1], 0).argmax()]
    digits = np.sum(
        [weights[n] for n in weights if n.startswith((*FINGERS, "thumb_02", "thumb_03"))], axis=0
    )
    return Figure(
        skin=_ease_shoulders(whole.only(is_skin[whole.triangles[:, 0]]), joints["upperarm_l"]),
        joints={bone: joints[bone] for bone in BONES},
        left_eyeball=positions[piece == eye],
        regions={name: _region(name)[is_skin] for name in REGIONS} | {"digits": digits[is_skin]},
        kept=is_skin,
    )
