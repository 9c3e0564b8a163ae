"""Boils the parametric body down to a linear one, which the worker can fit without PyTorch."""

from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve
from scipy.spatial import ConvexHull

from splat_fighter.fighters.skeleton import BONES

from .figure import Figure, Physique, body_model, build_figure
from .mesh import Floats, Indices, Mask, ramp

FILE = Path(__file__).parents[2] / "gpu-activities-py/src/splat_fighter/fighters/mannequin.npz"
HEIGHT = 1.75
PEOPLE = 120
BUILDS = 10
FEATURES = {
    "measure-shoulder-dist-incr": 0.5,
    "measure-upperarm-length-incr": 0.4,
    "measure-lowerarm-length-incr": 0.4,
    "measure-upperleg-height-incr": 0.4,
    "measure-lowerleg-height-incr": 0.4,
    "measure-waist-circ-incr": 0.5,
    "measure-hips-circ-incr": 0.4,
}
"""The spread of each, among the people."""
EYE_SOCKET = 0.019


def _person(random: np.random.Generator) -> Physique:
    ancestry = dict(
        zip(("african", "asian", "caucasian"), random.dirichlet((1, 1, 1)), strict=True)
    )
    sliders = {name: random.random() for name in ("gender", "muscle", "weight", "proportions")}
    size = {"age": random.uniform(0.5, 0.9), "height": random.uniform(0.2, 0.7)}
    features = {name: float(np.clip(random.normal(0, it), -1, 1)) for name, it in FEATURES.items()}
    return Physique(HEIGHT, sliders | size | ancestry, features)


def _spanned(positions: Floats, laplacian: sparse.csr_array, loose: Mask) -> Floats:
    """The loose vertices become a membrane over their rim."""
    spanned = positions.copy()
    inner, outer = laplacian[loose][:, loose], laplacian[loose][:, ~loose]
    spanned[loose] = spsolve(inner.tocsc(), -outer @ positions[~loose])
    return spanned


def _clothed(positions: Floats, usual: Figure) -> Floats:
    """Without what clothes hide, or what a photo paints better: toes, nipples, eyes and mouth."""
    links = sparse.csr_array(usual.skin.neighbours().sign())
    mean = sparse.csr_array(sparse.diags_array(1 / links.sum(axis=1)) @ links)
    laplacian = sparse.csr_array(sparse.eye_array(len(positions)) - mean)
    x, y, z = usual.skin.positions.T
    from_eyes = np.linalg.norm(np.column_stack([np.abs(x), y, z]) - usual.eye, axis=1)
    is_pocket = (from_eyes < EYE_SOCKET) | (usual.regions["inside-mouth"] > 0.1)
    is_pocket |= usual.skin.blurred(usual.regions["aureolae"][:, None], 2)[:, 0] > 0
    is_toe = usual.share_of("ball") > 0.05
    bare = positions
    positions = _spanned(positions, laplacian, is_pocket | is_toe)

    covered = usual.share_of("pelvis", "spine", "thigh", "calf", "foot", "ball", "clavicle")[
        :, None
    ]
    for _ in range(40):
        for step in (0.5, -0.51):
            positions = positions - step * covered * (laplacian @ positions)
    for side in (1, -1):
        shoe = ramp(usual.share_of("foot", "ball"), 0.3, 0.9) * (side * x > 0)
        positions = _onto_hull(positions, bare[shoe > 0], shoe)
    return positions


def _onto_hull(positions: Floats, foot: Floats, share: Floats) -> Floats:
    planes, middle = ConvexHull(foot).equations, positions[share > 0].mean(axis=0)
    rays = positions[share > 0] - middle
    room = -(planes[:, :3] @ middle + planes[:, 3])
    stretch = 1 / (rays @ planes[:, :3].T / room).max(axis=1)
    moved = positions.copy()
    moved[share > 0] += rays * ((stretch - 1) * share[share > 0])[:, None]
    return moved


def _triangles(figure: Figure) -> tuple[Indices, Indices]:
    """Of vertices, and of their places in the texture."""
    model = body_model()
    quads, places = np.asarray(model.faces), model.face_texture_coordinate_indices.numpy()
    is_skin, halves = figure.kept[quads[:, 0]], [0, 1, 2, 0, 2, 3]
    renumbered = (np.cumsum(figure.kept) - 1)[quads[is_skin]]
    return renumbered[:, halves].reshape(-1, 3), places[is_skin][:, halves].reshape(-1, 3)


def write_mannequin() -> None:
    random = np.random.default_rng(0)
    people = [build_figure(_person(random), has_fists=False) for _ in range(PEOPLE)]
    rows = np.array([[*it.skin.positions, *(it.joints[bone] for bone in BONES)] for it in people])
    mean = rows.mean(axis=0)
    _, spreads, builds = np.linalg.svd((rows - mean).reshape(PEOPLE, -1), full_matrices=False)
    builds = (builds * spreads[:, None])[:BUILDS].reshape(BUILDS, -1, 3) / np.sqrt(PEOPLE)

    middling = Physique(HEIGHT, {"gender": 0.5, "age": 0.7})
    usual, count = build_figure(middling, has_fists=False), len(mean) - len(BONES)
    skin = _clothed(mean[:count], usual)
    for build in builds:
        build[:count] = _clothed(mean[:count] + build[:count], usual) - skin
    triangles, texture_triangles = _triangles(usual)
    np.savez_compressed(
        FILE,
        # In tenths of a millimetre, the skin's vertices and then the joints.
        mean=np.rint(1e4 * np.vstack([skin, mean[count:]])).astype(np.int16),
        builds=np.rint(1e4 * builds).astype(np.int16),
        fists=np.rint(1e4 * (build_figure(middling).skin.positions - usual.skin.positions)).astype(
            np.int16
        ),
        weights=np.rint(255 * usual.skin.weights).astype(np.uint8),
        triangles=triangles.astype(np.uint16),
        texture_triangles=texture_triangles.astype(np.uint16),
        texture_places=np.rint(65535 * body_model().texture_coordinates.numpy()).astype(np.uint16),
    )
    print(f"{FILE.name}: {count:,} vertices, {FILE.stat().st_size:,} bytes")
