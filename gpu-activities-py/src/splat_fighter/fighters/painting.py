"""Projects the photos onto the body's texture, and makes up what none of them shows."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy import ndimage
from scipy.spatial.distance import cdist

from .fitting import Fit, View
from .keypoints import anchors
from .raster import rasterise
from .skeleton import BONES, Floats, Indices, Mask
from .sorting import face_vertices, has_skin_hue
from .stance import facing
from .surface import Picture

SIDE = 1536
HIDDEN = 0.04
"""Metres behind the nearest surface."""
BESIDE_AN_ARM = 0.015
"""Metres round whatever is in front. The fit is no better than that."""
AROUND_HANDS, AROUND_ARMS = 0.04, 0.075
"""The same for hands, and from the side for arms, where no outline says just where they are."""
RIM = (0.004, 0.012)
"""Metres inside the outline, over which the background's fringe gives way."""
SQUARENESS = 5
FACE_SAY = 30
"""Of the front photo over the others, in the face: two noses are worse than a stretched cheek."""
FEATURE_REACH = 0.05
"""Metres over which the photo is shifted, to bring an eye or a mouth onto the mannequin's."""
FEATURE_SLACK = 0.01
ENOUGH = 0.01
RING = 0.006
"""Metres along a limb, that share one made-up colour."""
RINGS_ALIKE = 21
"""A fold or a shadow is narrower than this, and a hem is not lost by it."""
PARTS = {
    "trunk": ("pelvis", "spine", "clavicle"),
    "head": ("head", "neck"),
    **{f"leg_{it}": (f"thigh_{it}", f"calf_{it}", f"foot_{it}", f"ball_{it}") for it in "lr"},
    **{f"arm_{it}": (f"upperarm_{it}", f"lowerarm_{it}", f"hand_{it}") for it in "lr"},
}
SHIRT_FRONT = 0.075
"""Metres from the trunk's middle. A tie or a print there does not go round the back."""
SHOE = 0.07
BROW = 0.05
JAW = (-0.02, 0.01)
"""Metres before the head's joint, over which the side of the neck becomes the throat."""
HAIRLINE = (-0.045, -0.015)
"""Metres over the head's joint: where the nape ends, and where the hair begins."""


@dataclass(frozen=True, eq=False)
class Texels:
    """Those that the body uses."""

    places: Floats
    """At rest."""
    parts: Indices
    along: Floats
    """Metres along its part."""
    hand: Floats
    face: Floats


@dataclass(frozen=True, eq=False)
class Head:
    joint: Floats
    hair: Floats
    complexion: Floats


def painted(fit: Fit, skin: Floats) -> Picture:
    body = fit.body
    flat = np.pad(body.texture_places * SIDE - 0.5, ((0, 0), (0, 1)))
    atlas = rasterise(flat, body.texture_triangles, (SIDE, SIDE))
    bare, joints = body.shaped(fit.build)
    traits = np.column_stack(
        [
            bare,
            body.share_of("hand"),
            body.blurred(face_vertices(body)[:, None].astype(float), 12),
            *(body.share_of(*bones) for bones in PARTS.values()),
        ]
    )
    traits = atlas.spread(traits, body.triangles)
    places, parts = traits[:, :3], traits[:, 5:].argmax(axis=1)
    along = places[:, 1].copy()
    for side in "lr":
        own = parts == list(PARTS).index(f"arm_{side}")
        along[own] = np.linalg.norm(places[own] - joints[BONES.index(f"upperarm_{side}")], axis=1)
    texels = Texels(places, parts, along, traits[:, 3], traits[:, 4])

    sums, says = np.zeros((len(places), 3)), np.zeros(len(places))
    for view in fit.views:
        seen = atlas.spread(_as_seen(fit, view, skin), body.triangles)
        colours, say = _looked_up(fit, view, skin, seen)
        if view is fit.views[0]:
            say *= 1 + FACE_SAY * texels.face
        sums += colours * say[:, None]
        says += say
    colours = sums / np.maximum(says, 1e-12)[:, None]
    head = Head(joints[BONES.index("head")], _hair(fit), _complexion(fit))
    guesses = _guessed(texels, colours, says > 10 * ENOUGH, head)
    # Fingers are too thin to fit, and are closed afterwards.
    trust = says / (says + ENOUGH) * (1 - texels.hand)
    picture = np.zeros((SIDE, SIDE, 3))
    picture[atlas.covered] = guesses + (colours - guesses) * trust[:, None]
    nearest = ndimage.distance_transform_edt(
        ~atlas.covered, return_distances=False, return_indices=True
    )
    return np.asarray(np.rint(picture[tuple(np.asarray(nearest))]).clip(0, 255), np.uint8)


def _as_seen(fit: Fit, view: View, skin: Floats) -> Floats:
    """Each vertex's pixel and depth, how squarely it faces the camera, and if it is an arm's."""
    posed = fit.posed(view, skin)
    normals = fit.body.blurred(fit.body.normals(posed.skin), 4)
    is_arm = fit.body.share_of("upperarm", "lowerarm", "hand") > 0.2
    pixels = onto_features(view, view.stance.project(posed.skin))
    return np.column_stack([pixels, facing(posed, normals), is_arm])


def onto_features(view: View, pixels: Floats) -> Floats:
    """The face's own proportions, as a smooth shift of the vertices (a Gaussian process)."""
    if view.keypoints is None or not view.keypoints.features.any():
        return pixels
    own = pixels[anchors()[view.keypoints.features], :2]
    reach = FEATURE_REACH * view.stance.pixels_per_metre
    among, everywhere = (
        np.exp(-0.5 * (cdist(it, own) / reach) ** 2) for it in (own, pixels[:, :2])
    )
    gaps = view.keypoints.pixels[view.keypoints.features] - own
    shifts = everywhere @ np.linalg.solve(among + FEATURE_SLACK * np.eye(len(own)), gaps)
    return np.asarray(pixels + np.pad(shifts, ((0, 0), (0, 1))))


