"""Puts the shared skeleton into a cleaned mesh."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .cutouts import Cutout
from .fists import clenched
from .fitting import Fit, placed, refined
from .mannequin import Mannequin
from .outside import outside_of
from .painting import painted
from .registration import Donor, first_guess, registered
from .rigged import Rigged
from .skeleton import BONES, Floats
from .stance import Stance
from .surface import Picture, Surface
from .weights import weighted

STEPS, STANCE_STEPS = 25, 10
CLAY = (190, 180, 170)


def transplant(
    surface: Surface, donor: Donor | None = None, photos: Sequence[tuple[Cutout, int]] = ()
) -> Rigged:
    """`donor` is for a mesh that was made from the mannequin, and whose hands are closed.

    A mesh without colours gets those of `photos`, each with its heading, the front one first.
    """
    is_foreign = donor is None
    if donor is None:
        outside = outside_of(surface.positions, surface.triangles)
        donor = registered(first_guess(outside), outside, STEPS).donor()
    surface, weights = weighted(surface, donor)
    if surface.texture is None:
        plain = np.full((4, 4, 3), CLAY, np.uint8)
        texture = _photographed(surface, donor.joints, weights, photos) if photos else plain
    else:
        texture = surface.texture
    if is_foreign:
        surface = replace(surface, positions=clenched(surface.positions, donor.joints, weights))
    return Rigged(surface, texture, donor.joints, weights)


def _photographed(
    surface: Surface, joints: Floats, weights: Floats, photos: Sequence[tuple[Cutout, int]]
) -> Picture:
    points = np.vstack([surface.positions, joints])
    body = Mannequin(
        surface.triangles,
        surface.texture_triangles,
        surface.texture_places,
        mean=points,
        builds=np.zeros((0, *points.shape)),
        fists=np.zeros_like(surface.positions),
        weights=weights,
    )
    fit, at_rest = Fit(np.zeros(0), [], body), Stance(np.zeros((len(BONES), 3)), 1, np.zeros(2))
    views = [placed(cutout, at_rest.turned(degrees), fit) for cutout, degrees in photos]
    return painted(refined(replace(fit, views=views), STANCE_STEPS), surface.positions)
