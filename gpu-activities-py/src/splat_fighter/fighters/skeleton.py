"""The one skeleton that all fighters share. At rest every bone has body space's own axes."""

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Indices = NDArray[np.int64]
type Mask = NDArray[np.bool_]

_SPINE = {
    "pelvis": None,
    "spine_01": "pelvis",
    "spine_02": "spine_01",
    "spine_03": "spine_02",
    "neck_01": "spine_03",
    "head": "neck_01",
}


def _limbs(side: str) -> dict[str, str]:
    return {
        f"clavicle_{side}": "spine_03",
        f"upperarm_{side}": f"clavicle_{side}",
        f"lowerarm_{side}": f"upperarm_{side}",
        f"hand_{side}": f"lowerarm_{side}",
        f"thigh_{side}": "pelvis",
        f"calf_{side}": f"thigh_{side}",
        f"foot_{side}": f"calf_{side}",
        f"ball_{side}": f"foot_{side}",
    }


PARENTS: dict[str, str | None] = {**_SPINE, **_limbs("l"), **_limbs("r")}
BONES = list(PARENTS)

_TWINS = dict(zip([*_limbs("l"), *_limbs("r")], [*_limbs("r"), *_limbs("l")], strict=True))
BONE_ACROSS = np.array([BONES.index(_TWINS.get(bone, bone)) for bone in BONES])


def bound_to(bone: str, vertices: int) -> Floats:
    """Weights that make every vertex follow one bone."""
    weights = np.zeros((vertices, len(BONES)))
    weights[:, BONES.index(bone)] = 1
    return weights


def share_of(weights: Floats, *kinds: str) -> Floats:
    """How much of each vertex belongs to the bones whose names start with one of `kinds`."""
    return np.asarray(weights @ [float(bone.startswith(kinds)) for bone in BONES])
