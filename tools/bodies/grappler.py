"""A big old wrestler in a singlet, a champion's belt, pads and tall boots."""

import numpy as np

from . import beard, face, hair, tailor
from .boots import boots
from .figure import Figure, Physique
from .glb import Material, Part
from .mesh import Floats, Mesh, cut, dot, ramp, unit

PHYSIQUE = Physique(
    height=1.83,
    phenotype={
        "gender": 0,
        "age": 0.84,
        "muscle": 0.92,
        "weight": 1,
        "height": 0.42,
        "proportions": 0.3,
        "african": 0,
        "asian": 0.05,
        "caucasian": 0.95,
    },
    features={
        "*-upperarm-muscle-incr": 0.9,
        "*-upperarm-fat-incr": 0.5,
        "*-upperarm-shoulder-muscle-incr": 0.8,
        "*-lowerarm-muscle-incr": 1,
        "*-lowerarm-fat-incr": 0.7,
        "*-hand-scale-incr": 0.7,
        "*-hand-fingers-diameter-incr": 0.8,
        "*-upperleg-muscle-incr": 0.7,
        "*-upperleg-fat-incr": 0.7,
        "*-lowerleg-muscle-incr": 0.8,
        "measure-wrist-circ-incr": 0.8,
        "measure-knee-circ-incr": 0.6,
        "measure-calf-circ-incr": 0.6,
        "measure-ankle-circ-incr": 0.8,
        "measure-waist-circ-incr": 1,
        "measure-hips-circ-incr": 0.4,
        "torso-scale-depth-incr": 0.8,
        "torso-scale-horiz-incr": 0.5,
        "measure-shoulder-dist-incr": 0.4,
        "measure-upperarm-circ-incr": 0.6,
        "measure-upperarm-length-incr": 0.2,
        "upperlegs-height-incr": -0.3,
        "lowerlegs-height-incr": -0.2,
        "torso-muscle-pectoral-incr": 0.4,
        "torso-muscle-dorsi-incr": 0.5,
        "stomach-pregnant-incr": 0.4,
        "measure-neck-circ-incr": 1,
        "measure-neck-height-incr": -0.5,
        "neck-back-scale-depth-incr": 0.6,
        "head-scale-horiz-incr": 0.3,
        "head-age-incr": 0.6,
        "chin-width-incr": 0.7,
        "eyebrows-trans-forward": 0.6,
        "nose-scale-horiz-incr": 0.5,
        "nose-hump-incr": 0.6,
        "nose-point-width-incr": 0.5,
        "*-eye-bag-incr": 0.6,
        "*-cheek-bones-incr": 0.5,
    },
    expression={"browDown*": 0.9, "eyeSquint*": 0.25, "noseSneer*": 0.45, "cheekSquint*": 0.4},
)

SKIN = Material("skin", "#d69a7f", 0.5)
EYES = Material("eyes", "#ffffff", 0.2)
HAIR = Material("hair", "#e2ded8", 0.8)
SINGLET = Material("top", "#5a2a9c", 0.5, alternate="#1d7a3c")
YELLOW = Material("yellow", "#f5c21b", 0.45, alternate="#f1eee4")
PADS = Material("pads", "#202026", 0.75, alternate="#b3261e")
STRAP = Material("strap", "#1b1719", 0.4, alternate="#5b3219")
PLATE = Material("plate", "#e9b23a", 0.28, alternate="#d5dae2")
TAPE = Material("tape", "#f2efe8", 0.85, alternate="#23232a")

BOLT = np.array(
    [
        [[-0.055, 0.135], [0.01, 0.15], [0.06, 0.29], [-0.01, 0.29]],
        [[-0.04, 0.025], [0.06, 0.175], [0.04, 0.175], [-0.002, 0.148]],
    ]
)
"""The halves of the lightning down each thigh: metres in front of the hip and above the hem."""


def _singlet(figure: Figure, waist: float) -> tuple[list[Part], Mesh, Floats]:
    """Its parts, the cloth that it is cut from, and its pattern."""
    hem = figure.joints["calf_l"][1] + 0.2
    pattern = tailor.sleeveless(figure, hem=hem, strap=(0.1, 0.17), neckline=0.25, armhole=0.27)
    cloth = tailor.drape(figure.skin, 0.005, 120, pattern)
    x, y, z = tailor.left_side(cloth.positions).T
    hip = figure.joints["thigh_l"]
    raised = cloth.moved(cloth.positions + cloth.normals() * 0.002)
    parts = tailor.sew(cloth, pattern, SINGLET, trim=(YELLOW, 0.012))
    flat = np.column_stack([z - hip[2], y - hem])
    for corners in BOLT:
        shape = tailor.within(tailor.polygon(flat, corners), x - hip[0], tailor.off_arms(figure))
        parts.append((YELLOW, cut(raised, shape)[0]))
    return parts, cloth, pattern


