"""Which way a model stands and faces, whatever its axes and units, and whether it is a person."""

import numpy as np

from splat_fighter.refusal import Refusal

from .debris import Slab
from .mannequin import mannequin
from .outside import Outside, outside_of
from .registration import Registration, first_guess, probes, registered
from .skeleton import Floats, Indices
from .surface import unit

SNAP = np.cos(np.radians(15))
"""A body's own axes lean a little. One this near to an axis of the file is that axis."""
FINALISTS = 4
TRIAL_STEPS, LAST_STEPS = 5, 8
CONVENTION = 0.96
"""Favours glTF's own axes, for a figure whose front and back are much alike."""
WORST_FIT = 0.06
"""The usual gap from the mesh to the fitted mannequin, in metres."""
WORST_LIMBS = {"head": 0.06, "lowerarm_l": 0.055, "lowerarm_r": 0.055, "calf": 0.09}
"""The same, from these parts of the mannequin to the mesh. A gown may hide the calves."""


def upright(
    name: str, positions: Floats, triangles: Indices, slab: Slab | None, height: float
) -> Floats:
    """(4, 4) to body space, in which it is `height` tall."""
    outside, used = outside_of(positions, triangles), positions[np.unique(triangles)]
    if len(outside.points) < len(probes()) / 4:
        raise not_a_person(name)
    trials = []
    for turn in _turns(outside, slab):
        transform = _standing(turn, used, slab, height)
        moved = outside.moved(transform)
        trials.append((transform, moved, first_guess(moved)))

    def misfit(trial: tuple[Floats, Outside, Registration]) -> float:
        transform, moved, fit = trial
        is_conventional = np.allclose(unit(transform[:3, :3]), np.eye(3))
        return fit.misfit(moved) * (CONVENTION if is_conventional else 1)

    finalists = sorted(trials, key=misfit)[:FINALISTS]
    trials = [(it, moved, registered(fit, moved, TRIAL_STEPS)) for it, moved, fit in finalists]
    transform, moved, fit = min(trials, key=misfit)
    fit = registered(fit, moved, LAST_STEPS)
    inwards, outwards = fit.gaps(moved)
    lacks_limbs = any(
        outwards[mannequin().share_of(limb)[probes()] > 0.5].mean() > worst
        for limb, worst in WORST_LIMBS.items()
    )
    if inwards.mean() > WORST_FIT or lacks_limbs:
        raise not_a_person(name)
    transform[:3, 3] -= fit.shift * (1, 0, 1)
    return transform


def not_a_person(name: str) -> Refusal:
    return Refusal(
        "not-humanoid",
        f"The model {name} is not of one person, standing.",
        "Send one figure with a head, two arms and two legs, in an A-pose or a T-pose.",
    )


def _snapped(axis: Floats) -> Floats:
    return np.where(np.abs(axis) > SNAP, np.sign(axis), 0) if np.abs(axis).max() > SNAP else axis


def _turns(outside: Outside, slab: Slab | None) -> list[Floats]:
    """A person is thinnest from front to back, and longest upwards or from hand to hand."""
    thin, *long = np.linalg.eigh(np.cov(outside.points.T))[1].T
    turns = []
    for up in [slab.up] if slab else [sign * _snapped(it) for it in long for sign in (1, -1)]:
        level = _snapped(thin) - up * (_snapped(thin) @ up)
        if np.linalg.norm(level) < 0.5:
            level = long[0] - up * (long[0] @ up)
        turns += [np.array([np.cross(up, it), up, it]) for it in (unit(level), -unit(level))]
    return turns


def _standing(turn: Floats, points: Floats, slab: Slab | None, height: float) -> Floats:
    turned = points @ turn.T
    low, high = turned.min(axis=0), turned.max(axis=0)
    origin = (low + high) / 2
    origin[1] = slab.top if slab else low[1]
    transform = np.eye(4)
    transform[:3] = np.column_stack([turn, -origin]) * height / (high[1] - origin[1])
    return transform
