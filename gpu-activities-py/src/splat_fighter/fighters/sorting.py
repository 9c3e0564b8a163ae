"""Which side of the person each photo shows."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from splat_fighter.refusal import Refusal

from .cutouts import Cutout
from .fitting import Fit, View, fit_from_the_front, placed, refined
from .keypoints import Keypoints, find_keypoints
from .mannequin import Mannequin
from .skeleton import BONE_ACROSS, BONES, Floats, Mask

FIRST_STEPS, SIDE_STEPS, LAST_STEPS = 14, 8, 16
SKIN_HUES = (10, 70)
"""Degrees in Lab. Skin of any darkness lies between them, and most hair is duller or yellower."""
LEAST_CHROMA = 6
FEATURE_SIZE = 0.005
FACE_LIKE = 0.35
"""Of the most face-like photo's score. The back of a head has less."""
LEAST_OVERLAP = 0.7
WIDEST_STANCE = 0.6
"""Metres between the ankles, across the photo. With more, the legs bend as no outline shows."""


def fit_photos(cutouts: Sequence[Cutout], scratch: Path | None = None) -> Fit:
    """The view from the front comes first."""
    keypoints = dict(zip(cutouts, _keypoints_of(cutouts, scratch), strict=True))
    fits = [fit_from_the_front(cutout, FIRST_STEPS) for cutout in cutouts]
    widest = max(fits, key=lambda fit: fit.overlap(fit.views[0]) * fit.views[0].cutout.mask.sum())
    square, sides = [], []
    for fit in fits:
        side = None if fit is widest else _from_the_side(fit.views[0].cutout, widest)
        if side and side.overlap(side.views[0]) > fit.overlap(fit.views[0]):
            sides += side.views
        else:
            square.append(fit)

    faces = _frontness(square, [keypoints[fit.views[0].cutout] for fit in square])
    views = [
        square[index].views[0]
        if faces[index] >= FACE_LIKE * faces.max()
        else _from_behind(square[index])
        for index in np.argsort(-faces)
    ]
    views = [replace(view, keypoints=keypoints[view.cutout]) for view in (*views, *sides)]
    fit = refined(Fit(widest.build, views), LAST_STEPS)
    for view in fit.views:
        left, right = fit.posed(view).joints[[BONES.index("foot_l"), BONES.index("foot_r")]]
        if fit.overlap(view) < LEAST_OVERLAP or abs(left[0] - right[0]) > WIDEST_STANCE:
            raise Refusal(
                "not-standing",
                f"The photo {view.cutout.name} shows nobody standing upright.",
                "Stand up straight, with your feet a little apart and your arms away from your "
                "sides, and get the whole of you in the photo.",
            )
    return fit


def _keypoints_of(cutouts: Sequence[Cutout], scratch: Path | None) -> list[Keypoints | None]:
    found = find_keypoints(cutouts, scratch)
    if any(it and it.is_front for it in found):
        return found
    if not all(found):
        # A model that cannot make the person out from the front is not to be trusted from the side.
        return [None] * len(cutouts)
    others = ", and nor is any other" if cutouts[1:] else ""
    raise Refusal(
        "no-front",
        f"The photo {cutouts[0].name} is not from the front{others}.",
        "Add one in which the person faces the camera.",
    )


def _from_the_side(cutout: Cutout, front: Fit) -> Fit:
    # From the front, a limb may have been swung towards the camera only to look shorter.
    stance = replace(front.views[0].stance, bends=front.views[0].guess)
    views = [placed(cutout, stance.turned(turn), front) for turn in (90, -90)]
    fits = [refined(Fit(front.build, [view]), SIDE_STEPS, keeps_build=True) for view in views]
    return max(fits, key=lambda fit: fit.overlap(fit.views[0]))


def _from_behind(fit: Fit) -> View:
    (view,) = fit.views
    swapped = replace(view.stance, bends=view.stance.bends[BONE_ACROSS] * (1, -1, -1))
    return placed(view.cutout, swapped.turned(180), fit)


def face_vertices(body: Mannequin) -> Mask:
    """From the brow to the chin."""
    skin, joints = body.shaped()
    x, y, z = (skin - joints[BONES.index("head")]).T
    return np.asarray((body.share_of("head") > 0.5) & (z > 0.06) & (y < 0.075) & (np.abs(x) < 0.06))


def _frontness(fits: Sequence[Fit], keypoints: Sequence[Keypoints | None]) -> Floats:
    """By the keypoints if each photo has them, and best where they show the face too."""
    said = [1 + it.features.any() if it.is_front else 0 for it in keypoints if it]
    return np.array(
        said if len(said) == len(fits) and any(said) else list(map(_face_likeness, fits)), float
    )


def _face_likeness(fit: Fit) -> float:
    """A face is skin, with brows, eyes and a mouth across it. Hair hangs in upright strands."""
    (view,) = fit.views
    picture, scale = view.cutout.picture, view.stance.pixels_per_metre
    corners = view.stance.project(fit.posed(view).skin[face_vertices(fit.body)])[:, :2].astype(
        np.int32
    )
    region = cv2.fillConvexPoly(np.zeros(picture.shape[:2], np.uint8), cv2.convexHull(corners), [1])
    inside = (region > 0) & (view.cutout.inwards > 3 * FEATURE_SIZE * scale)
    if not inside.any():
        return 0.0
    smooth = cv2.GaussianBlur(picture.astype(np.float32), (0, 0), FEATURE_SIZE * scale)
    lightness = cv2.cvtColor(smooth / 255, cv2.COLOR_RGB2Lab)[..., 0]
    across = np.abs(np.diff(lightness, 2, axis=0, prepend=0, append=0))[inside].mean()
    return float(across * (0.2 + has_skin_hue(np.asarray(smooth[inside], np.float64)).mean()))


def has_skin_hue(colours: Floats) -> Mask:
    """Of (N, 3) RGB."""
    _, a, b = cv2.cvtColor(colours[None].astype(np.float32) / 255, cv2.COLOR_RGB2Lab)[0].T
    hues = np.degrees(np.arctan2(b, a))
    return np.asarray(
        (hues > SKIN_HUES[0]) & (hues < SKIN_HUES[1]) & (np.hypot(a, b) > LEAST_CHROMA)
    )
