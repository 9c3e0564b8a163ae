"""A fighter's portraits, and what its owner sees while it is made. Drawn without a GPU."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np
from scipy import ndimage

from .cutouts import Cutout
from .raster import rasterise
from .rigged import Rigged
from .skeleton import BONES, Floats
from .stance import EYE_HEIGHT, Stance, aimed, standing
from .surface import Picture, unit

type Way = tuple[float, float, float]

BACKDROP = (30, 30, 40)
OVERSAMPLING = 2
KEY, RIM = unit(np.array([0.3, 0.5, 0.8])), unit(np.array([-0.85, 0.35, -0.4]))
HEAD = BONES.index("head")
TURNS = (0, 40, 90, 180, 270)

LOWERED: tuple[Way, Way] = ((0.28, -1, -0.05), (0.1, -1, 0.45))
POSES: dict[str, tuple[int, tuple[Way, Way], tuple[Way, Way]]] = {
    "guard": (32, ((0.3, -1, 0.45), (-0.05, 0.55, 1)), ((0.3, -1, 0.2), (-0.35, 0.7, 0.75))),
    "calm": (12, LOWERED, LOWERED),
    "cheer": (24, ((0.6, -0.6, 0.45), (-0.1, 1, 0.15)), LOWERED),
}
"""Degrees turned to the picture's right, and each arm's two bones: outwards, up and forwards."""
FRAMINGS = {"head": ((512, 512), 0.5, -0.005), "figure": ((1200, 900), 1.2, 0.36)}
"""Pixels, the metres that they show from top to bottom, and metres from the head to the middle."""


def drawn(fighter: Rigged, stance: Stance, shape: tuple[int, int], lift: float = 0) -> Picture:
    """RGBA. `lift` raises the body against the camera."""
    surface, texture = fighter.surface, fighter.texture
    skin = stance.pose(surface.positions, fighter.joints, fighter.weights).skin
    skin[:, 1] += lift
    raster = rasterise(stance.project(skin), surface.triangles, shape)
    normals = unit(raster.spread(surface.normals(skin), surface.triangles))
    normals *= np.where(normals[:, 2:] < -0.2, -1, 1)
    light = 0.62 + 0.45 * (normals @ KEY).clip(0)
    sheen = 45 * (normals @ RIM).clip(0) ** 2
    places = raster.spread(surface.texture_places, surface.texture_triangles)
    pixels = (places[:, ::-1] * texture.shape[:2] - 0.5).T
    colours = np.column_stack(
        [
            ndimage.map_coordinates(channel, pixels, np.float64, 1, "nearest")
            for channel in np.moveaxis(texture, 2, 0)
        ]
    )
    picture = np.zeros((*shape, 4), np.uint8)
    lit = colours * light[:, None] + sheen[:, None]
    picture[raster.covered] = np.column_stack([lit.clip(0, 255), np.full(len(lit), 255)])
    return picture


def portraits(fighter: Rigged) -> Iterator[tuple[str, bytes]]:
    """By their files' names. They are transparent, and framed as the built-in fighters' are."""
    for name, (degrees, *arms) in POSES.items():
        bends = aimed(fighter.joints, _arms(arms))
        for framing, ((height, width), metres, drop) in FRAMINGS.items():
            scale = OVERSAMPLING * height / metres
            stance = Stance(bends, scale, np.zeros(2)).turned(degrees)
            head = stance.pose(fighter.joints, fighter.joints, np.eye(len(BONES))).joints[HEAD]
            middle = OVERSAMPLING * np.array([width, height]) / 2 - (scale * head[0], 0)
            shape = OVERSAMPLING * height, OVERSAMPLING * width
            lift = EYE_HEIGHT + drop - head[1]
            large = drawn(fighter, replace(stance, centre=middle), shape, lift)
            small = cv2.cvtColor(_shrunk(large), cv2.COLOR_mRGBA2RGBA)[..., [2, 1, 0, 3]]
            file = cv2.imencode(".webp", small, [cv2.IMWRITE_WEBP_QUALITY, 85])[1]
            yield f"{name}-{framing}.webp", file.tobytes()


def _arms(arms: Sequence[tuple[Way, Way]]) -> dict[str, Floats]:
    return {
        f"{bone}_{side}": np.multiply(way, (outwards, 1, 1))
        for side, outwards, ways in zip("lr", (1, -1), arms, strict=True)
        for bone, way in zip(("upperarm", "lowerarm"), ways, strict=True)
    }


def turnaround(fighter: Rigged) -> bytes:
    """A JPEG."""
    stance = Stance(standing((25, 25), 4, fighter.joints), 520, np.array([310.0, 470]))
    return _sheet([drawn(fighter, stance.turned(turn), (1120, 620)) for turn in TURNS])


def line_up(cutouts: Sequence[Cutout]) -> bytes:
    """A JPEG."""
    return _sheet([np.dstack([it.picture, it.mask * np.uint8(255)]) for it in cutouts])


def _sheet(pictures: Sequence[Picture]) -> bytes:
    sheet = np.hstack(pictures)
    opaque = np.where(sheet[..., 3:] > 0, sheet[..., :3], BACKDROP).astype(np.uint8)
    return cv2.imencode(".jpg", _shrunk(opaque)[..., ::-1])[1].tobytes()


def _shrunk(picture: Picture) -> Picture:
    shrink = 1 / OVERSAMPLING
    small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    return np.asarray(small, np.uint8)
