"""A man in trunks, tank top, gloves and boots."""

import numpy as np

from . import face, hair, tailor
from .boots import boots
from .figure import Figure, Physique
from .glb import Material, Part
from .mesh import Floats, cut, ramp, unit
from .shapes import pad

PHYSIQUE = Physique(
    height=1.77,
    phenotype={
        "gender": 0,
        "age": 0.7,
        "muscle": 1,
        "weight": 0.62,
        "height": 0.45,
        "proportions": 0,
        "african": 0.6,
        "asian": 0.05,
        "caucasian": 0.35,
    },
    features={
        "*-upperarm-muscle-incr": 0.7,
        "*-upperarm-shoulder-muscle-incr": 0.7,
        "*-lowerarm-muscle-incr": 0.6,
        "*-lowerleg-muscle-incr": 0.7,
        "*-upperleg-muscle-incr": 0.5,
        "measure-calf-circ-incr": 0.3,
        "measure-waist-circ-incr": 0.4,
        "torso-vshape-incr": 0.1,
        "torso-muscle-pectoral-incr": 0.3,
        "torso-muscle-dorsi-incr": 0.3,
        "measure-neck-circ-incr": 0.5,
        "measure-neck-height-incr": -0.4,
        "chin-width-incr": 0.4,
        "chin-prominent-incr": 0.3,
        "chin-bones-incr": 0.4,
        "head-fat-incr": -0.4,
        "*-cheek-bones-incr": 0.3,
    },
    expression={"browDown*": 0.85, "eyeSquint*": 0.35, "noseSneer*": 0.3, "mouthPress*": 0.4},
)

SKIN = Material("skin", "#a9704e", 0.52)
EYES = Material("eyes", "#ffffff", 0.2)
HAIR = Material("hair", "#2a211d", 0.7)
TOP = Material("top", "#ece8e0", 0.9, alternate="#23262d")
SATIN = Material("satin", "#c81c24", 0.42, alternate="#1857c9")
LEATHER = Material("leather", "#d01d22", 0.3, alternate="#1a5fdc")
GOLD = Material("gold", "#f0b429", 0.45, alternate="#e9edf2")
WHITE = Material("white", "#f2efe8", 0.7)
BOOT = Material("boot", "#202128", 0.45, alternate="#dfe2e8")


def _gloves(figure: Figure) -> tuple[list[Part], Floats]:
    wrist, elbow = figure.joints["hand_l"], figure.joints["lowerarm_l"]
    along = unit(wrist - elbow)
    back = unit(np.cross(along, np.cross(np.array([1, 0.8, 0]), along)))
    thumbward = np.cross(back, along) * -1

    def cushion(offset: list[float], radii: list[float], squareness: float) -> Part:
        frame = np.array([back, thumbward, along])
        axes = np.array([back, np.cross(along, back), along]) * np.array(radii)[:, None]
        return LEATHER, pad("hand_l", wrist + np.array(offset) @ frame, axes, squareness)

    mitt = [
        cushion([0.006, 0, 0.068], [0.05, 0.058, 0.082], 2.4),
        cushion([-0.012, 0, 0.108], [0.056, 0.056, 0.046], 2.4),
        cushion([-0.028, 0.046, 0.066], [0.026, 0.025, 0.056], 2.2),
    ]
    reach = tailor.past_wrist(figure)
    cuff = tailor.drape(figure.skin, 0.013, 4)
    cuffs = tailor.sew(
        cuff, tailor.between(reach, -0.075, 0.02), LEATHER, thickness=0.014, trim=(WHITE, 0.03)
    )
    return tailor.pair(mitt) + cuffs, reach + 0.075


def _trunks(figure: Figure, waist: float) -> tuple[list[Part], Floats]:
    y = figure.skin.positions[:, 1]
    hem = figure.joints["calf_l"][1] + 0.11
    off_arms = tailor.off_arms(figure)
    satin = tailor.loosen_legs(figure, tailor.drape(figure.skin, 0.012, 160), 0.114, 0.084)
    legs = tailor.within(tailor.between(y, hem, waist - 0.02), off_arms)
    band = tailor.within(tailor.between(y, waist - 0.065, waist), off_arms)
    x, _, z = tailor.left_side(satin.positions).T
    hip = figure.joints["thigh_l"]
    seam = tailor.within(legs, tailor.between(z - hip[2], -0.018, 0.018), x - hip[0] - 0.03)
    raised = satin.moved(satin.positions + satin.normals() * 0.002)
    return [
        *tailor.sew(satin, legs, SATIN, thickness=0.012, trim=(GOLD, 0.022)),
        (GOLD, cut(raised, seam)[0]),
        *tailor.sew(tailor.drape(satin, 0.005, 0), band, GOLD, thickness=0.016),
    ], tailor.within(tailor.between(y, hem + 0.08, waist + 0.05), off_arms)


def dress(figure: Figure) -> list[Part]:
    waist = figure.joints["spine_01"][1] + 0.025
    top = tailor.sleeveless(
        figure, hem=waist - 0.04, strap=(0.085, 0.14), neckline=0.14, armhole=0.18
    )
    trunks, under_trunks = _trunks(figure, waist)
    gloves, under_gloves = _gloves(figure)
    footwear, under_boots = boots(figure, height=0.17, leather=BOOT, laces=WHITE, collar=SATIN)

    skull = hair.Skull(figure)
    height = figure.skin.positions[:, 1] - figure.eye[1]
    fade = ramp(skull.scalp(), -0.004, 0.006) * (0.78 + 0.2 * ramp(height, -0.03, 0.05))
    skin = (
        face.complexion(figure, lips=(0.72, 0.48, 0.52), liner=0.8)
        .painted(np.array([0.05, 0.07, 0.1]), fade)
        .painted(np.array([0.05, 0.07, 0.1]), 0.78 * face.stubble(figure))
    )
    return [
        (SKIN, tailor.bare_skin(skin, [top, under_trunks, under_gloves, under_boots])),
        (EYES, face.eyes(figure, "#4a2a16")),
        (HAIR, face.brows(figure, thickness=0.009, arch=0.02)),
        (HAIR, hair.crop(skull, np.random.default_rng(1))),
        *tailor.sew(tailor.drape(figure.skin, 0.006, 80, top), top, TOP, trim=(SATIN, 0.011)),
        *trunks,
        *gloves,
        *footwear,
    ]
