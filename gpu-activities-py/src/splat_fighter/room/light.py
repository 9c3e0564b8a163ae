"""The room's light, from a picture all round the place where the fight starts."""

from collections.abc import Sequence

import numpy as np

from splat_fighter.capture import Camera
from splat_fighter.contracts import ArenaLight, ArenaPlay, CapturePose
from splat_fighter.splats import Splats

from .life_size import magnification, scaled_splats
from .sightings import OPAQUE, sight
from .space import UP, Array, at_height, spawn_places, vector

PROBE_HEIGHT = 1.1
FACE_SIDE = 48
LUMA = np.array([0.2126, 0.7152, 0.0722])
KEY_SHARE = 0.03
# Light from low down is uncanny on a face, whatever is brightest in the room.
LOWEST_KEY = np.radians(30)
BACKDROP_DIMMING = 0.85
GREY = np.full(3, 0.5)


def estimate_light(
    master: Splats, capture_path: Sequence[CapturePose], play: ArenaPlay
) -> ArenaLight:
    larger = magnification(capture_path)
    eye = at_height(larger * spawn_places(play).mean(axis=0), PROBE_HEIGHT)
    directions, colours = probe(scaled_splats(master, larger), eye)
    height = directions[:, 1]
    everything = _mean(colours, GREY)
    brightest = np.argsort(-colours @ LUMA * (height > -0.3))[: int(KEY_SHARE * len(colours))]
    key = _mean(colours[brightest], everything)
    return ArenaLight(
        sky=vector(_mean(colours[height > 0], everything)),
        ground=vector(_mean(colours[height < -0.5], everything)),
        key=vector(key),
        key_direction=vector(_raised(_densest(directions[brightest]))),
        backdrop=vector(BACKDROP_DIMMING * _mean(colours[np.abs(height) < 0.5], everything)),
    )


def probe(splats: Splats, eye: Array) -> tuple[Array, Array]:
    """The direction and colour of each pixel of a cube map, where it shows anything."""
    directions, colours = [], []
    for axis in (*np.eye(3), *-np.eye(3)):
        camera = Camera.looking_at(eye, eye + axis, np.roll(axis, 1), 90, FACE_SIDE, FACE_SIDE)
        face = sight(splats, camera)
        rays = face.surface() - eye
        opaque = face.layers.alpha > OPAQUE
        directions.append(rays / np.linalg.norm(rays, axis=1, keepdims=True))
        colours.append(face.layers.colour[opaque] / face.layers.alpha[opaque, None])
    return np.vstack(directions), np.clip(np.vstack(colours), 0, 1).astype(np.float64)


def _mean(colours: Array, otherwise: Array) -> Array:
    """Light adds up in linear units, not in sRGB."""
    return np.asarray((colours**2.2).mean(axis=0) ** (1 / 2.2)) if len(colours) else otherwise


def _densest(directions: Array) -> Array:
    """The middle of the biggest cluster: between a window and a lamp, there is no light."""
    if len(directions) == 0:
        return UP
    together = directions @ directions.T > np.cos(np.radians(25))
    return np.asarray(directions[together[together.sum(axis=1).argmax()]].mean(axis=0))


def _raised(direction: Array) -> Array:
    x, y, z = direction
    bearing, rise = np.arctan2(z, x), max(np.arctan2(y, np.hypot(x, z)), LOWEST_KEY)
    return np.array([np.cos(rise) * np.cos(bearing), np.sin(rise), np.cos(rise) * np.sin(bearing)])
