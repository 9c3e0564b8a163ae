"""Fits the mannequin's build, and its stance in each photo, to the silhouettes and keypoints.

Damped Gauss-Newton on pairs of outline points, which are found again at each step.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from .cutouts import Cutout
from .keypoints import Keypoints, anchors, noises
from .mannequin import Mannequin
from .outlines import Pulls, overlap, pulls_on
from .proportions import with_free_head
from .skeleton import BONES, Floats
from .stance import EYE_HEIGHT, Posed, Stance, bend_slopes, standing

ARM_DEGREES = (6, 14, 24, 36, 50, 65, 85)
LEG_DEGREES = (0, 3, 6, 10)
GIVE = {
    "pelvis": (0.04, 0.08, 0.04),
    "spine": (0.02, 0.02, 0.02),
    "neck": (0.06, 0.03, 0.06),
    "head": (0.05, 0.05, 0.06),
    "clavicle": (0.01, 0.03, 0.06),
    "upperarm": (0.08, 0.05, 0.3),
    "lowerarm": (0.12, 0.1, 0.15),
    "hand": (0.15, 0.2, 0.15),
    "thigh": (0.04, 0.06, 0.15),
    "calf": (0.04, 0.02, 0.03),
    "foot": (0.06, 0.25, 0.05),
    "ball": (0.01, 0.01, 0.01),
}
"""Radians about each axis by which a joint usually differs from the first guess."""
SIDE_ON_GIVE = (1, 0.4, 0.15)
"""Of that, from the side, where an outline shows only the first."""
LOCATED_GIVE = 3
"""Of that again, for the arms and the head where keypoints say how they are held."""
NOISE = 0.05
"""Metres. Large, because neighbouring points of an outline are wrong together."""
TOLERANCES = (0.08, 0.02)
"""Metres, at the first step and at the last. A gap much wider is a coat, or hair."""
CLOTHES = 0.008
HAIR_SAY = 0.15
NEAR_SIDE = 0.15
"""Metres from the middle of the body towards the camera."""
DAMPING = 30.0

GIVES = np.array([GIVE[bone.split("_")[0]] for bone in BONES])
_OWN = GIVES.size + 3
"""Unknowns of one photo: the bends, then the scale and the shift."""


@dataclass(frozen=True, eq=False)
class View:
    cutout: Cutout
    stance: Stance
    guess: Floats
    """The bends that it is held towards."""
    keypoints: Keypoints | None = None


@dataclass(frozen=True, eq=False)
class Fit:
    build: Floats
    views: list[View]
    body: Mannequin = field(default_factory=with_free_head)

    def posed(self, view: View, skin: Floats | None = None) -> Posed:
        bare, joints = self.body.shaped(self.build)
        return view.stance.pose(bare if skin is None else skin, joints, self.body.weights)

    def overlap(self, view: View, skin: Floats | None = None, shrink: int = 4) -> float:
        pixels = view.stance.project(self.posed(view, skin).skin)
        return overlap(self.body, pixels, view.cutout, shrink)

    def write(self, path: Path) -> None:
        """Without its cut-outs."""
        stances = [view.stance for view in self.views]
        unknown = Keypoints(np.full((len(anchors()), 2), np.nan))
        np.savez(
            path,
            build=self.build,
            bends=[it.bends for it in stances],
            scales=[it.pixels_per_metre for it in stances],
            centres=[it.centre for it in stances],
            keypoints=[(view.keypoints or unknown).pixels for view in self.views],
        )

    @staticmethod
    def read(path: Path, cutouts: Sequence[Cutout]) -> "Fit":
        with np.load(path) as file:
            stances = map(Stance, file["bends"], file["scales"], file["centres"])
            keypoints = map(Keypoints, file["keypoints"])
            return Fit(file["build"], list(map(View, cutouts, stances, file["bends"], keypoints)))


def placed(cutout: Cutout, stance: Stance, fit: Fit) -> View:
    """As tall as the silhouette, and with its trunk over that one's."""
    posed = fit.posed(View(cutout, stance, stance.bends))
    flat = replace(stance, pixels_per_metre=1.0, centre=np.zeros(2)).project(posed.skin)
    rows = np.flatnonzero(cutout.mask.any(axis=1))
    scale = np.ptp(rows) / np.ptp(flat[:, 1])
    middle = np.median(np.nonzero(cutout.mask)[1])
    trunk = np.average(flat[:, 0], weights=fit.body.share_of("spine", "pelvis"))
    centre = np.array([middle - scale * trunk, rows[-1] - scale * flat[:, 1].max()])
    return View(cutout, Stance(stance.bends, float(scale), centre), stance.bends)


def fit_from_the_front(cutout: Cutout, steps: int) -> Fit:
    """A silhouette from behind is the same, with left and right swapped."""
    mean = Fit(np.zeros(len(with_free_head().builds)), [])

    def best(choices: Sequence[tuple[float, float, float]]) -> tuple[float, float, float]:
        return max(choices, key=lambda it: mean.overlap(view_of(*it), shrink=8))

    def view_of(left: float, right: float, legs: float) -> View:
        return placed(cutout, Stance(standing((left, right), legs), 1, np.zeros(2)), mean)

    arms, _, legs = best([(arms, arms, legs) for arms, legs in product(ARM_DEGREES, LEG_DEGREES)])
    left, _, _ = best([(left, arms, legs) for left in ARM_DEGREES])
    view = view_of(*best([(left, right, legs) for right in ARM_DEGREES]))
    return refined(Fit(mean.build, [view]), steps)