def _looked_up(fit: Fit, view: View, skin: Floats, seen: Floats) -> tuple[Floats, Floats]:
    """Each texel's colour in one photo, and that photo's say in it."""
    cutout, scale = view.cutout, view.stance.pixels_per_metre
    height, width = cutout.mask.shape
    pixels = onto_features(view, view.stance.project(fit.posed(view, skin).skin))
    depth = rasterise(pixels, fit.body.triangles, (height, width)).depth.clip(0, 100)
    nearest = ndimage.minimum_filter(depth, 2 * round(BESIDE_AN_ARM * scale) + 1)

    def at(values: Floats | Picture, order: Literal[0, 1] = 1) -> Floats:
        rows_and_columns = seen[:, 1::-1].T
        return np.asarray(
            ndimage.map_coordinates(values, rows_and_columns, np.float64, order, "nearest")
        )

    in_sight = np.clip(2 - (seen[:, 2] - at(nearest, 0)) / HIDDEN, 0, 1)
    body = fit.body
    arms = body.share_of("upperarm", "lowerarm", "hand")
    is_side_on = view.stance.is_side_on
    loose = (arms if is_side_on else body.share_of("hand")) > 0.8
    margin = AROUND_ARMS if is_side_on else AROUND_HANDS
    limbs = rasterise(pixels, body.triangles[loose[body.triangles].all(axis=1)], (height, width))
    from_limbs = np.asarray(ndimage.distance_transform_edt(~limbs.covered)) / scale
    in_sight *= np.clip(4 * (at(from_limbs) / margin - 0.75), seen[:, 4], 1)
    inside = np.interp(at(cutout.inwards) / scale, RIM, (0, 1))
    colours = np.column_stack([at(channel) for channel in np.moveaxis(cutout.picture, 2, 0)])
    return colours, seen[:, 3].clip(0) ** SQUARENESS * in_sight * inside


def _hair(fit: Fit) -> Floats:
    """The colour just inside the outline of the head, above the eyes."""
    view = fit.views[0]
    scale = view.stance.pixels_per_metre
    x, y, _ = view.stance.project(fit.posed(view).joints)[BONES.index("head")]
    rows, columns = np.indices(view.cutout.mask.shape)
    inwards = view.cutout.inwards / scale
    crown = (rows < y - BROW * scale) & (np.abs(columns - x) < 0.2 * scale)
    crown &= (inwards > RIM[0]) & (inwards < 2 * RIM[1])
    return np.asarray(
        np.median(view.cutout.picture[crown if crown.any() else view.cutout.mask], axis=0)
    )


def _complexion(fit: Fit) -> Floats:
    """That of the hands, since a face may be half beard. If they are gloved, that of the face."""
    view = fit.views[0]
    pixels = view.stance.project(fit.posed(view).skin)
    for part in (fit.body.share_of("hand") > 0.9, face_vertices(fit.body)):
        at = tuple(
            np.rint(pixels[part, 1::-1])
            .astype(int)
            .clip(0, np.subtract(view.cutout.mask.shape, 1))
            .T
        )
        colours = view.cutout.picture[at][view.cutout.mask[at]].astype(np.float64)
        if len(colours) and (is_skin := has_skin_hue(colours)).mean() > 0.5:
            return np.asarray(np.median(colours[is_skin], axis=0))
    return np.asarray(
        np.median(colours if len(colours) else view.cutout.picture[view.cutout.mask], axis=0)
    )


def _guessed(texels: Texels, colours: Floats, is_seen: Mask, head: Head) -> Floats:
    """Clothes go round: each ring of a limb has its usual colour. Hands and the nape are skin."""

    def usual(among: Mask) -> Floats:
        return np.asarray(
            np.median(colours[among & is_seen if (among & is_seen).any() else is_seen], axis=0)
        )

    x, y, _ = texels.places.T
    is_front = (np.abs(x) < SHIRT_FRONT) & (texels.parts == 0) & (texels.places[:, 2] > 0)
    guesses = np.empty_like(colours)
    rings = np.rint(texels.along / RING).astype(int)
    for part in range(len(PARTS)):
        own = texels.parts == part
        known = own & is_seen & ~is_front
        if not known.any():
            guesses[own] = usual(own)
            continue
        filled = np.unique(rings[known])
        for channel in range(3):
            medians = ndimage.median(colours[known, channel], rings[known], filled)
            medians = ndimage.median_filter(np.asarray(medians), RINGS_ALIKE, mode="nearest")
            guesses[own, channel] = np.interp(texels.along[own] / RING, filled, medians)

    is_shoe = y < y.min() + SHOE
    guesses[is_shoe] = usual(is_shoe)
    is_head = texels.parts == list(PARTS).index("head")
    complexion, hair, (_, over, before) = head.complexion, head.hair, (texels.places - head.joint).T
    hairy = np.interp(over, HAIRLINE, (0, 1)) * (1 - texels.face)
    # Under the chin a ring's own colour stays, which may be a beard's.
    is_jaw = np.interp(before, JAW, (0, 1)) * (over < 0)
    bare = complexion + (guesses - complexion) * is_jaw[:, None]
    guesses[is_head] = (bare + (hair - bare) * hairy[:, None])[is_head]
    return np.asarray(guesses + (complexion - guesses) * texels.hand[:, None])
