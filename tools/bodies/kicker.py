"""A woman in gi trousers, sports top, belt and wraps."""

import numpy as np

from splat_fighter.fighters.skeleton import bound_to

from . import face, hair, tailor
from .figure import Figure, Physique
from .glb import Material, Part
from .mesh import Floats, Mesh, ramp
from .shapes import curve, pad, strand

PHYSIQUE = Physique(
    height=1.73,
    phenotype={
        "gender": 1,
        "age": 0.66,
        "muscle": 0.8,
        "weight": 0.52,
        "height": 0.55,
        "proportions": 0,
        "cupsize": 0.55,
        "firmness": 0.8,
        "african": 0.05,
        "asian": 0.5,
        "caucasian": 0.45,
    },
    features={
        "*-upperarm-muscle-incr": 0.45,
        "*-upperarm-shoulder-muscle-incr": 0.5,
        "*-lowerarm-muscle-incr": 0.3,
        "measure-neck-height-incr": -0.3,
        "stomach-tone-incr": 0.7,
        "breast-point-incr": -0.6,
        "*-eye-scale-incr": 0.35,
        "*-cheek-bones-incr": 0.3,
        "head-fat-incr": -0.3,
        "chin-width-incr": -0.2,
        "nose-scale-horiz-incr": -0.2,
        "mouth-lowerlip-volume-incr": 0.2,
        "mouth-angles-up": 0.2,
    },
    expression={
        "browDown*": 0.6,
        "eyeSquint*": 0.35,
        "mouthPress*": 0.2,
        "mouthSmileRight": 0.5,
        "mouthSmileLeft": 0.1,
        "cheekSquintRight": 0.3,
    },
)

SKIN = Material("skin", "#dfa988", 0.55)
EYES = Material("eyes", "#ffffff", 0.2)
HAIR = Material("hair", "#40241b", 0.6)
GI = Material("gi", "#f1efe9", 0.92, alternate="#2a2833")
TOP = Material("top", "#0c8f9b", 0.62, alternate="#ec7a12")
BLACK = Material("belt", "#1b1c22", 0.8, alternate="#ece6da")
WRAPS = Material("wraps", "#12a5b0", 0.85, alternate="#f28c28")


def _belt(figure: Figure, trousers: Mesh, height: float) -> list[Part]:
    y = figure.skin.positions[:, 1]
    band = tailor.within(tailor.between(y - height, -0.022, 0.022), tailor.off_arms(figure))
    parts = tailor.sew(tailor.drape(trousers, 0.006, 0), band, BLACK, thickness=0.018)

    def front(x: float, drop: float) -> Floats:
        near = np.hypot(trousers.positions[:, 0] - x, y - height + drop) < 0.035
        return np.array([x, height - drop, trousers.positions[near, 2].max() + 0.012])

    parts.append((BLACK, pad("pelvis", front(0, 0), np.diag([0.026, 0.024, 0.016]), 3, rings=8)))
    for side, thigh, length in ((1, "thigh_l", 0.24), (-1, "thigh_r", 0.2)):
        way = [front(side * x, length * drop) for x, drop in ((0, 0), (0.05, 0.3), (0.085, 1))]
        widths = np.array([0.012, *[0.02] * 7])
        end = strand("pelvis", curve(np.array(way), 8), np.array([0, 0, 1.0]), widths, 0.2)
        # The loose ends ride on the thighs, or a raised knee would go through them.
        riding = ramp(height - end.positions[:, 1], 0.04, 0.18)[:, None]
        weights = end.weights * (1 - riding) + bound_to(thigh, len(riding)) * riding
        parts.append((BLACK, Mesh(end.positions, end.triangles, weights, end.colours)))
    return parts


def _wraps(figure: Figure) -> tuple[list[Part], list[Floats]]:
    """Bandages from forearm to knuckles, and round the ankle and instep."""
    _, y, z = figure.skin.positions.T
    ankle, ball = figure.joints["foot_l"], figure.joints["ball_l"]
    reach = tailor.past_wrist(figure)
    digits = figure.skin.blurred(figure.regions["digits"], 8)
    hands = tailor.within(reach + 0.11, (0.3 - digits) * 0.04)
    heel = np.hypot(y, z - ankle[2] + 0.05) - 0.06
    feet = tailor.within(ankle[1] + 0.08 - y, ball[2] - 0.025 - z, heel)
    bandage = tailor.drape(figure.skin, 0.003, 2)
    turns = np.where(y < 0.5, y - z, reach) * 2 * np.pi / 0.045
    bandage = bandage.shaded(0.86 + 0.14 * np.sin(turns))
    parts = [
        *tailor.sew(bandage, hands, WRAPS, thickness=0.003),
        *tailor.sew(bandage, feet, WRAPS, thickness=0.004),
    ]
    return parts, [hands, feet]


def dress(figure: Figure) -> list[Part]:
    y = figure.skin.positions[:, 1]
    waist = figure.joints["spine_01"][1] + 0.01
    cuff = figure.joints["foot_l"][1] + 0.13
    chest = figure.joints["upperarm_l"][1]
    top = tailor.sleeveless(
        figure, hem=chest - 0.235, strap=(0.064, 0.124), neckline=0.115, armhole=0.135
    )
    legs = tailor.within(tailor.between(y, cuff, waist), tailor.off_arms(figure))
    trousers = tailor.loosen_legs(figure, tailor.drape(figure.skin, 0.009, 160), 0.102, 0.068)
    wraps, under_wraps = _wraps(figure)

    skull = hair.Skull(figure)
    locks, tie = hair.ponytail(skull, np.random.default_rng(2))
    skin = face.complexion(figure, lips=(0.78, 0.34, 0.42), liner=1).painted(
        np.array([0.1, 0.07, 0.07]), ramp(skull.scalp(), -0.004, 0.004)
    )
    covered = [top, tailor.within(legs, y - cuff - 0.1), *under_wraps]
    return [
        (SKIN, tailor.bare_skin(skin, covered)),
        (EYES, face.eyes(figure, "#5b4222")),
        (HAIR, face.brows(figure, thickness=0.0055, arch=0.022)),
        (HAIR, locks),
        (WRAPS, tie),
        *tailor.sew(tailor.drape(figure.skin, 0.005, 200, top), top, TOP, trim=(BLACK, 0.01)),
        *tailor.sew(trousers, legs, GI, thickness=0.01, trim=(TOP, 0.02)),
        *_belt(figure, trousers, waist - 0.018),
        *wraps,
    ]
