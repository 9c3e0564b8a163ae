"""Fits the mannequin into a mesh that stands upright, about as tall as it, and faces +z.

Damped Gauss-Newton on pairs of near points with like normals, which are found again at each step.
"""

from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from .fitting import ARM_DEGREES, GIVES, LEG_DEGREES
from .mannequin import mannequin
from .outside import Outside
from .proportions import pliable_mannequin
from .skeleton import BONES, Floats, Indices
from .stance import Posed, bend_slopes, pose, standing
from .surface import unit

ALIKE = 0.06
"""Metres that a turn of one radian between two normals counts for."""
PROBES = 2000
NOISE = 0.07
"""Metres. Large, because neighbouring points are wrong together."""
TOLERANCES = (0.12, 0.03)
SLIDING = 0.5
"""The say of a gap along the surface, against one across it."""
LOOSENESS = 1.5
"""Of a model's joints, against those of somebody who stands for a photo."""
DAMPING = 20.0


@dataclass(frozen=True, eq=False)
class Donor:
    """The mannequin's vertices and joints, where they lie in some mesh."""

    skin: Floats
    joints: Floats

    def write(self, path: Path) -> None:
        np.savez_compressed(path, skin=self.skin, joints=self.joints)

    @staticmethod
    def read(path: Path) -> "Donor":
        with np.load(path) as file:
            return Donor(file["skin"], file["joints"])


@dataclass(frozen=True, eq=False)
class Registration:
    build: Floats
    bends: Floats
    shift: Floats
    guess: Floats
    """The bends that it is held towards."""

    def posed(self, vertices: Indices | slice = slice(None)) -> Posed:
        body = pliable_mannequin()
        skin, joints = body.shaped(self.build)
        return pose(self.bends, skin[vertices], joints, body.weights[vertices])

    def donor(self) -> Donor:
        posed = self.posed()
        return Donor(posed.skin + self.shift, posed.joints + self.shift)

    def gaps(self, outside: Outside) -> tuple[Floats, Floats]:
        """From each of the mesh's points to the mannequin, and from each probe to the mesh."""
        own, theirs = self.traits(self.posed(probes())), traits_of(outside.points, outside.normals)
        return np.asarray(KDTree(own).query(theirs)[0]), np.asarray(KDTree(theirs).query(own)[0])

    def misfit(self, outside: Outside) -> float:
        """About the usual gap, in metres."""
        return float(np.concatenate(self.gaps(outside)).clip(0, 0.3).mean())

    def traits(self, probed: Posed) -> Floats:
        normals = np.einsum("vij,vj->vi", probed.skin_turns, _probe_normals())
        return traits_of(probed.skin + self.shift, unit(normals))


def traits_of(points: Floats, normals: Floats) -> Floats:
    return np.hstack([points, ALIKE * normals])


@cache
def probes() -> Indices:
    """Vertices that are spread evenly over the mannequin."""
    areas = mannequin().areas(mannequin().shaped()[0])
    return np.random.default_rng(0).choice(len(areas), PROBES, False, areas / areas.sum())


@cache
def _probe_normals() -> Floats:
    return mannequin().normals(mannequin().shaped()[0])[probes()]


def first_guess(outside: Outside) -> Registration:
    """The best of the stances from arms down to arms out, with the hips over the mesh's."""
    hips = mannequin().shaped()[1][0]
    near = np.abs(outside.points[:, 1] - hips[1]) < 0.25
    shift = (np.median(outside.points[near if near.any() else ~near], axis=0) - hips) * (1, 0, 1)
    build = np.zeros(len(pliable_mannequin().builds))

    def best(arms: tuple[float, ...], legs: tuple[float, ...]) -> tuple[float, float]:
        return min(product(arms, legs), key=lambda it: stood(*it).misfit(outside))

    def stood(arms: float, legs: float) -> Registration:
        bends = standing((arms, arms), legs)
        return Registration(build, bends, shift, bends)

    arms, _ = best((*ARM_DEGREES, 95), LEG_DEGREES[1:2])
    return stood(*best((arms,), LEG_DEGREES))


def registered(fit: Registration, outside: Outside, steps: int) -> Registration:
    builds, stiffness = len(fit.build), (LOOSENESS * GIVES.ravel()) ** -2
    holds = np.concatenate([np.ones(builds), stiffness, np.zeros(3)])
    damping = np.concatenate([np.ones(builds), np.full(len(holds) - builds, DAMPING)])
    for tolerance in np.geomspace(*TOLERANCES, steps):
        slopes, gaps = _linearised(fit, outside, tolerance)
        astray = Rotation.from_rotvec(fit.bends) * Rotation.from_rotvec(fit.guess).inv()
        now = np.concatenate([fit.build, astray.as_rotvec().ravel(), np.zeros(3)])
        matrix = slopes.T @ slopes + np.diag(holds + damping)
        step = np.linalg.solve(matrix, slopes.T @ gaps - holds * now)
        turns = Rotation.from_rotvec(step[builds:-3].reshape(-1, 3))
        bends = (turns * Rotation.from_rotvec(fit.bends)).as_rotvec()
        fit = Registration(fit.build + step[:builds], bends, fit.shift + step[-3:], fit.guess)
    return fit


def _linearised(fit: Registration, outside: Outside, tolerance: float) -> tuple[Floats, Floats]:
    """How each gap closes with the build, the bends and the shift, and the gaps. Weighted."""
    body, posed = pliable_mannequin(), fit.posed(probes())
    own, theirs = fit.traits(posed), traits_of(outside.points, outside.normals)
    (inwards, drawn), (outwards, nearest) = KDTree(own).query(theirs), KDTree(theirs).query(own)
    at = np.tile(np.concatenate([np.asarray(drawn), np.arange(len(own))]), 2)
    ways = np.vstack([theirs, theirs[nearest]])[:, :3] - own[at[: len(at) // 2], :3]
    directions = np.vstack([own[at[: len(ways)], 3:] / ALIKE, SLIDING * unit(ways)])
    gaps = (np.tile(ways, (2, 1)) * directions).sum(axis=1)

    weights = body.weights[probes()]
    changes = [
        pose(fit.bends, build[probes()], build[-len(BONES) :], weights).skin
        for build in body.builds
    ]
    by_build = np.einsum("bnx,nx->nb", np.array(changes)[:, at], directions)
    by_bend = bend_slopes(posed, weights[at], posed.skin[at], directions)
    distances = np.tile(np.concatenate([inwards, outwards]), 2)
    says = 1 / np.sqrt(1 + (distances / tolerance) ** 2) / NOISE
    return np.hstack([by_build, by_bend, directions]) * says[:, None], gaps * says
