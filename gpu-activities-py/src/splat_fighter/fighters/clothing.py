"""Pushes the fitted body out to the silhouettes, so that it wears their clothes and hair."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from .fitting import Fit
from .outlines import pulls_on
from .skeleton import BONES, Floats
from .sorting import face_vertices
from .surface import unit

ROUNDS = 5
TENSION = 0.6
"""How much neighbours hold together, against one point of an outline."""
CLING = 0.004
"""The same, for staying on the body. So a bulge dies away over about a dozen edges."""
THINNEST = -0.015
THICKEST = {"head": 0.14, "hand": 0.004, "foot": 0.03, "ball": 0.03}
THICKEST_CLOTHES = 0.09
OVER_EARS = 0.025
"""With more, big hair would draw the ears and cheeks out to points."""
EARS_TOP, EARS_BACK = (0.045, 0.08), (-0.06, -0.025)
"""Metres over and before the head's joint, across which that gives way."""


def clothed(fit: Fit) -> Floats:
    """The skin's vertices at rest."""
    body = fit.body
    bare, joints = body.shaped(fit.build)
    # Smoothed, or what is pushed out of a hollow would cross itself.
    normals = unit(body.blurred(body.normals(bare), 25))
    count = len(bare)
    is_held = face_vertices(body) | (body.share_of("hand") > 0.7)
    prior = TENSION * body.laplacian + sparse.diags_array(np.where(is_held, 10, CLING))
    thickest = np.full(count, THICKEST_CLOTHES)
    for kind, most in THICKEST.items():
        thickest += (most - THICKEST_CLOTHES) * body.share_of(kind)
    _, over, before = (bare - joints[BONES.index("head")]).T
    beside_ears = np.interp(over, EARS_TOP, (1, 0)) * np.interp(before, EARS_BACK, (0, 1))
    thickest += (OVER_EARS - THICKEST["head"]) * beside_ears * body.share_of("head")

    depths = np.zeros(count)
    for _ in range(ROUNDS):
        says, wanted = np.zeros((2, count))
        for view in fit.views:
            posed = fit.posed(view, bare + depths[:, None] * normals)
            pulls = pulls_on(body, posed, view.stance, view.cutout)
            at = pulls.vertices
            turned = np.einsum("vij,vj->vi", posed.skin_turns[at], normals[at])
            slopes = (turned[:, :2] * pulls.directions).sum(axis=1).clip(0)
            reached = slopes * depths[at] + pulls.gaps
            says += np.bincount(at, slopes**2, count)
            wanted += np.bincount(at, slopes * reached.clip(THINNEST, thickest[at]), count)
        depths = spsolve(sparse.csc_array(prior + sparse.diags_array(says)), wanted)
        depths = body.blurred(depths.clip(THINNEST, thickest)[:, None], 2)[:, 0]
    return np.asarray(bare + depths[:, None] * normals)
