"""The CPU's way from photos to a mesh: the fitted mannequin, clothed and painted."""

from dataclasses import dataclass

import cv2
import numpy as np

from .clothing import clothed
from .fitting import Fit
from .glb import Buffer, plain_glb
from .painting import painted
from .registration import Donor
from .rigged import one_texture, split_at_seams
from .skeleton import Floats
from .surface import Picture


@dataclass(frozen=True, eq=False)
class Likeness:
    fit: Fit
    skin: Floats
    texture: Picture

    def overlaps(self) -> list[float]:
        """Of its silhouette with each photo's, in the order of the fit's views."""
        return [round(self.fit.overlap(it, self.skin, shrink=1), 4) for it in self.fit.views]

    def standing(self, height: float) -> Donor:
        """With closed hands, on the floor, and `height` metres tall without its hair."""
        bare, joints = self.fit.body.shaped(self.fit.build)
        floor = np.array([0, self.skin[:, 1].min(), 0])
        scale = height / (bare[:, 1].max() - floor[1])
        return Donor((self.skin + self.fit.body.fists - floor) * scale, (joints - floor) * scale)

    def glb(self, height: float) -> bytes:
        vertices, places, triangles = split_at_seams(self.fit.body)
        buffer, png = Buffer(), cv2.imencode(".png", self.texture[..., ::-1])[1].tobytes()
        looks = one_texture(buffer.view(png), "image/png")
        positions = self.standing(height).skin[vertices]
        return plain_glb(buffer, positions, triangles, {"TEXCOORD_0": places}, looks)


def make_likeness(fit: Fit) -> Likeness:
    skin = clothed(fit)
    return Likeness(fit, skin, painted(fit, skin))