def refined(fit: Fit, steps: int, keeps_build: bool = False) -> Fit:
    builds = len(fit.build)
    for tolerance in np.geomspace(*TOLERANCES, steps):
        size = builds + _OWN * len(fit.views)
        matrix, wanted = DAMPING * np.eye(size), np.zeros(size)
        matrix[:builds, :builds] = np.eye(builds) * (1e9 if keeps_build else 2)
        wanted[:builds] = -fit.build
        for number, view in enumerate(fit.views):
            own = builds + _OWN * number + np.arange(_OWN)
            unknowns = np.concatenate([np.arange(builds), own])
            slopes, gaps = _linearised(fit, view, tolerance)
            matrix[np.ix_(unknowns, unknowns)] += slopes.T @ slopes
            wanted[unknowns] += slopes.T @ gaps
            astray = (
                Rotation.from_rotvec(view.stance.bends) * Rotation.from_rotvec(view.guess).inv()
            )
            gives = _gives(view)
            matrix[own[:-3], own[:-3]] += gives.ravel() ** -2
            wanted[own[:-3]] -= (astray.as_rotvec() / gives**2).ravel()
        step = np.linalg.solve(matrix, wanted)
        views = map(_stepped, fit.views, step[builds:].reshape(-1, _OWN))
        fit = Fit(fit.build + step[:builds], list(views), fit.body)
    return fit


def _gives(view: View) -> Floats:
    gives = GIVES * SIDE_ON_GIVE if view.stance.is_side_on else GIVES
    is_located = [bone.startswith(("upperarm", "lowerarm", "neck", "head")) for bone in BONES]
    return np.asarray(
        gives * np.where(is_located, LOCATED_GIVE if view.keypoints else 1, 1)[:, None]
    )


def _linearised(fit: Fit, view: View, tolerance: float) -> tuple[Floats, Floats]:
    """How each gap closes with the build and with this photo's unknowns, and the gaps. Weighted."""
    posed = fit.posed(view)
    terms = [_outline_pulls(fit.body, posed, view, tolerance)]
    if view.keypoints:
        terms.append(_keypoint_pulls(posed, view.stance, view.keypoints))
    at, directions, gaps, says = (
        np.concatenate(parts)
        for parts in zip(
            *((it.vertices, it.directions, it.gaps, say) for it, say in terms), strict=True
        )
    )
    points, ways = posed.points[at], np.pad(directions, ((0, 0), (0, 1)))
    weights = np.vstack([fit.body.weights, np.eye(len(BONES))])[at]
    by_build = [
        ((other.posed(view).points[at] - points) * ways).sum(axis=1)
        for other in (Fit(fit.build + change, [], fit.body) for change in np.eye(len(fit.build)))
    ]
    by_scale = ((points[:, :2] - (0, EYE_HEIGHT)) * directions).sum(axis=1)
    by_bend = bend_slopes(posed, weights, points, ways)
    return np.column_stack([*by_build, by_bend, by_scale, directions]) * says[:, None], gaps * says


def _outline_pulls(
    body: Mannequin, posed: Posed, view: View, tolerance: float
) -> tuple[Pulls, Floats]:
    """And the say of each."""
    pulls = pulls_on(body, posed, view.stance, view.cutout)
    is_bare = body.share_of("head", "neck", "hand")[pulls.vertices] > 0.5
    gaps = pulls.gaps - CLOTHES * ~is_bare
    # Hair and clothes only ever add to a body.
    is_hair = (body.share_of("head")[pulls.vertices] > 0.5) & (gaps > 0)
    reach = tolerance * np.where(gaps > 0, 1, 2)
    says = np.sqrt(np.where(is_hair, HAIR_SAY, 1) / (1 + (gaps / reach) ** 2)) / NOISE
    if view.stance.is_side_on:
        # An arm is then within the outline, and would be drawn out to fill a coat.
        says *= body.share_of("upperarm", "lowerarm", "hand")[pulls.vertices] < 0.5
    return replace(pulls, gaps=gaps), says


def _keypoint_pulls(posed: Posed, stance: Stance, keypoints: Keypoints) -> tuple[Pulls, Floats]:
    """Each pulls across, and up."""
    at, wanted = anchors()[keypoints.found], keypoints.pixels[keypoints.found]
    points = posed.points[at]
    gaps = (wanted - stance.project(points)[:, :2]) * (1, -1) / stance.scales(points)[:, None]
    says = 1 / np.hypot(1, np.hypot(*gaps.T) / TOLERANCES[0]) / noises()[keypoints.found]
    if stance.is_side_on:
        # The far side is guessed, and so is a hip, which has no outline to go by.
        says *= (points[:, 2] > NEAR_SIDE) | (at < len(posed.skin))
    return Pulls(at.repeat(2), np.tile(np.eye(2), (len(at), 1)), gaps.ravel()), says.repeat(2)


def _stepped(view: View, step: Floats) -> View:
    stance = view.stance
    bends = Rotation.from_rotvec(step[:-3].reshape(-1, 3)) * Rotation.from_rotvec(stance.bends)
    scale, centre = (
        stance.pixels_per_metre,
        stance.centre + stance.pixels_per_metre * step[-2:] * (1, -1),
    )
    return replace(view, stance=Stance(bends.as_rotvec(), scale * float(np.exp(step[-3])), centre))