def _belt(figure: Figure, singlet: Mesh, waist: float) -> list[Part]:
    x, y, z = tailor.left_side(figure.skin.positions).T
    in_front = z - figure.joints["spine_01"][2]
    off_arms = tailor.off_arms(figure)

    def oval(width: float, height: float) -> Floats:
        return tailor.within(-tailor.outside_ellipse(x, y - waist, width, height), in_front)

    half_width = np.where(in_front > 0, 0.04 + 0.038 * ramp(x, 0.15, 0.03), 0.04)
    strap = tailor.within(half_width + y - waist, half_width - y + waist, off_arms)
    studs = tailor.within(
        tailor.between(y - waist, -0.026, 0.026), tailor.between(in_front, 0.05, 0.11), x - 0.14
    )
    leather = tailor.drape(singlet, 0.009, 8)
    metal = tailor.drape(leather, 0.005, 0)
    enamel = metal.moved(metal.positions + np.array([0, 0, 0.002]))
    flat = figure.skin.positions[:, :2] - [0, waist]
    # A star: five kites round the plate's centre.
    kite = np.array([0, 0.021, 0.054, 0.021]) * np.exp(1j * np.radians([0, 54, 90, 126]))
    corners = [kite * np.exp(1j * np.radians(72 * ray)) for ray in range(5)]
    rays = [tailor.polygon(flat, np.column_stack([ray.real, ray.imag])) for ray in corners]
    return [
        *tailor.sew(leather, strap, STRAP, thickness=0.014),
        *tailor.sew(metal, tailor.within(studs, off_arms), PLATE),
        *tailor.sew(metal, oval(0.095, 0.064), PLATE),
        *((SINGLET, cut(enamel, tailor.within(ray, in_front))[0]) for ray in rays),
    ]


def _tattoo(figure: Figure) -> Mesh:
    """Two rings round the left arm."""
    shoulder, elbow = figure.joints["upperarm_l"], figure.joints["lowerarm_l"]
    above_elbow = dot(figure.skin.positions - elbow, unit(shoulder - elbow))
    on_arm = figure.share_of("upperarm_l") - 0.5
    ink = figure.skin.moved(figure.skin.positions + figure.skin.normals() * 0.0012)
    rings = [tailor.between(above_elbow, *span) for span in ((0.075, 0.087), (0.1, 0.135))]
    return Mesh.join([cut(ink, tailor.within(ring, on_arm))[0] for ring in rings])


def _pads(figure: Figure) -> tuple[list[Part], list[Floats]]:
    """Padded sleeves on both knees and on the right elbow, and tape round the wrists."""
    points = tailor.left_side(figure.skin.positions)
    knee, elbow = figure.joints["calf_l"], figure.joints["lowerarm_l"]
    knees = tailor.between(points[:, 1] - knee[1], -0.075, 0.085)
    along = dot(points - elbow, unit(figure.joints["hand_l"] - figure.joints["upperarm_l"]))
    on_right_arm = figure.share_of("upperarm_r", "lowerarm_r") - 0.5
    right_elbow = tailor.within(tailor.between(along, -0.06, 0.06), on_right_arm)
    cushion = ramp(tailor.inset(knees), 0.005, 0.04) * ramp(points[:, 2] - knee[2], -0.01, 0.04)
    sleeve = tailor.drape(figure.skin, 0.006, 16)
    sleeve = sleeve.moved(sleeve.positions + sleeve.normals() * 0.014 * cushion[:, None])
    wrists = tailor.between(tailor.past_wrist(figure), -0.085, 0.005)
    return [
        *tailor.sew(sleeve, knees, PADS, thickness=0.009),
        *tailor.sew(sleeve, right_elbow, PADS, thickness=0.009),
        *tailor.sew(tailor.drape(figure.skin, 0.004, 4), wrists, TAPE),
    ], [knees, right_elbow, wrists]


def dress(figure: Figure) -> list[Part]:
    waist = figure.joints["spine_01"][1] + 0.035
    singlet, cloth, under_singlet = _singlet(figure, waist)
    pads, under_pads = _pads(figure)
    footwear, under_boots = boots(figure, height=0.27, leather=YELLOW, laces=PADS, collar=SINGLET)

    growth = face.stubble(figure)
    points = figure.skin.positions
    height = points[:, 1] - figure.eye[1]
    shaved = ramp(hair.Skull(figure).scalp(), -0.004, 0.01) * ramp(height, 0.06, 0.03)
    nose = points[np.where(np.abs(height) < 0.06, points[:, 2], 0).argmax()]
    off_nose = np.linalg.norm(points - nose, axis=1)
    skin = (
        face.complexion(figure, lips=(0.78, 0.5, 0.52), liner=0.7)
        .painted(np.array([0.95, 0.62, 0.64]), 0.7 * ramp(off_nose, 0.05, 0.005))
        .painted(np.array([0.36, 0.5, 0.6]), 0.75 * shaved)
        .painted(np.array([0.25, 0.36, 0.44]), 0.8 * growth)
    )
    brows = face.brows(figure, thickness=0.012, arch=0.021, bushy=True)
    return [
        (SKIN, tailor.bare_skin(skin, [under_singlet, under_boots, *under_pads])),
        (SKIN, _tattoo(figure).tinted(np.array([0.06, 0.13, 0.22]))),
        (EYES, face.eyes(figure, "#4f7896")),
        (HAIR, brows.tinted(beard.GRIZZLED * 1.2)),
        (HAIR, beard.full_beard(figure, growth, np.random.default_rng(3))),
        *singlet,
        *_belt(figure, cloth, waist),
        *pads,
        *footwear,
    ]
